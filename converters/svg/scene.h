/* A map as flat figures in world units, sorted into layers. */
#ifndef IDE_SCENE_H
#define IDE_SCENE_H

#include "records/changes.h"

/* From the bottom up. */
enum layer_id {
    LAYER_WATER, /* only a backdrop, which the view does not have to hold */
    LAYER_ZONES,
    LAYER_CULL,
    LAYER_OCCLUDERS,
    LAYER_LODS,
    LAYER_PATHS,
    LAYER_INTERIORS,
    LAYER_PLACEMENTS,
    /* Only in a diff */
    LAYER_MOVES,
    LAYER_CHANGED,
    LAYER_REMOVED,
    LAYER_ADDED,
    LAYER_COUNT
};

/* The value is the number of points in one shape. */
enum shape_kind { DOTS = 1, LINES = 2, BOXES = 4 };

struct point {
    double x, y;
};

/* All the shapes of a layer that have one name. */
struct figure {
    const char *name;
    LIST(struct point) points;
};

struct layer {
    LIST(struct figure *) figures;
    struct hash by_name;
    size_t shapes;
};

struct scene {
    struct heap *heap;
    unsigned shown_layers; /* one bit each */
    struct layer layers[LAYER_COUNT];
    size_t left_out; /* shapes so far away that no picture could hold them */
};

extern const enum shape_kind LAYER_SHAPES[LAYER_COUNT];

/* The layers that show a section's rows, one bit each; all of them for NO_SECTION. */
unsigned layers_showing(enum section_id section);

void scene_build(struct map *map, const struct map *context, unsigned shown_layers, struct scene *scene);

/* Adds the water of a map, which may be NULL, unless the scene has some already. */
void scene_add_water(struct scene *scene, const struct map *map);

/* The changes that have a place in the world. */
void scene_of_changes(struct heap *heap, const struct changes *changes, struct scene *scene);

#endif
