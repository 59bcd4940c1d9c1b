/* Finds what would trouble the game. */
#ifndef IDE_CHECK_H
#define IDE_CHECK_H

#include "dialects/stores.h"
#include "map/map.h"

/* Applies every rule to the map, on top of `context`, which may be NULL. It leaves memory for the caller to give back.
 */
void check_map(struct map *map, struct map *context, const struct limits *limits);

/*
 * The same for a map as it was read, which also tells what it breaks in the game beneath, and leaves out what that game
 * has by itself. The call must not have failed yet.
 */
void check_install(struct map *map, const struct map *context, const struct limits *limits);

/* The errors of a port's result on top of its target, with every limit out of the way. Nothing is reported. */
struct log check_errors(const struct map *map, const struct map *install);

#endif
