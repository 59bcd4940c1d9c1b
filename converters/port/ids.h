/* Gives every model its id in the target. */
#ifndef IDE_IDS_H
#define IDE_IDS_H

#include "map/mappings.h"
#include "port/route.h"
#include "port/target.h"

/* `how` is the value of the option "ids", or NULL. `placeholders` are the names that stand for no model. */
void assign_ids(struct map *map, struct route route, const char *how, const struct models *models,
                const struct target *target, const struct hash *placeholders, struct mappings *mappings);

#endif
