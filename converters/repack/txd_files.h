/* The result's TXDs: what each holds, and under which names. */
#ifndef IDE_TXD_FILES_H
#define IDE_TXD_FILES_H

#include "assets/textures.h"
#include "io/io.h"
#include "map/mappings.h"
#include "repack/origins.h"

/* Gives each TXD that a model's file needs its `file`. The target has `slots` for them. */
void plan_txd_files(const struct asset_origins *origins, const struct io *io, struct texture_index *index, size_t slots,
                    bool keeps_parents, struct mappings *mappings);

/* Adds the TXD and its parents to the assets. */
void add_txd_assets(struct map *result, const struct txd_mapping *txd);

#endif
