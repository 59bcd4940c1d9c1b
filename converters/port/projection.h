/*
 * Fits each record to a layout of the target. It reports whatever no pass has consumed, so a forgotten case is a
 * reported loss and never a silent one.
 */
#ifndef IDE_PROJECTION_H
#define IDE_PROJECTION_H

#include "assets/bounds.h"
#include "map/mappings.h"
#include "port/route.h"

/* Gives the number of LOD links that cross as indices. */
size_t project_records(struct map *map, struct route route, const struct mappings *mappings,
                       struct bounds_index *bounds, bool has_target);

#endif
