/* A water, nodes or text file that is named by itself. */
#include "load/world_input.h"

#include "world/world_files.h"

static bool recognises_world_file(struct heap *heap, const struct document *document)
{
    (void)heap;
    return world_file_named(document->name).kind != WORLD_KIND_COUNT;
}

static void load_world_file(struct loader *loader, const struct document *document)
{
    struct map *map = loader->map;

    world_file_add(map, document->path, world_file_named(document->name).kind, RANK_NAMED, document->bytes)->shown =
        document->name;
}

const struct format WORLD_FORMAT = {
    "world",
    "",
    "water.dat, waterpro.dat, nodes0.dat to nodes63.dat, and the .gxt and .fxt files with the names of zones",
    BID_NAME,
    recognises_world_file,
    .load = load_world_file,
};
