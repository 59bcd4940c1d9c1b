/* Tells the game from the files. */
#ifndef IDE_DETECT_H
#define IDE_DETECT_H

#include "map/map.h"

/* Sets map->game and the reason. Both maps are outlined; `context` may be NULL. False, after an error, if it is
 * unclear. */
bool detect_game(struct map *map, const struct map *context);

/* A game that the outlined map's rows or its level file's name fit better than map->game, or NO_GAME. */
enum game other_game_of(const struct map *map);

#endif
