/* LODs in the games that find them by name. */
#ifndef IDE_LOD_PAIRS_H
#define IDE_LOD_PAIRS_H

#include "map/models.h"

/* Sets the `lod` of each placement that has one near it, as a game with indices would. The caller clears them again. */
void pair_lods_by_name(struct map *map, const struct models *models);

/* Warns of the LODs that will find another model, or none, once all definitions stand in one file. */
void warn_of_merged_lods(struct map *map);

#endif
