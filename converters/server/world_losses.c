#include "server/world_losses.h"

#include "world/world_files.h"

static const struct world_file *first_of_kind(const struct map *map, enum world_kind kind)
{
    FOR_EACH (const struct world_file *, file, map->world_files)
        if (file->kind == kind && world_file_is_written(file))
            return file;
    return NULL;
}

void leave_world_behind(struct map *map, const struct options *options, const struct map *source)
{
    const struct world_file *nodes = first_of_kind(source, WORLD_NODES);
    /* The game's own radar may well show a map of the game. */
    const bool is_new_land = source->game != map->game;

    if (nodes)
        report(map, C_PATHS_DROPPED, place_at(nodes->shown, 0),
               "the map's paths are left out: a server has no traffic and no pedestrians");
    if (is_new_land && !goes_without(options, "radar"))
        report(map, C_RADAR_DROPPED, NOWHERE, "the radar does not show the map: a server's port has no radar tiles");
    map->world_files = (world_file_list){0};
}
