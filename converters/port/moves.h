/* --move auto, and what is wrong with a move that the user gives. */
#ifndef IDE_PORT_MOVES_H
#define IDE_PORT_MOVES_H

#include "place/room.h"
#include "port/route.h"
#include "port/target.h"
#include "session/options.h"

/* Whether the port is to find the place. Asking for that where it cannot is an error. */
bool chooses_move(struct map *map, const struct options *options, struct route route, const struct target *target);

/* Of a target that has a map. Its boxes are a heap block. */
struct land land_of(struct map *map, const struct target *target);

/* The footprints have been turned, and the rows have not. No room is an error. */
struct shift move_to_open_sea(struct map *map, struct route route, const struct limits *limits, const struct land *land,
                              const footprint_list *footprints, const struct turn *turn);

/* The footprints have moved. */
void warn_of_overlap(struct map *map, const struct land *land, const footprint_list *footprints);

#endif
