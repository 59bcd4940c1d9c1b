#include "repack/reading_order.h"

#include <stdlib.h>

const struct asset *find_model(const struct asset_origins *origins, const struct model_mapping *mapping)
{
    const struct asset *asset = asset_among(origins->map, origins->context, mapping->name, ".dff");

    return asset ? asset : asset_among(origins->target, NULL, mapping->name, ".dff");
}

static bool is_packed(const struct needed_file *file)
{
    return file->asset && file->asset->origin == ASSET_PACKED;
}

static int compare_places(const void *a, const void *b)
{
    const struct needed_file *first = a;
    const struct needed_file *second = b;

    if (is_packed(first) != is_packed(second))
        return is_packed(first) ? 1 : -1;
    if (is_packed(first)) {
        const int order = compare_names(path_name(first->asset->path), path_name(second->asset->path));
        if (order != 0)
            return order;
        if (first->asset->offset != second->asset->offset)
            return first->asset->offset < second->asset->offset ? -1 : 1;
    }
    return first->position < second->position ? -1 : 1;
}

needed_files in_reading_order(const struct asset_origins *origins, const struct mappings *mappings)
{
    struct heap *heap = origins->map->heap;
    needed_files files = {0};

    FOR_EACH (struct model_mapping *, mapping, mappings->models) {
        if (!mapping->is_own)
            continue;
        const struct asset *txd = asset_among(origins->map, origins->context, mapping->txd->name, ".txd");
        LIST_PUSH(heap, files, ((struct needed_file){mapping, true, txd, 2 * mapping_at}));
        LIST_PUSH(heap, files,
                  ((struct needed_file){mapping, false, find_model(origins, mapping), 2 * mapping_at + 1}));
    }
    if (files.count > 1)
        qsort(files.items, files.count, sizeof *files.items, compare_places);
    return files;
}
