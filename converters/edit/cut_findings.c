#include "edit/cut_findings.h"

/* For each line of a file, whether a row from it is left; the first tells if the file is. */
struct kept_lines {
    const struct file *file;
    bool *lines;
};

static bool is_cut_away(const struct ide_diagnostic *diagnostic, const struct hash *by_name)
{
    const struct place place = place_of_diagnostic(diagnostic);
    const struct kept_lines *kept = place.file ? hash_get(by_name, place.file) : NULL;

    if (diagnostic->severity == SEVERITY_ERROR)
        return false;
    if (diagnostic->record)
        return !diagnostic->record->home;
    /* A file that could not be read to its end may have had rows of the cut. */
    if (!kept || place.line == 0 || place.line > kept->file->lines.count || diagnostic->code == C_CUT_SHORT)
        return false;
    return !kept->lines[0] || (file_line_info(kept->file, place.line)->role == LINE_ROW && !kept->lines[place.line]);
}

size_t forget_cut_findings(struct map *map, const struct file *const *files, size_t file_count, size_t count)
{
    struct log *log = map->log;
    struct hash by_name = {.exact_case = true};
    size_t kept = 0;

    for (size_t i = 0; i < file_count && count > 0; i++) {
        const struct file *file = files[i];
        const struct kept_lines lines = {file, arena_zeroed(map->heap, file->lines.count + 1)};
        lines.lines[0] = map_holds(map, file);
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            FOR_EACH (const struct ide_record *, record, file->records[section])
                if (record->origin == file && record->line > 0 && record->line <= file->lines.count)
                    lines.lines[record->line] = true;
        *hash_slot(map->heap, &by_name, file->shown) = arena_clone(map->heap, &lines, sizeof lines);
    }
    FOR_EACH (struct ide_diagnostic *, diagnostic, log->diagnostics)
        if (diagnostic_at >= count || !is_cut_away(diagnostic, &by_name))
            log->diagnostics.items[kept++] = diagnostic;

    const size_t forgotten = log->diagnostics.count - kept;
    log->diagnostics.count = kept;
    return forgotten;
}
