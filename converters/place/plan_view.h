/* Draws a map from above in flat colours, for a radar that its source does not have. */
#ifndef IDE_PLAN_VIEW_H
#define IDE_PLAN_VIEW_H

#include "assets/image.h"
#include "place/ground.h"
#include "world/water_shape.h"

struct land_view {
    const footprint_list *footprints; /* which have moved, as their placements have */
    const shape_list *lakes;
    struct map *sources[2]; /* of the models, in the source's terms; the second may be NULL */
    double sea;
};

/* An image, and the part of the world that it shows. */
struct canvas {
    struct image image;
    struct box box;
};

/* The last are not included. */
struct texels {
    uint32_t left, top, right, bottom;
};

/* Those whose middles lie in the box. */
struct texels texels_in(const struct canvas *canvas, struct box box);
void texel_middle(const struct canvas *canvas, uint32_t x, uint32_t y, double point[2]);

static inline bool shows_on_radar(const struct footprint *footprint)
{
    return footprint->is_ground && footprint->bounds;
}

/* Draws over the texels that `is_open` marks, where there is anything to see. False if there is nothing. */
bool plan_view_draw(struct map *map, const struct land_view *land, const struct canvas *canvas, const bool *is_open);

#endif
