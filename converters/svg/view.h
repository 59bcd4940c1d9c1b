/* The square of the world that a picture shows. */
#ifndef IDE_VIEW_H
#define IDE_VIEW_H

#include "svg/scene.h"

struct view {
    double min_x, min_y, size;
    int grid_step;  /* in world units */
    size_t outside; /* how many of the map's shapes it misses */
};

/* Fits the map and, unless it is NULL, the target. A few strays far beyond the world do not shrink the rest. */
struct view view_fit(const struct world *world, const struct scene *map, const struct scene *target);

#endif
