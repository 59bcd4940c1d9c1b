/* The rows that were never exported return to their places among the imported ones. */
#include "records/importer.h"

static bool is_group_start(const struct ide_record *record)
{
    return !record->layout || record->layout->part == PART_HEAD;
}

/* Puts each kept row after as many surviving rows as came before it, which is where the writer has its line. */
static void merge_kept(struct importer *importer, struct imported_file *imported, enum section_id section,
                       const bool *is_listed)
{
    struct file *file = imported->file;
    const record_list new_rows = file->records[section];
    size_t next = 0;
    size_t slots = 0;

    file->records[section] = (record_list){0};
    FOR_EACH (struct ide_record *, old, imported->old[section]) {
        const bool never_exported =
            !importer->replaces[section] || (imported->has_unparsed_list ? is_listed[old->line] : !old->layout);
        if (imported->new_by_line[old->line] || !never_exported) {
            slots += imported->new_by_line[old->line] != NULL;
            old->home = NULL;
            continue;
        }
        for (; next < new_rows.count && (slots > 0 || !is_group_start(new_rows.items[next])); next++) {
            struct ide_record *record = new_rows.items[next];
            slots -= slots > 0 && record->origin == file && imported->new_by_line[record->line] == record;
            record_append(importer->map, file, record);
        }
        imported->new_by_line[old->line] = old;
        record_append(importer->map, file, old);
    }
    for (; next < new_rows.count; next++)
        record_append(importer->map, file, new_rows.items[next]);
    heap_release(importer->map->heap, (void *)new_rows.items);
}

void importer_restore_kept(struct importer *importer, struct imported_file *imported)
{
    bool *is_listed = heap_zeroed(importer->map->heap, imported->line_count + 1, sizeof *is_listed);

    for (size_t i = 0; i < imported->unparsed.count; i++)
        if (imported->unparsed.items[i] <= imported->line_count)
            is_listed[imported->unparsed.items[i]] = true;
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (imported->old[section].count > 0)
            merge_kept(importer, imported, section, is_listed);
    FOR_EACH (const struct ide_record *, old, imported->old[S_INST])
        imported->has_moved_rows |=
            !imported->new_by_line[old->line] || imported->new_by_line[old->line]->index != old_at;
    heap_release(importer->map->heap, is_listed);
}
