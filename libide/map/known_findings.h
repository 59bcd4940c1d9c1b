/* Tells what a mod adds to a game's findings from what the game has by itself. */
#ifndef IDE_KNOWN_FINDINGS_H
#define IDE_KNOWN_FINDINGS_H

#include "map/map.h"

/*
 * Takes out of the map's log, from `first` on, each diagnostic that the baseline's log has too, and gives their number.
 * If the game itself is what is being checked, its errors stay.
 */
size_t drop_known_findings(struct map *map, size_t first, const struct map *baseline);

#endif
