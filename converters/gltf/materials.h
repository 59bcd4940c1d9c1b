/* How the parts of a scene look. Parts that look alike share a material. */
#ifndef IDE_GLTF_MATERIALS_H
#define IDE_GLTF_MATERIALS_H

#include "assets/mesh.h"
#include "gltf/images.h"

/* What a model's row and its game say of all its parts. */
struct model_look {
    bool is_additive, is_two_sided, ignores_lighting;
};

struct model_look model_look_of(uint32_t flags, enum game game);

struct scene_material {
    size_t position;
    const char *name;
    const struct used_texture *texture; /* or NULL */
    struct rgba colour;
    enum transparency transparency; /* without that of the texture */
    bool has_prelight, is_additive, is_two_sided;
};

/* All zeros is an empty one. */
struct scene_materials {
    LIST(struct scene_material *) all;
    struct hash by_look;
};

/* The position of the part's material. `texture` may be NULL. */
size_t materials_use(struct heap *heap, struct scene_materials *materials, const struct mesh_part *part,
                     const struct used_texture *texture, struct model_look look);

/* A JSON object. The images must have been measured. */
void material_write(const struct scene_material *material, struct buffer *out);

#endif
