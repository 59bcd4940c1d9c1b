/* What happens to the rows of a placement and of its LODs, which are one rigid body. */
#ifndef IDE_GLTF_ROW_EDITS_H
#define IDE_GLTF_ROW_EDITS_H

#include "gltf/placements.h"
#include "gltf/pose.h"

/* The new rows come last in their files. A LOD that several share is not copied. */
void placement_copy(struct map *map, const struct placement *placement, const struct pose *pose);

/* A LOD that several share stays, with a warning. */
void placement_move(struct map *map, const struct placement *placement, const struct pose *pose);

/* A LOD goes with the last of its placements. The rows stay in their files' lists until sweep_deleted(). */
void placement_delete(const struct placement *placement);
void sweep_deleted(struct session *session);

#endif
