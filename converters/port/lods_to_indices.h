/* From LODs that go by names to links between placements. */
#ifndef IDE_LODS_TO_INDICES_H
#define IDE_LODS_TO_INDICES_H

#include "map/mappings.h"
#include "port/route.h"

/* Before ids change. */
void link_lods_by_name(struct map *map, struct route route, const struct models *models,
                       const struct mappings *mappings);

#endif
