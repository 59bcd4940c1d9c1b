#include "gltf/corners.h"

#include "gltf/glb.h"

#include <math.h>

enum { NEIGHBOURS = 27, POSITION_SIZE = 12, PRIMITIVE_COST = 64 };

static const double CELL_SIZE = 0.001, FARTHEST_CELL = 1e18;

/* The box around the corners that lie in one cell of a grid. */
struct corner_cell {
    double min[3], max[3];
};

/* Of the point's cell, or of one of those around it. */
static int64_t cell_key(const double point[3], unsigned neighbour)
{
    static const int STEPS[] = {0, -1, 1};
    uint64_t key = 0;

    for (size_t axis = 0; axis < 3; axis++, neighbour /= 3) {
        const double cell = floor(fmax(-FARTHEST_CELL, fmin(point[axis] / CELL_SIZE, FARTHEST_CELL)));
        key = (key + (uint64_t)((int64_t)cell + STEPS[neighbour % 3])) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return (int64_t)(key >> 1);
}

static void add_corner(struct corner_set *set, const double point[3])
{
    if (!isfinite(point[0] + point[1] + point[2])) {
        set->has_strays = true;
        return;
    }
    void **slot = hash_slot_number(set->heap, &set->by_cell, cell_key(point, 0));
    if (!*slot) {
        const struct corner_cell first = {{point[0], point[1], point[2]}, {point[0], point[1], point[2]}};
        LIST_PUSH(set->heap, set->cells, *slot = arena_clone(set->heap, &first, sizeof first));
    }
    struct corner_cell *cell = *slot;
    for (size_t axis = 0; axis < 3; axis++) {
        cell->min[axis] = fmin(cell->min[axis], point[axis]);
        cell->max[axis] = fmax(cell->max[axis], point[axis]);
    }
}

void corners_add_mesh(struct corner_set *set, const struct mesh *mesh)
{
    FOR_EACH_ITEM (const struct mesh_part *, part, mesh->parts)
        FOR_EACH_ITEM (const struct vertex *, vertex, part->vertices) {
            double point[] = {vertex->position[0], vertex->position[1], vertex->position[2]};
            to_y_up(point);
            add_corner(set, point);
        }
}

/* The items of an accessor. */
struct column {
    char *start; /* a block of the heap; NULL after an error */
    size_t count, stride, size;
};

/* 0 unless it has floats in threes, or else indices. */
static size_t item_size(const struct gltf_accessor *accessor, bool holds_positions)
{
    if (holds_positions)
        return accessor->width == 3 && accessor->component == GL_F32 ? POSITION_SIZE : 0;
    if (accessor->width == 1 && accessor->component == GL_U32)
        return sizeof(uint32_t);
    if (accessor->width == 1 && accessor->component == GL_U16)
        return sizeof(uint16_t);
    return accessor->width == 1 && accessor->component == GL_U8;
}

static struct column read_column(struct glb_file *file, const struct gltf_outline *outline, unsigned index,
                                 bool holds_positions)
{
    const struct gltf_accessor *accessor = index < outline->accessors.count ? &outline->accessors.items[index] : NULL;
    const size_t size = accessor ? item_size(accessor, holds_positions) : 0;

    if (size == 0 || accessor->is_sparse || accessor->view >= outline->views.count || accessor->count == 0) {
        glb_fail(file, "accessors[%u] is absent, or holds no plain %s", index,
                 holds_positions ? "positions" : "indices");
        return (struct column){0};
    }
    const struct gltf_view *view = &outline->views.items[accessor->view];
    const size_t stride = view->stride ? view->stride : size;
    const uint64_t length = (uint64_t)stride * (accessor->count - 1) + size;
    if (stride < size || length > view->size || accessor->offset > view->size - length || view->buffer != 0 ||
        (uint64_t)view->offset + view->size > file->binary_size) {
        glb_fail(file, "accessors[%u] needs bytes that the file does not hold", index);
        return (struct column){0};
    }
    return (struct column){glb_bytes(file, (uint64_t)view->offset + accessor->offset, length), accessor->count, stride,
                           size};
}

static uint32_t index_at(const struct column *indices, size_t position)
{
    const char *at = indices->start + position * indices->stride;

    if (indices->size == sizeof(uint32_t))
        return read_u32(at);
    return indices->size == sizeof(uint16_t) ? read_u16(at) : (unsigned char)*at;
}

static void add_position(struct corner_set *set, const char *at, const struct node_transform *transform)
{
    double point[] = {read_f32(at), read_f32(at + 4), read_f32(at + 8)};

    transform_point(transform, point);
    add_corner(set, point);
}

static void add_primitive(struct corner_set *set, struct glb_file *file, const struct gltf_outline *outline,
                          const struct gltf_primitive *primitive, const struct node_transform *transform)
{
    const bool has_indices = primitive->indices != NO_INDEX;
    const struct column positions = read_column(file, outline, primitive->positions, true);
    const struct column indices = has_indices ? read_column(file, outline, primitive->indices, false) : positions;
    bool *is_added = heap_zeroed(file->map->heap, positions.count, sizeof *is_added);

    for (size_t i = 0; i < indices.count && !map_failed(file->map); i++) {
        const size_t vertex = has_indices ? index_at(&indices, i) : i;
        if (vertex >= positions.count) {
            glb_fail(file, "accessors[%u] names a vertex that its mesh lacks", (unsigned)primitive->indices);
        } else if (!is_added[vertex]) {
            add_position(set, positions.start + vertex * positions.stride, transform);
            is_added[vertex] = true;
        }
    }
    heap_release(file->map->heap, is_added);
    heap_release(file->map->heap, positions.start);
    heap_release(file->map->heap, has_indices ? indices.start : NULL);
}

bool corners_add_piece(struct corner_set *set, struct glb_file *file, const struct gltf_outline *outline,
                       const struct mesh_piece *piece)
{
    const struct gltf_mesh *mesh = &outline->meshes.items[piece->mesh];

    for (size_t i = 0; i < mesh->count && glb_spend(file, PRIMITIVE_COST); i++)
        if (mesh->primitives[i].mode >= GL_TRIANGLE_LIST && mesh->primitives[i].positions != NO_INDEX)
            add_primitive(set, file, outline, &mesh->primitives[i], piece->transform);
    return !map_failed(file->map);
}

static bool is_near(const struct corner_cell *cell, const struct corner_cell *other)
{
    bool is_near = other != NULL;

    for (size_t axis = 0; axis < 3 && is_near; axis++)
        is_near = cell->min[axis] <= other->max[axis] + CELL_SIZE && cell->max[axis] >= other->min[axis] - CELL_SIZE;
    return is_near;
}

static bool lies_within(const struct corner_set *set, const struct corner_set *other)
{
    FOR_EACH (const struct corner_cell *, cell, set->cells) {
        unsigned neighbour = 0;
        while (neighbour < NEIGHBOURS &&
               !is_near(cell, hash_get_number(&other->by_cell, cell_key(cell->min, neighbour))))
            neighbour++;
        if (neighbour == NEIGHBOURS)
            return false;
    }
    return !set->has_strays;
}

bool corners_match(const struct corner_set *a, const struct corner_set *b)
{
    return lies_within(b, a) && lies_within(a, b);
}
