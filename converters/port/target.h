/* The install that a port joins. */
#ifndef IDE_TARGET_H
#define IDE_TARGET_H

#include "assets/bounds.h"
#include "map/models.h"

/* Without --target, its map is NULL and it has no models. */
struct target {
    struct map *map;
    struct models models;
    struct bounds_index *bounds;
    struct limits limits;
};

/* For a message about a name that was kept. */
static inline const char *rename_cure(const struct target *target)
{
    return target->map ? "leave out --no-rename" : "add --rename";
}

#endif
