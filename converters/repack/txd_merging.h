/* Joins neighbouring TXDs until the target has a slot for each. */
#ifndef IDE_TXD_MERGING_H
#define IDE_TXD_MERGING_H

#include "map/mappings.h"
#include "repack/origins.h"

/* Gives those that join one new name. */
void merge_txds(const struct asset_origins *origins, enum game to, size_t slots, struct mappings *mappings);

#endif
