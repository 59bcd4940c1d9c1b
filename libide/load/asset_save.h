/* Models, dictionaries and collision files that are converted by themselves, without a map. */
#ifndef IDE_ASSET_SAVE_H
#define IDE_ASSET_SAVE_H

#include "load/format.h"

static inline bool has_only_assets(const struct map *map)
{
    return map->files.count == 0 && map->assets.all.count > 0;
}

/* The oldest game that can load the files. */
enum game assets_tell_game(struct map *map);

/* The files themselves change when they are written. */
void assets_change_game(struct map *map, enum game to);
void plan_asset_files(struct session *session, struct plan *plan);

#endif
