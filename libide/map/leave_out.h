/* Takes rows out of a map during a port. The caller says why. */
#ifndef IDE_LEAVE_OUT_H
#define IDE_LEAVE_OUT_H

#include "map/map.h"

/* Counts the row as lost. It stays in its file's list until the sweep. */
void leave_out(struct map *map, struct ide_record *record);

/* Takes out each record without a home, and clears the links to it. */
void sweep_left_out(struct map *map);

#endif
