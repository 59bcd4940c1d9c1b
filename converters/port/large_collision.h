/* Collision that one entry of the target cannot hold is shared with new, invisible models, placed wherever its own is.
 */
#ifndef IDE_LARGE_COLLISION_H
#define IDE_LARGE_COLLISION_H

#include "assets/bounds.h"
#include "map/models.h"

/* Before there are mappings. Gives each model's share, as a struct collision_share, by the model's name. */
struct hash share_large_collision(struct map *map, enum game to, struct bounds_index *bounds, struct models *models);

#endif
