/* A placement whose id nothing defines goes by its name. */
#ifndef IDE_UNKNOWN_IDS_H
#define IDE_UNKNOWN_IDS_H

#include "map/models.h"

/* Gives it the id of the model of that name, or else one that no other name has. Gives back the placeholder names. */
struct hash follow_names(struct map *map, const struct models *models);

#endif
