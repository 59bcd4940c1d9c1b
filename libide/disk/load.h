/* Reading a map, in the steps between which ide_import() adds its own. */
#ifndef IDE_LOAD_H
#define IDE_LOAD_H

#include "map/map.h"

/* Finds and loads the inputs and the context, but parses no row. False after an error. */
bool load_gather(struct ide_map *map);

/* Settles the game, unless it is known, and parses every file. False after an error. */
bool load_parse(struct ide_map *map);

/* Parses the sources of a map whose game is known, and resolves its links. */
void load_parse_files(struct ide_map *map);

/* Reads the option "target", if it is set, into map->target as files of `game`. False after an error. */
bool load_target(struct ide_map *map, enum game game);

#endif
