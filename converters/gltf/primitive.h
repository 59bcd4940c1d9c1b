/* One part of a mesh as glTF stores it: interleaved vertices, and then the indices. */
#ifndef IDE_GLTF_PRIMITIVE_H
#define IDE_GLTF_PRIMITIVE_H

#include "assets/mesh.h"
#include "dialects/daylight.h"
#include "gltf/glb.h"

enum attribute { ATTRIBUTE_POSITION, ATTRIBUTE_NORMAL, ATTRIBUTE_UV, ATTRIBUTE_COLOUR, ATTRIBUTE_COUNT };

struct attribute_layout {
    const char *name, *type;
    enum gl_component component;
    uint8_t size;
};

extern const struct attribute_layout ATTRIBUTES[ATTRIBUTE_COUNT];

struct primitive {
    bool has[ATTRIBUTE_COUNT];
    uint32_t stride, vertex_count, corner_count;
    float min[3], max[3]; /* with y up */
    size_t material;
};

struct primitive primitive_of(const struct mesh_part *part);

static inline uint64_t vertices_size(const struct primitive *primitive)
{
    return (uint64_t)primitive->stride * primitive->vertex_count;
}

static inline uint64_t indices_size(const struct primitive *primitive)
{
    return sizeof(uint16_t) * (uint64_t)primitive->corner_count;
}

static inline uint64_t primitive_size(const struct primitive *primitive)
{
    return glb_padded(vertices_size(primitive) + indices_size(primitive));
}

/* From each level of prelight to the linear light that shows at noon, in 16 bits. */
struct noon_light {
    uint16_t lit[UINT8_MAX + 1], unlit[UINT8_MAX + 1];
};

struct noon_light noon_light_of(const struct daylight *daylight);

/* From sRGB, both between 0 and 1. */
double linear_light(double level);

void primitive_write(const struct mesh_part *part, const struct noon_light *light, bool ignores_lighting,
                     struct buffer *out);

#endif
