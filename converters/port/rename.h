/*
 * New names for models. A model gets three letters before its name, and its LOD keeps its own three before the same,
 * so that the two still agree from the fourth letter on.
 */
#ifndef IDE_RENAME_H
#define IDE_RENAME_H

#include "map/mappings.h"
#include "port/route.h"
#include "port/target.h"

/* Ids and partners must be final. Gives the number of models that it renames. */
size_t rename_models(struct map *map, struct route route, const struct target *target, struct mappings *mappings);

#endif
