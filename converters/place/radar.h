/* Paints a map onto the target's radar. */
#ifndef IDE_RADAR_H
#define IDE_RADAR_H

#include "place/plan_view.h"

struct radar_job {
    struct land_view land; /* whose assets hold the source's tiles too */
    struct map *target;
    const struct motion *motion;
};

/* Adds each tile that changes to the map's world files. */
void radar_paint(struct map *map, const struct radar_job *job);

#endif
