/* The rules that a port also applies to its result. Both look at the map's own rows, as files of map->game. */
#ifndef IDE_SHARED_RULES_H
#define IDE_SHARED_RULES_H

#include "dialects/stores.h"
#include "map/map.h"

enum shared_rule {
    RULE_WORLD_EDGES = 1,  /* C_OUTSIDE_WORLD, once per row */
    RULE_NAME_BUFFERS = 2, /* C_NAME_TOO_LONG */
    RULE_AFTER_MOVE = 4    /* no rule: the messages say that the map has been moved */

};

/* Applies a set of them in one pass. */
void check_shared_rules(struct map *map, const struct limits *limits, unsigned rules);

#endif
