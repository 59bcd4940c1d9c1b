/* Which placement each object of an edited scene stands for. */
#ifndef IDE_GLTF_CLAIMS_H
#define IDE_GLTF_CLAIMS_H

#include "gltf/objects.h"
#include "gltf/placements.h"

struct claim {
    const struct scene_object *object;
    const struct placed_model *model;  /* NULL for a new mesh */
    const struct placement *placement; /* that it is, or is a copy of; NULL for a new mesh */
    bool is_copy;
    bool has_other_mesh;
    bool model_is_box; /* in the base */
};

typedef LIST(struct claim) claim_list;

/* A claim for each object, with its model, and with its placement if it has a key. False after an error. */
bool claims_start(const struct glb_file *file, const struct gltf_outline *outline, const object_list *objects,
                  const struct placements *placements, claim_list *claims);

/*
 * Once the meshes are compared: gives the other claims their placements, and tells the copies. Returns the claim that
 * holds each placement, or NULL, by its position.
 */
const struct claim **claims_settle(struct heap *heap, enum game game, const struct placements *placements,
                                   const claim_list *claims);

/* Where the claim would put its placement. */
struct pose claim_pose(const struct claim *claim, const struct pose *shown);

#endif
