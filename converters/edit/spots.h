/* The edits of what foreign files place besides their records, such as the checkpoints of a race. */
#ifndef IDE_SPOTS_H
#define IDE_SPOTS_H

#include "map/foreign.h"
#include "session/options.h"

void cut_spots(const struct map *map, const struct options *options);
void move_spots(const struct map *map, const struct turn *turn, const struct shift *shift);

#endif
