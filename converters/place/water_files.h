/* Lays a patch over a game's water, and gives the whole new file. What the file cannot hold is reported as lost. */
#ifndef IDE_PLACE_WATER_FILES_H
#define IDE_PLACE_WATER_FILES_H

#include "place/water_patch.h"

/*
 * `base` has no bytes for a file that starts empty. `from` is the source's file, for messages. Each gives no bytes if
 * nothing changes.
 */
struct span patched_rows(struct map *map, const struct water *base, const struct water_patch *patch, struct place from);
struct span patched_cells(struct map *map, const struct water *base, const struct water_patch *patch,
                          struct place from);

#endif
