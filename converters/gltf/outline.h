/* What the JSON of a glb says of nodes and of the corners of meshes. Indices are not checked until they are followed.
 */
#ifndef IDE_GLTF_OUTLINE_H
#define IDE_GLTF_OUTLINE_H

#include "gltf/glb_file.h"
#include "gltf/transform.h"

/* For a member that is absent. */
#define NO_INDEX UINT32_MAX

struct index_list {
    const uint32_t *items;
    size_t count;
};

struct gltf_node {
    const char *name; /* empty without one */
    const char *key;  /* in its extras, or NULL */
    uint32_t mesh;
    struct index_list children;
    struct node_transform transform;
};

struct gltf_primitive {
    uint32_t positions, indices, mode;
};

struct gltf_mesh {
    const char *name;
    const struct gltf_primitive *primitives;
    size_t count;
};

struct gltf_accessor {
    uint32_t view, offset, component, count;
    uint8_t width; /* 1 for a scalar, 3 for a VEC3, and 0 for any other */
    bool is_sparse;
};

struct gltf_view {
    uint32_t buffer, offset, size, stride;
};

struct gltf_outline {
    uint32_t scene;
    LIST(struct index_list) scenes; /* the roots of each */
    LIST(struct gltf_node) nodes;
    LIST(struct gltf_mesh) meshes;
    LIST(struct gltf_accessor) accessors;
    LIST(struct gltf_view) views;
};

/* It frees the file's JSON. False after an error. */
bool outline_read(struct glb_file *file, struct gltf_outline *outline);

#endif
