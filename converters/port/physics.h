/*
 * Physics follow their models. The game reads one object.dat, so the result's is the target's own with the ported
 * rows added.
 */
#ifndef IDE_PHYSICS_H
#define IDE_PHYSICS_H

#include "map/mappings.h"
#include "port/route.h"
#include "port/target.h"

/* Once names are final, and before the projection. */
void physics_follow_models(struct map *map, const struct map *context, struct route route, const struct target *target,
                           const struct mappings *mappings);

/* After the projection. The target's object.dat moves to the map. */
void merge_physics(struct map *map, struct route route, const struct target *target);

#endif
