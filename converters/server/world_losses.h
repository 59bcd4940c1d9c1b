/* A server cannot replace a file of the game, so a map comes to it without paths and radar. */
#ifndef IDE_WORLD_LOSSES_H
#define IDE_WORLD_LOSSES_H

#include "session/session.h"

/* Reports what is lost, and takes the map's world files away. `source` has them as they were read. */
void leave_world_behind(struct map *map, const struct options *options, const struct map *source);

#endif
