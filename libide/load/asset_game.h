/* The game of models, textures and collision that come without a map. */
#ifndef IDE_ASSET_GAME_H
#define IDE_ASSET_GAME_H

#include "map/map.h"

/* The oldest game that can load the files. Unless it must be sure, one model speaks for its archive. */
enum game assets_tell_game(struct map *map, bool must_be_sure);

#endif
