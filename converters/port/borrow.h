/* Definitions that join the map from its context, and those that give way to the target's. Both change `in_context`. */
#ifndef IDE_BORROW_H
#define IDE_BORROW_H

#include "port/id_table.h"
#include "port/route.h"

void reuse_models(struct map *map, struct route route, const text_list *patterns, const struct target *target,
                  struct models *models);

/* Gives the number of models that join. */
size_t borrow_models(struct map *map, const struct map *context, const struct id_table *table,
                     const struct target *target, struct models *models);

#endif
