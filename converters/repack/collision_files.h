/* Each model's collision entry. */
#ifndef IDE_COLLISION_FILES_H
#define IDE_COLLISION_FILES_H

#include "assets/extent.h"
#include "map/mappings.h"
#include "repack/origins.h"

struct collision_entry {
    const struct model_mapping *mapping;
    enum game from, to;
    const struct asset *source; /* NULL if it gets only `extent` */
    struct extent extent;
    uint64_t size;
};

/* The model's usable entry, or NULL. */
const struct asset *find_collision(const struct asset_origins *origins, const struct model_mapping *mapping);

/* A model without a usable entry gets one of `extent`, with which nothing collides. NULL if it cannot be read. */
struct collision_entry *plan_collision(const struct asset_origins *origins, enum game to, struct model_mapping *mapping,
                                       const struct extent *extent);

asset_producer write_collision_entry;

#endif
