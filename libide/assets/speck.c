#include "assets/speck.h"

#include "assets/dff.h"
#include "dialects/asset_facts.h"

enum { GEOMETRY_POSITIONS = 0x2, ATOMIC_COLLIDES_AND_RENDERS = 5 };

static const float SIZE = 0.01F;
static const float LIGHTING[3] = {1, 1, 1};

static void add_words(struct heap *heap, struct rw_chunk *parent, uint32_t id, const uint32_t *words, size_t count)
{
    rw_add_leaf(heap, parent, id, rw_words(heap, words, count));
}

static void add_frames(struct heap *heap, struct rw_chunk *clump, const char *name)
{
    static const float MATRIX[12] = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    struct rw_chunk *frames = rw_add(heap, clump, RW_FRAME_LIST);
    struct buffer fields = {heap};

    put_u32(&fields, 1);
    put_reals(&fields, MATRIX, COUNT_OF(MATRIX));
    put_u32(&fields, UINT32_MAX); /* no parent */
    put_u32(&fields, 0);
    rw_add_leaf(heap, frames, RW_STRUCT, buffer_span(&fields));
    rw_add_leaf(heap, rw_add(heap, frames, RW_EXTENSION), PLUGIN_FRAME_NAME, span_of(name));
}

static void add_materials(struct heap *heap, struct rw_chunk *geometry)
{
    struct rw_chunk *list = rw_add(heap, geometry, RW_MATERIAL_LIST);
    struct buffer fields = {heap};

    add_words(heap, list, RW_STRUCT, (const uint32_t[]){1, UINT32_MAX}, 2);

    struct rw_chunk *material = rw_add(heap, list, RW_MATERIAL);
    put_u32(&fields, 0);
    put_u32(&fields, UINT32_MAX); /* white */
    put_zeros(&fields, 8);
    put_reals(&fields, LIGHTING, COUNT_OF(LIGHTING));
    rw_add_leaf(heap, material, RW_STRUCT, buffer_span(&fields));
    rw_add(heap, material, RW_EXTENSION);
}

static void add_geometry(struct heap *heap, struct rw_chunk *list, uint32_t version)
{
    const float sphere[4] = {0, 0, 0, SIZE};
    const float positions[9] = {0, 0, 0, SIZE, 0, 0, 0, SIZE, 0};
    const uint32_t counts[] = {GEOMETRY_POSITIONS, 1, 3, 1}; /* of faces, vertices and morph targets */
    const uint32_t face[] = {1, 0, 0, 2};                    /* the third is its material */
    struct rw_chunk *geometry = rw_add(heap, list, RW_GEOMETRY);
    struct buffer fields = {heap};

    put_span(&fields, rw_words(heap, counts, COUNT_OF(counts)));
    if (version < DFF_FIRST_WITHOUT_LIGHTING)
        put_reals(&fields, LIGHTING, COUNT_OF(LIGHTING));
    for (size_t i = 0; i < COUNT_OF(face); i++)
        put_u16(&fields, face[i]);
    put_reals(&fields, sphere, COUNT_OF(sphere));
    put_u32(&fields, 1); /* it has positions, and no normals */
    put_u32(&fields, 0);
    put_reals(&fields, positions, COUNT_OF(positions));
    rw_add_leaf(heap, geometry, RW_STRUCT, buffer_span(&fields));
    add_materials(heap, geometry);
    /* One list of three indices, for material 0. */
    add_words(heap, rw_add(heap, geometry, RW_EXTENSION), PLUGIN_MESH, (const uint32_t[]){0, 1, 3, 3, 0, 0, 1, 2}, 8);
}

void speck_write(struct heap *heap, const char *name, enum game game, struct buffer *out)
{
    const uint32_t version = rw_version(ASSET_FACTS[game].stamp);
    struct rw_chunk *clump = rw_add(heap, NULL, RW_CLUMP);

    add_words(heap, clump, RW_STRUCT, (const uint32_t[]){1, 0, 0}, version > DFF_LAST_WITHOUT_LIGHT_COUNT ? 3 : 1);
    add_frames(heap, clump, name);

    struct rw_chunk *list = rw_add(heap, clump, RW_GEOMETRY_LIST);
    add_words(heap, list, RW_STRUCT, (const uint32_t[]){1}, 1);
    add_geometry(heap, list, version);

    struct rw_chunk *atomic = rw_add(heap, clump, RW_ATOMIC);
    add_words(heap, atomic, RW_STRUCT, (const uint32_t[]){0, 0, ATOMIC_COLLIDES_AND_RENDERS, 0}, 4);
    rw_add(heap, atomic, RW_EXTENSION);
    rw_add(heap, clump, RW_EXTENSION);
    rw_write(out, clump, game);
}
