/* The rules that a port also applies to its result. Both look at the map's own rows, as files of map->game. */
#ifndef IDE_SHARED_RULES_H
#define IDE_SHARED_RULES_H

#include "map/map.h"

/* C_OUTSIDE_WORLD, once per row. */
void check_world_edges(struct ide_map *map);

/* C_NAME_TOO_LONG, for names past the loader's buffer. */
void check_name_buffers(struct ide_map *map);

#endif
