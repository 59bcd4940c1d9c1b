#include "server/excuses.h"

static bool is_about_syntax(enum code_id code)
{
    return code == C_BAD_XML || code == C_BAD_PAWN;
}

bool excuse_text(struct map *map, const struct server_text *text, struct log_mark mark)
{
    const struct log *log = map->log;

    for (size_t i = mark.count; i < log->diagnostics.count; i++) {
        const struct ide_diagnostic *diagnostic = log->diagnostics.items[i];
        if (diagnostic->severity == SEVERITY_ERROR && !is_about_syntax(diagnostic->code) &&
            !is_about_reading(diagnostic->code))
            return false;
    }
    for (size_t i = mark.count; i < log->diagnostics.count; i++)
        if (is_about_syntax(log->diagnostics.items[i]->code))
            log->diagnostics.items[i]->code = C_NOT_MAP_DATA;
    if (!excuse_unreadable(map, mark))
        return false;
    map->foreign_files.count -= text != NULL;
    return true;
}

void require_readable_text(struct map *map)
{
    const server_text_list texts = server_texts(map, NULL);

    FOR_EACH (const struct server_text *, text, texts)
        if (!text->is_list)
            return;
    if (has_unreadable_input(map) && map->files.count == 0 && !map_failed(map))
        report(map, C_NOT_MAP_DATA, NOWHERE, "no map of the input can be read");
}
