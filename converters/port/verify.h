/* The last step of a whole mod: a check on top of the target. A row that fails it is left out, as a loss. */
#ifndef IDE_VERIFY_H
#define IDE_VERIFY_H

#include "map/map.h"

void verify_result(struct map *map, const struct map *target);

#endif
