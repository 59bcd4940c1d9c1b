#include "mta/resource_water.h"

#include "place/water_files.h"
#include "world/world_files.h"

/* A damaged file stays as it is, for whoever reads it to report. */
static struct span shifted(struct map *map, struct span bytes, const char *name, const double offset[3])
{
    const struct motion motion = motion_of(0, 0, 0, offset);
    struct water water;

    if (motion_is_none(&motion) || water_read(map->heap, bytes, MULTIPLAYER_GAME, &water).why)
        return bytes;

    const struct water empty = {.extent = water.extent, .sea = water.sea};
    const struct water_patch patch = patch_for_edit(map->heap, &water, &motion, EVERYWHERE, water.extent);
    return patched_rows(map, &empty, &patch, place_at(name, 0));
}

void take_resource_water(struct session *session, struct server_text *list, const char *name, const double offset[3])
{
    struct map *map = session->map;
    const struct format *output = session->options.to.format;

    /* Alone it would replace all of the game's water, and an edit within the resource leaves it alone. */
    if (session->options.target.count == 0 || (output && output->server)) {
        leave_unread(list, 0, RESOURCE_WATER, "because only a port to a game takes a resource's water");
        return;
    }
    const struct span bytes = source_read(map, list->document.source, name);
    if (bytes.start)
        world_file_add(map, RESOURCE_WATER, WORLD_WATER_ROWS, RANK_MOD, shifted(map, bytes, name, offset))->shown =
            name;
}
