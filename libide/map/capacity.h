/* How near a map comes to the game's limits. Shared by checks, ports and descriptions. */
#ifndef IDE_CAPACITY_H
#define IDE_CAPACITY_H

#include "dialects/stores.h"
#include "map/map.h"

struct store_use {
    unsigned allowed; /* the game's figure, or the option "limit"; 0 if the game has no such store */
    size_t used;      /* by the install and the map together; for ids, the highest one plus 1 */
    bool is_exceeded; /* by something of the map's own */
    struct place first_excess;
    bool includes_dummies; /* of buildings: without an object.dat to tell them apart, both pools count as one */
    record_list rows;      /* the map's own, where they are optional */
};

/* How many more fit. */
static inline size_t capacity_room(const struct store_use *use)
{
    return use->allowed == 0 ? SIZE_MAX : use->allowed > use->used ? use->allowed - use->used : 0;
}

/* Counts `install` (which may be NULL) and then `map`, as files of map->game. */
void capacity_measure(struct map *map, const struct map *install, const struct limits *limits,
                      struct store_use use[STORE_COUNT]);

/* Reports each store that overflows, once, at its first excess row. */
void capacity_report(struct map *map, const struct store_use use[STORE_COUNT]);

/* The placements beyond the world's edge. */
struct world_use {
    size_t outside;
    struct place first_excess;
    double reach; /* of the farthest, along either axis */
};

struct world_use world_measure(const struct map *map, const struct limits *limits);

/* Reports them as one more limit. */
void world_report(struct map *map, const struct world_use *use);

/* Whether the game, if it has such occluders, takes those of this file for interior ones. */
bool holds_interior_occluders(const struct file *file);

/* What the store holds, for a message. */
const char *capacity_contents(enum store_id store, const struct store_use *use);

#endif
