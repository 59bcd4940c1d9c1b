/* Models. A `struct dff` points into the bytes that it was read from. */
#ifndef IDE_DFF_H
#define IDE_DFF_H

#include "assets/chunks.h"
#include "assets/effects.h"
#include "assets/extent.h"

enum {
    DFF_MAX_FRAME_NAME = 23,
    DFF_MAX_VERTICES = 65535,
    DFF_FRAME_SIZE = 56,
    DFF_TRIANGLE_SIZE = 8,
    DFF_VECTOR_SIZE = 12,
    /* The only two changes of layout. */
    DFF_LAST_WITHOUT_LIGHT_COUNT = 0x33000,
    DFF_FIRST_WITHOUT_LIGHTING = 0x34000
};

enum geometry_flag {
    GEOMETRY_ONE_UV_SET = 0x4,
    GEOMETRY_PRELIT = 0x8,
    GEOMETRY_LIT = 0x20,
    GEOMETRY_TWO_UV_SETS = 0x80,
    GEOMETRY_NATIVE = 0x01000000
};

struct dff_frame {
    const char *name;
    const char *record; /* DFF_FRAME_SIZE bytes */
    int32_t parent;     /* an earlier frame, or -1 */
    const struct rw_chunk *extension;
};

/* The faces of one material, as they are drawn. */
struct dff_mesh {
    uint32_t material;
    struct span indices; /* 4 bytes each */
};

struct dff_geometry {
    uint32_t flags, triangle_count, vertex_count, morph_count, uv_set_count, material_count;
    struct span lighting; /* three reals in old versions; else empty */
    struct span body;     /* the rest of the struct, which holds the next six */
    struct span colours, uvs, triangles, morph_header, positions, normals;
    bool has_strips;
    LIST(struct dff_mesh) meshes;
    const struct rw_chunk *materials, *extension;
    text_list textures; /* with repeats */
    plugin_effect_list effects;
};

struct dff_atomic {
    const char *name; /* of its frame */
    uint32_t frame, geometry, flags;
    const struct rw_chunk *extension;
};

struct dff {
    uint32_t version;
    LIST(struct dff_frame) frames;
    LIST(struct dff_geometry) geometries;
    LIST(struct dff_atomic) atomics;
    const struct rw_chunk *uv_animations; /* or NULL */
    const struct rw_chunk *extension;
    const char *flaw;        /* a fault that may stop a game, but that a conversion mends; or NULL */
    const char *effect_flaw; /* the same, for a game that reads effects from models */
};

/* Returns why the file is unusable, or NULL. It reads the first clump, and none of the vertices or indices. */
const char *dff_read(struct heap *heap, struct span bytes, struct dff *dff);

/* The same, and then visits every index, which must name a vertex. */
const char *dff_read_checked(struct heap *heap, struct span bytes, struct dff *dff);

/* Each name once, whatever its letter case. */
text_list dff_textures(struct heap *heap, const struct dff *dff);

/* Which of a definition's meshes the game takes an atomic of this name for. Where _dam counts, that is 1. */
unsigned dff_slot(const char *frame_name, enum game game);

/* The atomic that the game draws for that mesh, or NULL. */
const struct dff_atomic *dff_atomic_in_slot(const struct dff *dff, enum game game, size_t slot);

/* Around the faces of every atomic; all zeros if there is none. Only animated models are placed by their frames. */
struct extent dff_extent(struct heap *heap, const struct dff *dff, bool uses_frames);

#endif
