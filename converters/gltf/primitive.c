#include "gltf/primitive.h"

#include <math.h>

const struct attribute_layout ATTRIBUTES[ATTRIBUTE_COUNT] = {
    [ATTRIBUTE_POSITION] = {"POSITION", "VEC3", GL_F32, 12},
    [ATTRIBUTE_NORMAL] = {"NORMAL", "VEC3", GL_F32, 12},
    [ATTRIBUTE_UV] = {"TEXCOORD_0", "VEC2", GL_F32, 8},
    [ATTRIBUTE_COLOUR] = {"COLOR_0", "VEC4", GL_U16, 8},
};

static struct primitive layout_of(const struct mesh_part *part)
{
    struct primitive primitive = {{true, part->has_normals, part->texture != NULL, part->has_prelight},
                                  .vertex_count = (uint32_t)part->vertices.count,
                                  .corner_count = (uint32_t)part->corners.count};

    for (enum attribute attribute = ATTRIBUTE_POSITION; attribute < ATTRIBUTE_COUNT; attribute++)
        primitive.stride += primitive.has[attribute] ? ATTRIBUTES[attribute].size : 0U;
    return primitive;
}

struct primitive primitive_of(const struct mesh_part *part)
{
    const struct extent extent = mesh_extent(part, 1);
    struct primitive primitive = layout_of(part);

    memcpy(primitive.min, (const float[]){extent.min[0], extent.min[2], -extent.max[1]}, sizeof primitive.min);
    memcpy(primitive.max, (const float[]){extent.max[0], extent.max[2], -extent.min[1]}, sizeof primitive.max);
    return primitive;
}

double linear_light(double level)
{
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static uint16_t light_shown(unsigned level, const struct daylight *daylight)
{
    return (uint16_t)lround(UINT16_MAX * linear_light(fmin(1, level * daylight->filter_percent / (100.0 * UINT8_MAX))));
}

struct noon_light noon_light_of(const struct daylight *daylight)
{
    struct noon_light light;

    for (unsigned level = 0; level <= UINT8_MAX; level++) {
        light.lit[level] = light_shown(level + daylight->noon, daylight);
        light.unlit[level] = light_shown(level, daylight);
    }
    return light;
}

static char *put_y_up(char *at, const float vector[3])
{
    write_f32(at, vector[0]);
    write_f32(at + 4, vector[2]);
    write_f32(at + 8, -vector[1]);
    return at + ATTRIBUTES[ATTRIBUTE_POSITION].size;
}

static char *put_uv(char *at, const float uv[2])
{
    write_f32(at, uv[0]);
    write_f32(at + 4, uv[1]);
    return at + ATTRIBUTES[ATTRIBUTE_UV].size;
}

static char *put_colour(char *at, struct rgba prelight, const uint16_t *levels)
{
    write_u16(at, levels[prelight.red]);
    write_u16(at + 2, levels[prelight.green]);
    write_u16(at + 4, levels[prelight.blue]);
    write_u16(at + 6, prelight.alpha * (uint32_t)(UINT16_MAX / UINT8_MAX));
    return at + ATTRIBUTES[ATTRIBUTE_COLOUR].size;
}

void primitive_write(const struct mesh_part *part, const struct noon_light *light, bool ignores_lighting,
                     struct buffer *out)
{
    const struct primitive primitive = layout_of(part);
    const uint16_t *levels = part->is_lit && !ignores_lighting ? light->lit : light->unlit;

    FOR_EACH_ITEM (const struct vertex *, vertex, part->vertices) {
        char *at = put_y_up(buffer_reserve(out, primitive.stride), vertex->position);
        at = primitive.has[ATTRIBUTE_NORMAL] ? put_y_up(at, vertex->normal) : at;
        at = primitive.has[ATTRIBUTE_UV] ? put_uv(at, vertex->uv) : at;
        buffer_commit(out, primitive.has[ATTRIBUTE_COLOUR] ? put_colour(at, vertex->prelight, levels) : at);
    }
    FOR_EACH_ITEM (const uint16_t *, corner, part->corners)
        put_u16(out, *corner);
    put_zeros(out, (size_t)(glb_padded(indices_size(&primitive)) - indices_size(&primitive)));
}
