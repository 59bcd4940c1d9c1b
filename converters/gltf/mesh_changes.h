/* Whether the objects of an edited scene still have the meshes of their models. */
#ifndef IDE_GLTF_MESH_CHANGES_H
#define IDE_GLTF_MESH_CHANGES_H

#include "gltf/claims.h"

/* Sets `has_other_mesh` and `model_is_box` of each claim that has a model. False after an error. */
bool find_changed_meshes(struct session *session, struct glb_file *file, const struct gltf_outline *outline,
                         const struct placements *placements, const claim_list *claims);

#endif
