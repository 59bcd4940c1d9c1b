/* Collision files: only each model's name and bounds. */
#ifndef IDE_COLLISION_H
#define IDE_COLLISION_H

#include "map/map.h"

/* Adds the entries to map->assets. */
void collision_read(struct ide_map *map, const char *name, struct span bytes);

#endif
