/* The set of the corners of a mesh's faces. Editors split and reorder vertices, but leave this as it is. */
#ifndef IDE_GLTF_CORNERS_H
#define IDE_GLTF_CORNERS_H

#include "assets/mesh.h"
#include "gltf/objects.h"

/* Set the heap and leave the rest zero. It is in glTF's axes. */
struct corner_set {
    struct heap *heap;
    struct hash by_cell;
    LIST(struct corner_cell *) cells;
    bool has_strays; /* corners that are not numbers, which equal nothing */
};

void corners_add_mesh(struct corner_set *set, const struct mesh *mesh);

/* False after an error. */
bool corners_add_piece(struct corner_set *set, struct glb_file *file, const struct gltf_outline *outline,
                       const struct mesh_piece *piece);

/* Whether each corner has one of the other set within a millimetre. */
bool corners_match(const struct corner_set *a, const struct corner_set *b);

#endif
