/* Decoded geometry, for all code that looks at a model's shape. It is in the game's axes, with z up. */
#ifndef IDE_MESH_H
#define IDE_MESH_H

#include "assets/dff.h"
#include "assets/image.h"

/* Atomics can share a geometry, so a small file could otherwise stand for any number. */
enum { MESH_MAX_CORNERS = 1 << 23 };

/* Every number is finite. */
struct vertex {
    float position[3];
    float normal[3]; /* of unit length */
    float uv[2];     /* of the first set */
    struct rgba prelight;
};

/* The faces of one material, which are never none, and just the vertices that they use. */
struct mesh_part {
    struct rgba colour;  /* white unless the material tints the geometry */
    const char *texture; /* NULL without one, or without UVs */
    bool has_normals, has_prelight;
    bool is_lit; /* the world's light adds to the prelight */
    LIST(struct vertex) vertices;
    LIST(uint16_t) corners; /* three to a face, counter-clockwise */
};

struct mesh {
    LIST(struct mesh_part) parts;
};

enum mesh_scope {
    MESH_MAIN,    /* what a static model shows close by and undamaged */
    MESH_ALL,     /* every atomic, as a static model places it */
    MESH_ANIMATED /* every atomic, placed by its frame */
};

/*
 * Returns why it cannot be had, or NULL. It leaves out each face with a corner that is repeated, absent or not finite.
 * The game tells which atomic is the main one.
 */
const char *mesh_decode(struct heap *heap, const struct dff *dff, enum game game, enum mesh_scope scope,
                        struct mesh *mesh);

/* A plain box, whose eight corners are its only vertices. */
struct mesh mesh_of_box(struct heap *heap, const float min[3], const float max[3]);

/* Around the parts; all zeros if there is none. */
struct extent mesh_extent(const struct mesh_part *parts, size_t count);

#endif
