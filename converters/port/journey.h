/* Where a map comes from and where it has gone, for the passes that bring its surroundings along. */
#ifndef IDE_JOURNEY_H
#define IDE_JOURNEY_H

#include "place/ground.h"
#include "port/route.h"

struct journey {
    struct route route;
    struct map *source;  /* the map's game, assets and world files before the port */
    struct map *context; /* in the same game; or NULL */
    struct map *target;  /* whose files the result may build on; or NULL */
    struct box area;     /* that is kept, in the source; EVERYWHERE unless --area is given */
    bool picks_models;   /* with --only */
    struct motion motion;
    const footprint_list *footprints; /* after the motion */
};

static inline bool is_cut_by_area(const struct journey *journey)
{
    return !box_holds(journey->area, EVERYWHERE);
}

/* Whether the map is still whole, and where it was. */
static inline bool stays_put(const struct journey *journey)
{
    return !changes_game(journey->route) && motion_is_none(&journey->motion) && !is_cut_by_area(journey) &&
           !journey->picks_models;
}

#endif
