/* Questions about a model that has been read. */
#include "assets/dff.h"

#include "dialects/asset_facts.h"

#include <float.h>
#include <math.h>

enum { PAST_ANY_SLOT = 1000 };

/* Right, up, at and position, as a frame stores them. */
struct matrix {
    float rows[4][3];
};

static const struct matrix IDENTITY = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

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

static void include_point(struct extent *extent, const float point[3])
{
    if (!isfinite(point[0] + point[1] + point[2]))
        return;
    for (int axis = 0; axis < 3; axis++) {
        extent->min[axis] = point[axis] < extent->min[axis] ? point[axis] : extent->min[axis];
        extent->max[axis] = point[axis] > extent->max[axis] ? point[axis] : extent->max[axis];
    }
}

struct extent dff_extent(struct heap *heap, const struct dff *dff, bool uses_frames)
{
    const struct matrix *matrices = uses_frames ? frame_matrices(heap, dff) : NULL;
    struct extent extent = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    double square = 0;

    for (size_t i = 0; i < dff->atomics.count; i++) {
        const struct dff_atomic *atomic = &dff->atomics.items[i];
        const struct span positions = dff->geometries.items[atomic->geometry].positions;
        for (const char *at = positions.start; at < span_end(positions); at += DFF_VECTOR_SIZE) {
            float point[] = {read_f32(at), read_f32(at + 4), read_f32(at + 8)};
            if (matrices)
                transform(point, &matrices[atomic->frame], 1);
            include_point(&extent, point);
        }
    }
    if (extent.min[0] > extent.max[0])
        return (struct extent){0};
    for (int axis = 0; axis < 3; axis++) {
        const double half = ((double)extent.max[axis] - extent.min[axis]) / 2;
        extent.center[axis] = (float)(extent.min[axis] + half);
        square += half * half;
    }
    extent.radius = (float)fmin(sqrt(square), FLT_MAX);
    return extent;
}
