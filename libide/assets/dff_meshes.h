/* Which atomics of a static model cross, and what its row must then say. */
#ifndef IDE_DFF_MESHES_H
#define IDE_DFF_MESHES_H

#include "assets/dff_convert.h"

struct mesh_choice {
    size_t count;
    const struct dff_atomic *atomics[MAX_ROW_MESHES]; /* by their slots in the target */
    const char *names[MAX_ROW_MESHES];
};

/* The model must have an atomic. Sets the result's mesh count, distances and damage flag, and adds to its notes. */
struct mesh_choice choose_meshes(struct heap *heap, const struct dff *dff, const struct dff_port *port,
                                 struct dff_result *result);

#endif
