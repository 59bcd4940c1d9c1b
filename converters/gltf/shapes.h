/* What stands for a model in 3D: its DFF, or else a box. One is in memory at a time. */
#ifndef IDE_GLTF_SHAPES_H
#define IDE_GLTF_SHAPES_H

#include "assets/bounds.h"
#include "assets/mesh.h"
#include "gltf/placements.h"

/* Where the files of models are looked for. */
struct shape_source {
    struct map *map, *context, *target; /* the last two may be NULL */
    enum game game;                     /* that the files of the first two are made for */
    bool uses_files;
    struct bounds_index bounds;
};

struct model_shape {
    struct mesh mesh;
    const char *why_box; /* NULL unless the mesh is only a box */
    enum game game;      /* that its file is made for */
};

struct shape_source shape_source_of(const struct session *session);

/* The shape lasts until it returns, and so does all that it takes from `scratch`. */
typedef void shape_user(void *context, struct heap *scratch, const struct model_shape *shape);

void with_shape(struct shape_source *source, const struct placed_model *model, shape_user *use, void *context);

#endif
