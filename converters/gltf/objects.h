/* The nodes of a scene that can stand for a placement: those with a key or a mesh. */
#ifndef IDE_GLTF_OBJECTS_H
#define IDE_GLTF_OBJECTS_H

#include "gltf/outline.h"

enum { MAX_NODE_DEPTH = 256 };

struct mesh_piece {
    uint32_t mesh;                          /* one that exists */
    const struct node_transform *transform; /* into the object's space */
};

struct scene_object {
    const char *name;
    const char *key;      /* from its extras, or else its name if that has the form; or NULL */
    bool has_copy_number; /* such as .001, after its name */
    struct pose pose;
    enum distortion distortion;
    const struct mesh_piece *pieces; /* its own mesh, or those of the children that hold it */
    size_t piece_count;
};

typedef LIST(struct scene_object) object_list;

/* False after an error. */
bool objects_find(const struct glb_file *file, const struct gltf_outline *outline, object_list *objects);

/* The name without the numbers that Blender gives to copies. */
const char *without_copy_number(struct heap *heap, const char *name);

#endif
