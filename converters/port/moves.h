/* --move auto, and what is wrong with a move that the user gives. */
#ifndef IDE_PORT_MOVES_H
#define IDE_PORT_MOVES_H

#include "map/lineage.h"
#include "place/ground.h"
#include "port/route.h"
#include "port/target.h"
#include "session/options.h"

/* The move that was given, or the one to open sea. The footprints have been turned. */
struct landing choose_move(struct map *map, const struct options *options, struct route route,
                           const struct target *target, const footprint_list *footprints);

/* The footprints have moved. */
void warn_of_overlap(struct map *map, const struct target *target, const footprint_list *footprints);

#endif
