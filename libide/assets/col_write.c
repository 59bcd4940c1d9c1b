#include "assets/col.h"

#include "dialects/asset_facts.h"

#include <float.h>
#include <stdlib.h>

enum {
    COUNTED_HEADER_SIZE = 92,
    LOCATED_HEADER_SIZE = 120,
    FLAG_NOT_EMPTY = 2,
    FLAG_FACE_GROUPS = 8,
    /* As in the game's own files. */
    MOST_UNGROUPED_FACES = 80,
    GROUP_FACES = 32,
    GROUP_SIZE = 28
};

struct col_model col_of_bounds(const char *name, uint16_t id, const struct extent *bounds, enum game to)
{
    return (struct col_model){ASSET_FACTS[to].col_version, name, id, .bounds = *bounds};
}

static size_t group_count(const struct col_model *model)
{
    return model->faces.count > MOST_UNGROUPED_FACES ? (model->faces.count + GROUP_FACES - 1) / GROUP_FACES : 0;
}

static size_t shapes_size(const struct col_model *model)
{
    return COL_SPHERE_SIZE * model->spheres.count + COL_BOX_SIZE * model->boxes.count;
}

static size_t faces_offset(const struct col_model *model)
{
    const size_t groups_size = group_count(model) > 0 ? GROUP_SIZE * group_count(model) + 4 : 0;

    return LOCATED_HEADER_SIZE + shapes_size(model) + (6 * model->vertices.count + 3) / 4 * 4 + groups_size;
}

size_t col_size(const struct col_model *model)
{
    if (model->body.length > 0)
        return COL_BODY_AT + model->body.length;
    if (model->version == 1)
        return COUNTED_HEADER_SIZE + shapes_size(model) + 12 * model->vertices.count + 16 * model->faces.count;
    return faces_offset(model) + 8 * model->faces.count;
}

static void put_surface(struct buffer *out, struct col_surface surface)
{
    const uint8_t bytes[] = {surface.type, surface.piece, surface.unused, surface.light};

    buffer_add(out, bytes, sizeof bytes);
}

static void put_boxes(struct buffer *out, const struct col_model *model)
{
    for (size_t i = 0; i < model->boxes.count; i++) {
        put_reals(out, model->boxes.items[i].min, 3);
        put_reals(out, model->boxes.items[i].max, 3);
        put_surface(out, model->boxes.items[i].surface);
    }
}

static void put_counted_body(struct buffer *out, const struct col_model *model)
{
    put_reals(out, &model->bounds.radius, 1);
    put_reals(out, model->bounds.center, 3);
    put_reals(out, model->bounds.min, 3);
    put_reals(out, model->bounds.max, 3);
    put_u32(out, (uint32_t)model->spheres.count);
    for (size_t i = 0; i < model->spheres.count; i++) {
        put_reals(out, &model->spheres.items[i].radius, 1);
        put_reals(out, model->spheres.items[i].center, 3);
        put_surface(out, model->spheres.items[i].surface);
    }
    put_u32(out, 0); /* lines */
    put_u32(out, (uint32_t)model->boxes.count);
    put_boxes(out, model);
    put_u32(out, (uint32_t)model->vertices.count);
    for (size_t i = 0; i < model->vertices.count; i++)
        put_reals(out, model->vertices.items[i].at, 3);
    put_u32(out, (uint32_t)model->faces.count);
    for (size_t i = 0; i < model->faces.count; i++) {
        for (size_t corner = 0; corner < 3; corner++)
            put_u32(out, model->faces.items[i].corners[corner]);
        put_surface(out, model->faces.items[i].surface);
    }
}

static int32_t to_steps(float coordinate)
{
    const float steps = coordinate * COL_STEPS_PER_UNIT;

    if (!(steps > INT16_MIN && steps < INT16_MAX))
        return steps > 0 ? INT16_MAX : INT16_MIN;
    return (int32_t)(steps + (steps < 0 ? -0.5F : 0.5F));
}

/* Interleaves the bits of its centre's coordinates, so that faces with close keys mostly lie close together. */
static uint64_t place_key(const struct col_model *model, const struct col_face *face)
{
    uint64_t key = 0;

    for (unsigned axis = 0; axis < 3; axis++) {
        int32_t sum = 0;
        for (size_t corner = 0; corner < 3; corner++)
            sum += to_steps(model->vertices.items[face->corners[corner]].at[axis]) - INT16_MIN;
        uint64_t bits = (uint64_t)(sum / 3);
        bits = (bits | bits << 16) & UINT64_C(0xFF0000FF);
        bits = (bits | bits << 8) & UINT64_C(0xF00F00F00F);
        bits = (bits | bits << 4) & UINT64_C(0x0C30C30C30C3);
        bits = (bits | bits << 2) & UINT64_C(0x249249249249);
        key |= bits << axis;
    }
    return key;
}

static int compare_keys(const void *a, const void *b)
{
    const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;

    return (first > second) - (first < second);
}

/* A group is a run of faces, and only spares the game a test if they lie together. */
static const struct col_face *faces_by_place(struct heap *heap, const struct col_model *model)
{
    const size_t count = model->faces.count;
    uint64_t *keys = heap_resize(heap, NULL, count, sizeof *keys);
    struct col_face *faces = heap_resize(heap, NULL, count, sizeof *faces);

    for (size_t i = 0; i < count; i++)
        keys[i] = place_key(model, &model->faces.items[i]) << 16 | i;
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++)
        faces[i] = model->faces.items[keys[i] & UINT16_MAX];
    return faces;
}

static void put_group(struct buffer *out, const struct col_model *model, const struct col_face *faces, size_t first)
{
    const size_t end = first + GROUP_FACES < model->faces.count ? first + GROUP_FACES : model->faces.count;
    float min[] = {FLT_MAX, FLT_MAX, FLT_MAX}, max[] = {-FLT_MAX, -FLT_MAX, -FLT_MAX};

    for (size_t i = 3 * first; i < 3 * end; i++) {
        const struct col_vertex *vertex = &model->vertices.items[faces[i / 3].corners[i % 3]];
        for (size_t axis = 0; axis < 3; axis++) {
            const float stored = (float)to_steps(vertex->at[axis]) / COL_STEPS_PER_UNIT;
            min[axis] = stored < min[axis] ? stored : min[axis];
            max[axis] = stored > max[axis] ? stored : max[axis];
        }
    }
    put_reals(out, min, 3);
    put_reals(out, max, 3);
    put_u16(out, (uint32_t)first);
    put_u16(out, (uint32_t)end - 1);
}

static void put_offset(struct buffer *out, size_t count, size_t offset)
{
    put_u32(out, count > 0 ? (uint32_t)offset - COL_TAG_SIZE : 0);
}

static void put_located_header(struct buffer *out, const struct col_model *model)
{
    const bool is_empty = shapes_size(model) == 0 && model->faces.count == 0;

    put_reals(out, model->bounds.min, 3);
    put_reals(out, model->bounds.max, 3);
    put_reals(out, model->bounds.center, 3);
    put_reals(out, &model->bounds.radius, 1);
    put_u16(out, (uint32_t)model->spheres.count);
    put_u16(out, (uint32_t)model->boxes.count);
    put_u16(out, (uint32_t)model->faces.count);
    put_u16(out, 0); /* lines */
    put_u32(out, (is_empty ? 0U : FLAG_NOT_EMPTY) | (group_count(model) > 0 ? FLAG_FACE_GROUPS : 0U));
    put_offset(out, model->spheres.count, LOCATED_HEADER_SIZE);
    put_offset(out, model->boxes.count, LOCATED_HEADER_SIZE + COL_SPHERE_SIZE * model->spheres.count);
    put_u32(out, 0); /* lines */
    put_offset(out, model->vertices.count, LOCATED_HEADER_SIZE + shapes_size(model));
    put_offset(out, model->faces.count, faces_offset(model));
    put_zeros(out, 16); /* planes, and the shadow mesh */
}

static void put_located_body(struct heap *heap, struct buffer *out, const struct col_model *model)
{
    const size_t groups = group_count(model);
    const struct col_face *faces = groups > 0 ? faces_by_place(heap, model) : model->faces.items;

    put_located_header(out, model);
    for (size_t i = 0; i < model->spheres.count; i++) {
        put_reals(out, model->spheres.items[i].center, 3);
        put_reals(out, &model->spheres.items[i].radius, 1);
        put_surface(out, model->spheres.items[i].surface);
    }
    put_boxes(out, model);
    for (size_t i = 0; i < 3 * model->vertices.count; i++)
        put_u16(out, (uint32_t)to_steps(model->vertices.items[i / 3].at[i % 3]));
    put_zeros(out, model->vertices.count % 2 * 2);
    for (size_t group = 0; group < groups; group++)
        put_group(out, model, faces, group * GROUP_FACES);
    if (groups > 0)
        put_u32(out, (uint32_t)groups);
    for (size_t i = 0; i < model->faces.count; i++) {
        for (size_t corner = 0; corner < 3; corner++)
            put_u16(out, faces[i].corners[corner]);
        put_u16(out, faces[i].surface.type | (uint32_t)faces[i].surface.light << 8);
    }
}

void col_write(struct heap *heap, struct buffer *out, const struct col_model *model)
{
    buffer_add_text(out, "COL");
    buffer_add_char(out, (char)(model->version == 1 ? 'L' : '0' + model->version));
    put_u32(out, (uint32_t)col_size(model) - COL_PREFIX_SIZE);
    put_field(out, model->name, COL_NAME_SIZE);
    put_u16(out, model->id);
    if (model->body.length > 0)
        put_span(out, model->body);
    else if (model->version == 1)
        put_counted_body(out, model);
    else
        put_located_body(heap, out, model);
}
