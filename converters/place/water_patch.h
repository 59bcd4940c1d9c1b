/* A source's water, taken to where the map goes. All sides lie on even coordinates, as San Andreas needs. */
#ifndef IDE_WATER_PATCH_H
#define IDE_WATER_PATCH_H

#include "place/ground.h"
#include "world/water.h"

/* Of the source's water, once it has been cut along the axes. */
enum { MOST_PIECES = 300000 };

/* What is to change in a game's water. */
struct water_patch {
    shape_list lakes; /* they take the place of what is there, unless they are indoors */
    box_list dry;
    box_list sea;        /* of the source, within the map's box; the target's own stays there */
    size_t lost_indoors; /* pieces that a move has taken below the height of interiors */
    bool is_too_large;   /* it would have over MOST_PIECES, and so holds nothing */
};

/* The map's lakes, and the ground that was dry and would lie under the target's sea. The footprints have moved. */
struct water_patch patch_for_port(struct heap *heap, const struct water *source, const struct motion *motion,
                                  const footprint_list *footprints, double target_sea);

/* All of the water within `area`, with sea around it, for a file that starts empty and covers `extent`. */
struct water_patch patch_for_edit(struct heap *heap, const struct water *source, const struct motion *motion,
                                  struct box area, struct box extent);

static inline bool patch_is_empty(const struct water_patch *patch)
{
    return patch->lakes.count + patch->dry.count + patch->lost_indoors == 0;
}

#endif
