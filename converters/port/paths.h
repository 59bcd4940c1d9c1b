/* Paths that lie on models become groups in the world that make the same graph. */
#ifndef IDE_PORT_PATHS_H
#define IDE_PORT_PATHS_H

#include "map/mappings.h"
#include "map/path_graph.h"
#include "port/route.h"
#include "port/target.h"

/* Takes the groups off the placements, before ids change. */
void paths_lift(struct map *map, const struct map *context, struct route route, const struct mappings *mappings,
                group_list paths[PATH_KIND_COUNT]);

/* Adds them as rows of the target, after the projection. */
void paths_lay(struct map *map, struct route route, const group_list paths[PATH_KIND_COUNT]);

/* Moves the paths to a file that is not loaded, if the target has no room for them. */
void paths_set_apart(struct map *map, struct route route, const struct target *target);

#endif
