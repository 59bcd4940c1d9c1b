/* Questions about a model that has been read. */
#include "assets/dff.h"

#include "assets/mesh.h"
#include "dialects/asset_facts.h"

enum { PAST_ANY_SLOT = 1000 };

static bool indices_fit(const struct dff_geometry *geometry)
{
    const uint32_t count = geometry->vertex_count;

    for (const char *at = geometry->triangles.start; at < span_end(geometry->triangles); at += DFF_TRIANGLE_SIZE)
        if (read_u16(at) >= count || read_u16(at + 2) >= count || read_u16(at + 6) >= count)
            return false;
    for (size_t i = 0; i < geometry->meshes.count; i++) {
        const struct span indices = geometry->meshes.items[i].indices;
        for (const char *at = indices.start; at < span_end(indices); at += 4)
            if (read_u32(at) >= count)
                return false;
    }
    return true;
}

static const char *index_fault(const struct dff *dff)
{
    for (size_t i = 0; i < dff->geometries.count; i++)
        if (!indices_fit(&dff->geometries.items[i]))
            return "a face in it names a vertex that it lacks";
    return NULL;
}

const char *dff_read_checked(struct heap *heap, struct span bytes, struct dff *dff)
{
    const char *fault = dff_read(heap, bytes, dff);

    return fault ? fault : index_fault(dff);
}

text_list dff_textures(struct heap *heap, const struct dff *dff)
{
    struct hash seen = {0};
    text_list names = {0};

    for (size_t i = 0; i < dff->geometries.count; i++)
        FOR_EACH (const char *, name, dff->geometries.items[i].textures)
            if (hash_add(heap, &seen, name))
                LIST_PUSH(heap, names, name);
    return names;
}

unsigned dff_slot(const char *frame_name, enum game game)
{
    const enum mesh_naming naming = ASSET_FACTS[game].mesh_naming;
    const size_t length = strlen(frame_name);
    const char *digits = "";
    unsigned slot = 0;

    if (naming == MESH_WHOLE_OR_DAMAGED)
        return length >= 4 && strcmp(frame_name + length - 4, "_dam") == 0;
    for (const char *at = frame_name; *at; at++)
        if (at[0] == '_' && lower(at[1]) == 'l' && (naming == MESH_AFTER_LAST_L || is_digit(at[2])))
            digits = at + 2;
    for (; is_digit(*digits) && slot < PAST_ANY_SLOT; digits++)
        slot = slot * 10 + (unsigned)(*digits - '0');
    return slot;
}

/* Each atomic replaces the one before it. A model that an exporter left with detail levels means its _L0. */
const struct dff_atomic *dff_atomic_in_slot(const struct dff *dff, enum game game, size_t slot)
{
    const struct dff_atomic *found = NULL;

    for (size_t i = 0; i < dff->atomics.count; i++) {
        const struct dff_atomic *atomic = &dff->atomics.items[i];
        if (dff_slot(atomic->name, game) == slot &&
            (!found || !name_ends(found->name, "_l0") || name_ends(atomic->name, "_l0")))
            found = atomic;
    }
    return found;
}

struct extent dff_extent(struct heap *heap, const struct dff *dff, bool uses_frames)
{
    struct mesh mesh;

    /* Of a model that is too large, the parts so far have to do. */
    mesh_decode(heap, dff, NO_GAME, uses_frames ? MESH_ANIMATED : MESH_ALL, &mesh);
    return mesh_extent(mesh.parts.items, mesh.parts.count);
}
