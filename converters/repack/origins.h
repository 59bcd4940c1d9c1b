/* Where the files of a port come from. */
#ifndef IDE_ORIGINS_H
#define IDE_ORIGINS_H

#include "assets/bounds.h"
#include "assets/opened.h"

/* Each is searched in this order. */
struct asset_origins {
    struct map *map, *context;
    struct map *target; /* within one game, a mod may give one of the game's models a second definition */
    struct bounds_index *bounds, *target_bounds; /* NULL where the map is */
};

/* An error, unless a second conversion agrees with the first. */
static inline void require_unchanged(struct map *map, const struct asset *asset, bool agrees)
{
    if (!agrees && !map_failed(map))
        report(map, C_READ_FAILED, place_at(asset_shown(map->heap, asset), 0),
               "it has changed during the port; run it again");
}

#endif
