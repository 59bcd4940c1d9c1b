/* Where a map's placements stand, seen from above. */
#ifndef IDE_GROUND_H
#define IDE_GROUND_H

#include "assets/bounds.h"
#include "map/models.h"
#include "map/path_graph.h"

/* The box around a model's collision bounds, as placed. Without bounds it is the placement's position. */
struct footprint {
    struct box box;
    double bottom, top;
    const struct ide_record *placement;
    const char *model;           /* as it was called when the footprint was taken; may be NULL */
    const struct bounds *bounds; /* or NULL */
    bool is_indoors;
    bool is_ground;
};

typedef LIST(struct footprint) footprint_list;

/* What gives a model its bounds. A model that only `spare` has, which may be NULL, takes those. */
struct bounds_sources {
    const struct models *models;
    struct bounds_index *own, *spare;
};

/* Of every placement, after the turn. */
footprint_list footprints_of(const struct map *map, const struct bounds_sources *sources, const struct motion *turn);

/* Outdoors, and neither on the sea bed nor in the sky. */
bool stands_on_ground(const struct footprint *footprint, double sea);

/* Drops those whose placements have left the map. */
void footprints_sweep(footprint_list *footprints);

/* What is ground before the shift, or after it, counts as ground. */
void footprints_shift(const footprint_list *footprints, const double by[3], double sea);

/* The map's box: that around its ground. */
struct box ground_box(const footprint_list *footprints);

/* A place near the middle of the ground where a player can stand. False if there is no ground. */
bool find_spot(const footprint_list *footprints, const struct path_graph *paths, double spot[3]);

#endif
