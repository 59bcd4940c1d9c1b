/* All that a glb will hold, measured, since its JSON precedes the bytes that it describes. */
#ifndef IDE_GLTF_CONTENTS_H
#define IDE_GLTF_CONTENTS_H

#include "gltf/materials.h"
#include "gltf/primitive.h"
#include "gltf/shapes.h"

struct scene_mesh {
    const struct placed_model *model;
    size_t position; /* among the meshes that have primitives; the others are not written */
    struct model_look look;
    LIST(struct primitive) primitives;
};

struct contents {
    enum game game;
    struct placements placements;
    struct shape_source *shapes;
    LIST(struct scene_mesh) meshes; /* by model */
    uint64_t meshes_size;           /* the images follow them */
    struct scene_materials materials;
    struct scene_images images;
};

/* Reads every model and texture that is in use, and reports what is lost. It stops early past `most_bytes`. */
struct contents contents_measure(struct session *session, uint64_t most_bytes);

static inline uint64_t binary_size(const struct contents *contents)
{
    return contents->meshes_size + contents->images.size;
}

/* Reads the files again. */
void contents_write_binary(struct map *map, const struct contents *contents, struct buffer *out);

#endif
