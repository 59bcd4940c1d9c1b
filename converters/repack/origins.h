/* Where the files of a port come from. */
#ifndef IDE_ORIGINS_H
#define IDE_ORIGINS_H

#include "assets/bounds.h"
#include "assets/notes.h"
#include "assets/opened.h"

/* A model's part of collision that was too large for one entry. */
struct collision_share {
    struct asset entry; /* in the target's form */
    struct asset_notes notes;
    bool is_extra; /* its model was made for it */
};

/* Each is searched in this order. */
struct asset_origins {
    struct map *map, *context;
    struct map *target; /* within one game, a mod may give one of the game's models a second definition */
    struct bounds_index *bounds, *target_bounds; /* NULL where the map is */
    const struct hash *shares;                   /* by model; they win over its entry */
};

/* An error, unless a second conversion agrees with the first. */
static inline void require_unchanged(struct map *map, const struct asset *asset, bool agrees)
{
    if (!agrees && !map_failed(map))
        report(map, C_READ_FAILED, place_at(asset_shown(map->heap, asset), 0),
               "it has changed during the port; run it again");
}

#endif
