/* Reads the input's water and nodes files, reports their faults, and measures what they take of the game's tables. */
#ifndef IDE_WORLD_EXAMINE_H
#define IDE_WORLD_EXAMINE_H

#include "map/map.h"

/* Once the map's game is known. Links may lead into the files of `context`, which may be NULL. */
void world_files_examine(struct map *map, const struct map *context);

/* The same for files that a port has made, which have no faults. */
void world_files_measure(struct map *map);

/* Whether water or nodes files are all that it has. */
bool has_only_world_files(const struct map *map);

/* Of such a map: the game that is assumed for its files. */
enum game world_files_tell_game(const struct map *map);

#endif
