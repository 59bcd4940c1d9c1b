#include "world/output.h"

#include "world/world_files.h"

size_t world_files_plan(const struct map *map, bool changed_only, output_list *items)
{
    size_t unchanged = 0;

    FOR_EACH (const struct world_file *, file, map->world_files) {
        if (!world_file_is_written(file))
            continue;
        if (changed_only && file->rank != RANK_MADE)
            unchanged++;
        else
            LIST_PUSH(map->heap, *items, ((struct output_item){file->path, output_bytes, &file->bytes}));
    }
    return unchanged;
}

void report_unexported(struct map *map, const char *format, bool holds_water)
{
    static const char *const NAMES[WORLD_KIND_COUNT] = {[WORLD_WATER_ROWS] = "water file",
                                                        [WORLD_WATER_CELLS] = "water file",
                                                        [WORLD_NODES] = "nodes file",
                                                        [WORLD_FXT] = "text file",
                                                        [WORLD_TILE] = "radar tile"};

    for (enum world_kind kind = WORLD_WATER_ROWS; kind < WORLD_KIND_COUNT; kind++) {
        const struct world_file *first = NULL;
        size_t count = 0;
        FOR_EACH (const struct world_file *, file, map->world_files)
            if (file->kind == kind && world_file_is_written(file) && !(holds_water && is_water_file(file)) &&
                count++ == 0)
                first = file;
        if (first && NAMES[kind])
            report(map, C_NOT_EXPORTED, place_at(first->shown, 0), "%s holds no %s, so it leaves out this one%s",
                   format, NAMES[kind], and_more(map->heap, count - 1));
    }
}

/* NULL unless the game takes that file, and it is written. */
static const struct world_file *taken_file(const struct map *map, const struct world_file *like)
{
    const struct world_file *file = world_file_of(map, like->kind, like->square);

    return file && world_file_is_written(file) ? file : NULL;
}

void report_world_differences(struct map *map, const struct map *old)
{
    FOR_EACH (const struct world_file *, file, map->world_files) {
        const struct world_file *before = file == taken_file(map, file) ? taken_file(old, file) : NULL;
        if (before && (before->bytes.length != file->bytes.length ||
                       memcmp(before->bytes.start, file->bytes.start, file->bytes.length) != 0))
            report(map, C_WORLD_DIFFERS, place_at(file->shown, 0),
                   "it differs from %s; a diff lists only rows, and such a file has none", before->shown);
    }
}
