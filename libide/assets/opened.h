/* One asset in memory at a time, which is how an archive of any size is handled. */
#ifndef IDE_OPENED_H
#define IDE_OPENED_H

#include "map/map.h"

struct opened_asset {
    struct heap heap; /* for what is made from the bytes; it goes with them */
    struct span bytes;
};

/* Returns why the bytes cannot be had, or NULL. asset_close() must follow either way. */
const char *asset_open(struct map *map, const struct asset *asset, struct opened_asset *opened);
void asset_close(struct opened_asset *opened);

/* The first file of that name, with content, among the maps. Any of them may be NULL. */
const struct asset *asset_among(const struct map *first, const struct map *second, const char *name,
                                const char *extension);

#endif
