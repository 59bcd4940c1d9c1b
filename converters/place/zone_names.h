/* The names that a game shows for a map's zones. */
#ifndef IDE_ZONE_NAMES_H
#define IDE_ZONE_NAMES_H

#include "map/map.h"
#include "support/boxes.h"

/*
 * Gives each named zone a key that the target does not use, while the rows are still the source's, and returns the
 * lines of an .fxt file with their texts. `context` may be NULL.
 */
struct span zone_names_carry(struct map *map, const struct map *context, const struct map *target);

/* A path for that file, whose name no mod of the target has. */
const char *zone_names_path(const struct map *target, enum game from);

/* Cuts each named zone to the box outside which the map's game would not show it. */
void zones_fit(struct map *map);

/* Cuts each zone that reaches the target's land to the map's own box, or it would give that land its name. */
void zones_keep_off(struct map *map, const box_list *land, struct box own);

#endif
