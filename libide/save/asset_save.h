/* Models, dictionaries and collision files that are converted by themselves, without a map. */
#ifndef IDE_ASSET_SAVE_H
#define IDE_ASSET_SAVE_H

#include "session/format.h"

/* The files themselves change when they are written. */
void assets_change_game(struct map *map, enum game to);
void plan_asset_files(struct session *session, struct plan *plan);

#endif
