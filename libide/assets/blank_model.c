#include "assets/blank_model.h"

#include "assets/dff.h"
#include "dialects/asset_facts.h"

enum { ONE = 0x3F800000, HAS_POSITIONS = 2, ATOMIC_IS_DRAWN = 5, CLEAR_WHITE = 0x00FFFFFF };
#define NONE UINT32_MAX

#define WORDS(heap, ...) rw_words(heap, (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / 4)

static struct rw_chunk *add_with_struct(struct heap *heap, struct rw_chunk *parent, enum rw_id id, struct span fields)
{
    struct rw_chunk *chunk = rw_add(heap, parent, id);

    rw_add_leaf(heap, chunk, RW_STRUCT, fields);
    return chunk;
}

/* One triangle without an area. */
static void add_geometry(struct heap *heap, struct rw_chunk *list, uint32_t version)
{
    struct rw_chunk *geometry = add_with_struct(heap, list, RW_GEOMETRY, WORDS(heap, HAS_POSITIONS, 1, 3, 1));

    if (version < DFF_FIRST_WITHOUT_LIGHTING)
        rw_add_bytes(heap, geometry->first, WORDS(heap, ONE, ONE, ONE));
    rw_add_bytes(heap, geometry->first, WORDS(heap, 1, 2 << 16)); /* its corners are 1, 0 and 2 */
    rw_add_bytes(heap, geometry->first,
                 WORDS(heap, 0, 0, 0, ONE, true, false)); /* a sphere; positions, but no normals */
    rw_add_bytes(heap, geometry->first, WORDS(heap, 0, 0, 0, 0, 0, 0, 0, 0, 0));

    struct rw_chunk *materials = add_with_struct(heap, geometry, RW_MATERIAL_LIST, WORDS(heap, 1, NONE));
    rw_add(heap, add_with_struct(heap, materials, RW_MATERIAL, WORDS(heap, 0, CLEAR_WHITE, 0, false, ONE, ONE, ONE)),
           RW_EXTENSION);
    rw_add_leaf(heap, rw_add(heap, geometry, RW_EXTENSION), PLUGIN_MESH, WORDS(heap, false, 1, 3, 3, 0, 0, 1, 2));
}

struct span blank_model(struct heap *heap, enum game game)
{
    const uint32_t version = rw_version(ASSET_FACTS[game].stamp);
    struct rw_chunk *clump = add_with_struct(
        heap, NULL, RW_CLUMP, version > DFF_LAST_WITHOUT_LIGHT_COUNT ? WORDS(heap, 1, 0, 0) : WORDS(heap, 1));
    struct buffer out = {heap};

    rw_add(
        heap,
        add_with_struct(heap, clump, RW_FRAME_LIST, WORDS(heap, 1, ONE, 0, 0, 0, ONE, 0, 0, 0, ONE, 0, 0, 0, NONE, 0)),
        RW_EXTENSION);
    add_geometry(heap, add_with_struct(heap, clump, RW_GEOMETRY_LIST, WORDS(heap, 1)), version);
    rw_add(heap, add_with_struct(heap, clump, RW_ATOMIC, WORDS(heap, 0, 0, ATOMIC_IS_DRAWN, 0)), RW_EXTENSION);
    rw_add(heap, clump, RW_EXTENSION);
    rw_write(&out, clump, game);
    return buffer_span(&out);
}
