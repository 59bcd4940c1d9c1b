/* Tells the game from the files. */
#ifndef IDE_DETECT_H
#define IDE_DETECT_H

#include "map/map.h"

/* Sets map->game and the reason from the map and its context, both outlined. False, after an error, if it is unclear.
 */
bool detect_game(struct ide_map *map);

#endif
