/* What gives way so that a whole mod loads. */
#ifndef IDE_SURPLUS_H
#define IDE_SURPLUS_H

#include "map/mappings.h"
#include "port/target.h"

/* Leaves out the optional rows past a limit that no adjuster raises, the least useful first. */
void leave_out_surplus(struct map *map, const struct target *target);

/* Leaves out the damaged meshes past the limit, if only they would need an adjuster. */
void spare_adjuster(struct map *map, const struct target *target, const struct mappings *mappings);

/* Leaves out the LODs that the game would draw without their textures. */
void leave_out_islandless_lods(struct map *map, const struct target *target, const struct mappings *mappings);

#endif
