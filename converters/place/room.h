/* Finds open sea for a map, and tells where a map shares the target's land. */
#ifndef IDE_ROOM_H
#define IDE_ROOM_H

#include "place/ground.h"

/* Between a map's box and any other land. */
enum { SEA_MARGIN = 50 };

/* What is not open sea in the target. */
struct land {
    box_list boxes;
    size_t ground_count; /* the first are its ground's footprints, and the others where its water file has no sea */
};

struct room_request {
    struct box ground;    /* the map's box; it may not exist */
    struct box positions; /* around all of its placements */
    struct box world;
    double widest_world; /* that an adjuster can make; 0 if none can */
};

struct room {
    bool is_found;
    double by[2];      /* the shift that takes the map there */
    double largest[2]; /* if none is found: the width and the height of the largest box that a map could fill */
};

struct room room_find(struct heap *heap, const struct room_request *request, const struct land *land);

struct overlap {
    size_t count; /* of footprints */
    const struct footprint *first;
};

struct overlap overlap_find(struct heap *heap, const footprint_list *footprints, const struct land *land, double sea);

#endif
