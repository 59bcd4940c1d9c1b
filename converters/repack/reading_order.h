/* The order in which a port reads its files: that of their archives, since one in a zip is slow to read in any other.
 */
#ifndef IDE_READING_ORDER_H
#define IDE_READING_ORDER_H

#include "map/mappings.h"
#include "repack/origins.h"

/* A model's DFF, or its TXD. */
struct needed_file {
    struct model_mapping *mapping;
    bool is_txd;
    const struct asset *asset; /* NULL if there is none */
    size_t position;           /* by the order of the models */
};

typedef LIST(struct needed_file) needed_files;

/* Both files of each of the map's own models. Loose ones come first, each model after its TXD. */
needed_files in_reading_order(const struct asset_origins *origins, const struct mappings *mappings);

const struct asset *find_model(const struct asset_origins *origins, const struct model_mapping *mapping);

#endif
