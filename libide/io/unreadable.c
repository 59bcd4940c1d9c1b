#include "io/unreadable.h"

bool is_about_reading(enum code_id code)
{
    return code == C_READ_FAILED || code == C_NOT_MAP_DATA || code == C_TOO_LARGE || code == C_BAD_BINARY ||
           code == C_BAD_ZIP;
}

bool excuse_unreadable(struct map *map, struct log_mark mark)
{
    struct log *log = map->log;
    bool has_excused = false;

    for (size_t i = mark.count; i < log->diagnostics.count; i++) {
        struct ide_diagnostic *diagnostic = log->diagnostics.items[i];
        if (is_about_reading(diagnostic->code)) {
            diagnostic->code = is_input(map) ? C_FILE_UNREADABLE : C_CONTEXT_UNREADABLE;
            diagnostic->severity = SEVERITY_LOSS;
            diagnostic->message = arena_format(map->heap, "left out: %s", diagnostic->message);
            has_excused = true;
        }
    }
    if (has_excused && !log->is_cancelled)
        log->status = mark.status;
    return has_excused;
}

struct span read_or_excuse(struct map *map, const struct source *source, const char *path)
{
    const struct log_mark mark = log_mark_of(map);
    const struct span bytes = source_read(map, source, path);

    excuse_unreadable(map, mark);
    return bytes;
}

text_list walk_or_excuse(struct map *map, const struct source *source, const char *folder, bool must_reach)
{
    const struct log_mark mark = log_mark_of(map);
    const text_list paths = source_walk(map, source, folder, must_reach);

    if (paths.count > 0)
        excuse_unreadable(map, mark);
    return paths;
}

bool has_unreadable_input(const struct map *map)
{
    FOR_EACH (const struct ide_diagnostic *, diagnostic, map->log->diagnostics)
        if (diagnostic->code == C_FILE_UNREADABLE)
            return true;
    return false;
}
