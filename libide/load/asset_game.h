/* The game of models, textures and collision that come without a map. */
#ifndef IDE_ASSET_GAME_H
#define IDE_ASSET_GAME_H

#include "map/map.h"

/* The oldest game that can load the files. */
enum game assets_tell_game(struct map *map);

#endif
