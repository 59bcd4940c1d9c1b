/* The models that a map places, but only its context defines, join it with their effects and paths. */
#ifndef IDE_BORROW_H
#define IDE_BORROW_H

#include "port/id_table.h"

/* Gives their number. Those with a stand-in stay behind. */
size_t borrow_models(struct map *map, const struct map *context, const struct id_table *table,
                     const struct target *target, struct models *models);

#endif
