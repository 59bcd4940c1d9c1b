/* Each model's bounds, from the collision files of a map and its context. */
#ifndef IDE_BOUNDS_H
#define IDE_BOUNDS_H

#include "map/map.h"

struct bounds {
    double min[3], max[3], center[3], radius;
};

/* Set the maps and leave the rest zero. */
struct bounds_index {
    struct map *maps[2]; /* the first wins; the second may be NULL */
    bool is_read[2];
    struct hash by_name[2];
};

/* NULL if no file has the model. Reads the files on first use. */
const struct bounds *bounds_find(struct bounds_index *index, const char *model);

#endif
