#include "install/originals.h"

#include "load/media.h"
#include "map/links.h"

#include <stdlib.h>

/* Parsed anew, because its links and its diagnostics must be the baseline's own. */
static struct file *parsed_copy(struct map *baseline, const struct file *file, const char *shown)
{
    struct file *copy = file_new(baseline, file->path, file->kind);

    copy->shown = shown;
    copy->listed_at = file->listed_at;
    copy->load_order = file->load_order;
    copy->is_stock = file->is_stock;
    if (file_accept(baseline, copy, file->source))
        file_parse(baseline, copy);
    return copy;
}

static const struct file *own_stand_in(const struct map *map, const struct replaced_file *replacement)
{
    FOR_EACH (const struct file *, file, replacement->stand_ins)
        if (map_holds(map, file))
            return file;
    return NULL;
}

static void settle(struct map *map, struct map *baseline, struct replaced_file *replacement)
{
    const struct file *own = own_stand_in(map, replacement);
    const char *shown = own ? own->shown : replacement->dropped_by;
    const bool is_merged = replacement->stand_ins.count > 1;

    if (replacement->original && (shown || is_merged))
        replacement->original = parsed_copy(shown ? baseline : map_new_scratch(map), replacement->original,
                                            shown ? shown : replacement->original->shown);

    const struct file *partial = is_merged ? merge_stand_ins(map, replacement) : NULL;
    if (!replacement->original || !shown)
        return;
    if (partial)
        replacement->original->shown = partial->shown;
    replacement->original->is_dropped = !own;
    map_attach_file(baseline, replacement->original);
}

static int compare_loading(const void *a, const void *b)
{
    const struct file *first = *(const struct file *const *)a;
    const struct file *second = *(const struct file *const *)b;

    if (first->load_order != second->load_order)
        return first->load_order < second->load_order ? -1 : 1;
    return first->position < second->position ? -1 : 1;
}

/* One note for all, since a copy of the game replaces hundreds. */
static void note_replacements(struct map *map)
{
    const struct replaced_file *first = NULL;
    size_t others = 0;

    FOR_EACH (const struct replaced_file *, replacement, map->replacements) {
        if (!replacement->original || !own_stand_in(map, replacement))
            continue;
        others += first != NULL;
        first = first ? first : replacement;
    }
    if (first)
        report(map, C_FILE_REPLACES, place_at(own_stand_in(map, first)->shown, 0),
               "it stands in for %s, which has the same name%s", first->original->shown,
               others > 0 ? arena_format(map->heap, "; %zu more %s replaced likewise", others,
                                         others == 1 ? "file is" : "files are")
                          : "");
}

void originals_settle(struct map *map)
{
    struct map *baseline = map_new_scratch(map);

    note_replacements(map);

    FOR_EACH (struct replaced_file *, replacement, map->replacements)
        settle(map, baseline, replacement);
    FOR_EACH (const struct file *, file, map->files) {
        if (!file->is_stock || !is_input(map))
            continue;
        map_attach_file(baseline, parsed_copy(baseline, file, file->shown));
        baseline->level = map->level;
    }
    if (baseline->files.count == 0 || !is_input(map))
        return;
    qsort((void *)baseline->files.items, baseline->files.count, sizeof *baseline->files.items, compare_loading);
    FOR_EACH (struct file *, file, baseline->files)
        file->position = file_at;
    baseline->assets.is_partial = baseline->level != NULL;
    links_resolve(baseline);
    map->baseline = baseline;
}
