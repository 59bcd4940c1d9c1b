/* Pairs two sets of placements one to one, the nearest pair first. */
#ifndef IDE_NEAREST_H
#define IDE_NEAREST_H

#include "map/map.h"

/* Sets the `lod` of each object that finds one within `reach`, and marks the LODs taken in `is_taken`, by position. */
void pair_nearest(struct heap *heap, const record_list *objects, const record_list *lods, double reach, bool *is_taken);

/* Sets the `lod` of each object to the nearest of the LODs, which several may share. */
void link_to_nearest(struct heap *heap, const record_list *objects, const record_list *lods);

#endif
