/* A server finds a model's collision by its file, and the game by the name inside. */
#ifndef IDE_OWN_COLLISION_H
#define IDE_OWN_COLLISION_H

#include "server/item.h"

/* Adds an asset that holds the model's entry under `name`, if it has one. Marks the model hollow unless it has shapes.
 */
void add_own_collision(struct map *map, struct own_model *model, const char *name);

#endif
