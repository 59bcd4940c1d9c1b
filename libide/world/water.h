/* A game's water, whichever file it came from. */
#ifndef IDE_WATER_H
#define IDE_WATER_H

#include "world/damage.h"
#include "world/water_shape.h"

struct water {
    shape_list shapes;
    struct box extent; /* beyond it, all is sea */
    double sea;        /* its height */
    struct span bytes; /* of the file */
};

/* The shapes point into the bytes. After damage there are none. */
struct damage water_read(struct heap *heap, struct span bytes, enum game game, struct water *water);

/* Adds the boxes in which the water has no sea. A triangle of sea counts as none. */
void water_find_land(struct heap *heap, const struct water *water, box_list *land);

#endif
