/* Tells the game from the files. */
#ifndef IDE_DETECT_H
#define IDE_DETECT_H

#include "map/map.h"

/* Sets map->game and the reason. Both maps are outlined; `context` may be NULL. False, after an error, if it is
 * unclear. */
bool detect_game(struct map *map, const struct map *context);

#endif
