#include "assets/mesh.h"

#include "dialects/asset_facts.h"
#include "support/numbers.h"

#include <float.h>
#include <math.h>

enum { GEOMETRY_TINTED = 0x40, MATERIAL_COLOUR_AT = 4, UV_SIZE = 8 };

/* Right, up, at and position, as a frame stores them. */
struct matrix {
    float rows[4][3];
};

/* A slot of a geometry's list of materials. */
struct material {
    struct rgba colour;
    const char *texture;
    LIST(uint16_t) corners; /* by the geometry's numbers */
};

/* One atomic's geometry on its way into parts. */
struct decoder {
    struct heap *heap;
    const struct dff_geometry *geometry;
    const struct matrix *frame; /* or NULL */
    struct material *materials; /* with one more, for the faces that name none of them */
    uint16_t *numbers;          /* of each vertex in the part that is being made, plus 1; 0 if it is not there */
};

static const struct matrix IDENTITY = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
static const struct rgba WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

/* `weight` is 1 for a point and 0 for a direction. */
static void transform(float vector[3], const struct matrix *matrix, float weight)
{
    const float x = vector[0], y = vector[1], z = vector[2];

    for (int axis = 0; axis < 3; axis++)
        vector[axis] = x * matrix->rows[0][axis] + y * matrix->rows[1][axis] + z * matrix->rows[2][axis] +
                       weight * matrix->rows[3][axis];
}

/* The placement replaces the root's own matrix. */
static const struct matrix *frame_matrices(struct heap *heap, const struct dff *dff)
{
    struct matrix *matrices = heap_resize(heap, NULL, dff->frames.count, sizeof *matrices);

    for (size_t i = 0; i < dff->frames.count; i++) {
        const struct dff_frame *frame = &dff->frames.items[i];
        matrices[i] = IDENTITY;
        for (size_t row = 0; row < 4 && frame->parent >= 0; row++) {
            read_reals(matrices[i].rows[row], frame->record + row * DFF_VECTOR_SIZE, 3);
            transform(matrices[i].rows[row], &matrices[frame->parent], row == 3 ? 1.0F : 0.0F);
        }
    }
    return matrices;
}

static struct rgba read_colour(const char *at)
{
    return (struct rgba){(uint8_t)at[0], (uint8_t)at[1], (uint8_t)at[2], (uint8_t)at[3]};
}

static struct material read_material(const struct decoder *decoder, const struct rw_chunk *chunk)
{
    const struct rw_chunk *texture = decoder->geometry->uv_set_count > 0 ? rw_find(chunk, RW_TEXTURE) : NULL;
    const char *name = texture ? field_text(decoder->heap, rw_find(texture, RW_STRING)->data) : "";
    const bool is_tinted = (decoder->geometry->flags & GEOMETRY_TINTED) != 0;

    return (struct material){is_tinted ? read_colour(chunk->first->data.start + MATERIAL_COLOUR_AT) : WHITE,
                             *name ? name : NULL};
}

static struct material *read_materials(const struct decoder *decoder)
{
    const size_t count = decoder->geometry->material_count;
    const struct rw_chunk *chunk = decoder->geometry->materials->first;
    const char *slots = chunk->data.start + 4;
    struct material *materials = heap_zeroed(decoder->heap, count + 1, sizeof *materials);

    for (size_t i = 0; i < count; i++) {
        const int32_t repeated = signed_bits(read_u32(slots + 4 * i));
        chunk = repeated < 0 ? chunk->next : chunk;
        materials[i] = repeated < 0 ? read_material(decoder, chunk) : materials[repeated];
    }
    materials[count].colour = WHITE;
    return materials;
}

static void read_vector(const struct decoder *decoder, struct span vectors, size_t index, float weight, float vector[3])
{
    read_reals(vector, vectors.start + index * DFF_VECTOR_SIZE, 3);
    if (decoder->frame)
        transform(vector, decoder->frame, weight);
}

static bool is_usable(const struct decoder *decoder, uint32_t corner)
{
    float position[3];

    if (corner >= decoder->geometry->vertex_count)
        return false;
    read_vector(decoder, decoder->geometry->positions, corner, 1, position);
    return reals_are_finite(position, 3);
}

static void add_face(const struct decoder *decoder, uint32_t slot, uint32_t a, uint32_t b, uint32_t c)
{
    const uint32_t corners[] = {a, b, c}, count = decoder->geometry->material_count;
    struct material *material = &decoder->materials[slot < count ? slot : count];

    if (a == b || b == c || a == c || !is_usable(decoder, a) || !is_usable(decoder, b) || !is_usable(decoder, c))
        return;
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        LIST_PUSH(decoder->heap, material->corners, (uint16_t)corners[i]);
}

/* In a strip, every second face has two corners swapped. */
static void add_indexed_faces(const struct decoder *decoder, const struct dff_mesh *faces)
{
    const bool is_strip = decoder->geometry->has_strips;

    for (size_t i = 0; i + 2 < faces->indices.length / 4; i += is_strip ? 1 : 3) {
        const char *at = faces->indices.start + 4 * i;
        const bool is_swapped = is_strip && i % 2 == 1;
        add_face(decoder, faces->material, read_u32(at), read_u32(at + (is_swapped ? 8 : 4)),
                 read_u32(at + (is_swapped ? 4 : 8)));
    }
}

/* The mesh plugin is what is drawn. Without it there are the triangles, stored as b, a, material, c. */
static void sort_faces(const struct decoder *decoder)
{
    const struct dff_geometry *geometry = decoder->geometry;

    FOR_EACH_ITEM (const struct dff_mesh *, faces, geometry->meshes)
        add_indexed_faces(decoder, faces);
    if (rw_find(geometry->extension, PLUGIN_MESH))
        return;
    for (const char *at = geometry->triangles.start; at < span_end(geometry->triangles); at += DFF_TRIANGLE_SIZE)
        add_face(decoder, read_u16(at + 4), read_u16(at + 2), read_u16(at), read_u16(at + 6));
}

/* False, with zeros, if it points nowhere. */
static bool normalise(float vector[3])
{
    const double x = vector[0], y = vector[1], z = vector[2], length = sqrt(x * x + y * y + z * z);
    const bool has_direction = length > 0 && isfinite(length);

    for (int axis = 0; axis < 3; axis++)
        vector[axis] = has_direction ? (float)(vector[axis] / length) : 0;
    return has_direction;
}

static void add_vertex(const struct decoder *decoder, size_t index, struct mesh_part *part)
{
    const struct dff_geometry *geometry = decoder->geometry;
    struct vertex vertex = {.prelight = part->has_prelight ? read_colour(geometry->colours.start + 4 * index) : WHITE};

    read_vector(decoder, geometry->positions, index, 1, vertex.position);
    if (part->has_normals) {
        read_vector(decoder, geometry->normals, index, 0, vertex.normal);
        part->has_normals = normalise(vertex.normal);
    }
    for (size_t axis = 0; axis < 2 && part->texture; axis++) {
        const float value = read_f32(geometry->uvs.start + index * UV_SIZE + 4 * axis);
        vertex.uv[axis] = isfinite(value) ? value : 0;
    }
    LIST_PUSH(decoder->heap, part->vertices, vertex);
}

static struct mesh_part part_of(const struct decoder *decoder, const struct material *material)
{
    const struct dff_geometry *geometry = decoder->geometry;
    struct mesh_part part = {material->colour, material->texture, .has_normals = geometry->normals.length > 0,
                             .has_prelight = geometry->colours.length > 0,
                             .is_lit = (geometry->flags & GEOMETRY_LIT) != 0};

    FOR_EACH_ITEM (const uint16_t *, corner, material->corners) {
        if (decoder->numbers[*corner] == 0) {
            add_vertex(decoder, *corner, &part);
            decoder->numbers[*corner] = (uint16_t)part.vertices.count;
        }
        LIST_PUSH(decoder->heap, part.corners, (uint16_t)(decoder->numbers[*corner] - 1));
    }
    FOR_EACH_ITEM (const uint16_t *, corner, material->corners)
        decoder->numbers[*corner] = 0;
    return part;
}

static void add_geometry(struct heap *heap, const struct dff_geometry *geometry, const struct matrix *frame,
                         struct mesh *mesh)
{
    struct decoder decoder = {heap, geometry, frame};

    decoder.materials = read_materials(&decoder);
    decoder.numbers = heap_zeroed(heap, geometry->vertex_count, sizeof *decoder.numbers);
    sort_faces(&decoder);
    for (size_t i = 0; i <= geometry->material_count; i++) {
        if (decoder.materials[i].corners.count > 0)
            LIST_PUSH(heap, mesh->parts, part_of(&decoder, &decoder.materials[i]));
        heap_release(heap, decoder.materials[i].corners.items);
    }
    heap_release(heap, decoder.numbers);
    heap_release(heap, decoder.materials);
}

/* At least as many as it has, and as it takes steps to find them. */
static uint64_t most_corners(const struct dff_geometry *geometry)
{
    uint64_t count = 3 * (uint64_t)geometry->triangle_count + geometry->vertex_count + geometry->material_count;

    FOR_EACH_ITEM (const struct dff_mesh *, faces, geometry->meshes)
        count += 1 + faces->indices.length / 4 * (geometry->has_strips ? 3 : 1);
    return count;
}

const char *mesh_decode(struct heap *heap, const struct dff *dff, enum game game, enum mesh_scope scope,
                        struct mesh *mesh)
{
    const struct matrix *frames = scope == MESH_ANIMATED ? frame_matrices(heap, dff) : NULL;
    const struct dff_atomic *chosen = scope == MESH_MAIN ? dff_atomic_in_slot(dff, game, 0) : NULL;
    uint64_t corners = 0;

    *mesh = (struct mesh){0};
    if (scope == MESH_MAIN && !chosen)
        chosen = dff->atomics.items;
    FOR_EACH_ITEM (const struct dff_atomic *, atomic, dff->atomics) {
        const struct dff_geometry *geometry = &dff->geometries.items[atomic->geometry];
        if (chosen && atomic != chosen)
            continue;
        corners += most_corners(geometry);
        if (corners > MESH_MAX_CORNERS)
            return "it has more faces than any game can draw";
        add_geometry(heap, geometry, frames ? &frames[atomic->frame] : NULL, mesh);
    }
    return NULL;
}

struct mesh mesh_of_box(struct heap *heap, const float min[3], const float max[3])
{
    /* The bits of a corner's number choose the far end of x, y and z. */
    static const uint16_t CORNERS[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                       2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    struct mesh_part part = {WHITE};
    struct mesh mesh = {0};

    for (unsigned i = 0; i < 8; i++) {
        const struct vertex corner = {{(i & 1 ? max : min)[0], (i & 2 ? max : min)[1], (i & 4 ? max : min)[2]}};
        LIST_PUSH(heap, part.vertices, corner);
    }
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++)
        LIST_PUSH(heap, part.corners, CORNERS[i]);
    LIST_PUSH(heap, mesh.parts, part);
    return mesh;
}

static void include_point(struct extent *extent, const float point[3])
{
    for (int axis = 0; axis < 3; axis++) {
        extent->min[axis] = point[axis] < extent->min[axis] ? point[axis] : extent->min[axis];
        extent->max[axis] = point[axis] > extent->max[axis] ? point[axis] : extent->max[axis];
    }
}

struct extent mesh_extent(const struct mesh_part *parts, size_t count)
{
    struct extent extent = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    double square = 0;

    if (count == 0)
        return (struct extent){0};
    for (size_t i = 0; i < count; i++)
        FOR_EACH_ITEM (const struct vertex *, vertex, parts[i].vertices)
            include_point(&extent, vertex->position);
    for (int axis = 0; axis < 3; axis++) {
        const double half = ((double)extent.max[axis] - extent.min[axis]) / 2;
        extent.center[axis] = (float)(extent.min[axis] + half);
        square += half * half;
    }
    extent.radius = (float)fmin(sqrt(square), FLT_MAX);
    return extent;
}
