/* Each model's collision entry and bounds, from the collision files of a map and its context. */
#ifndef IDE_BOUNDS_H
#define IDE_BOUNDS_H

#include "map/map.h"

struct bounds {
    double min[3], max[3], center[3], radius;
};

/* An entry of a collision file. */
struct collision {
    struct asset part; /* the file, narrowed to the entry */
    size_t number;     /* in the file, from 1 */
    const char *name;
    const char *damage; /* or NULL */
    const char *fault;  /* why the map's game cannot load it, or NULL */
    double overhang;    /* how far its shapes reach out of its bounds, if that matters and was measured; or 0 */
    const struct asset *replaced_by; /* the file that the game loads in place of this one's, or NULL */
    bool has_bounds;
    bool has_shapes; /* a sphere, a box or a face */
    struct bounds bounds;
};

/* Set the maps and leave the rest zero. */
struct bounds_index {
    struct map *maps[2];  /* the first wins; the second may be NULL */
    bool is_tolerant;     /* a broken file is no error, and its user looks at `flawed` */
    bool measures_shapes; /* of the first map */
    bool is_read[2];
    struct hash by_name[2];
    LIST(struct collision *) flawed; /* of the first map; a file that holds no entry has one without a name */
};

/* Each is NULL if no file has the model, and reads the files on first use. A replaced file is the last resort. */
const struct collision *collision_find(struct bounds_index *index, const char *model);
const struct bounds *bounds_find(struct bounds_index *index, const char *model);

#endif
