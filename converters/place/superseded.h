#ifndef IDE_SUPERSEDED_H
#define IDE_SUPERSEDED_H

#include "map/map.h"

/* The port has built on this file of an installed mod, and Mod Loader could take either of the two. */
static inline void report_superseded(struct map *map, const char *shown, const char *what)
{
    report(map, C_MOD_SUPERSEDED, place_at(shown, 0),
           "the port's %s holds all that this one does; remove this one once the port is installed, or the game may "
           "use it instead",
           what);
}

#endif
