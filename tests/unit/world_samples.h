/* Small games and maps on disk, with their surroundings. Paths are below the test's own folder. */
#ifndef WORLD_SAMPLES_H
#define WORLD_SAMPLES_H

#include "support.h"

#include "support/boxes.h"

/* Makes the folders too. */
void put_file(const char *path, struct span bytes);

/* A solid model that fills the box, from `bottom` to `top`. */
struct slab {
    struct box box;
    double bottom, top;
};

/*
 * Writes ROOT/data/level.dat, which lists the slabs' definitions, collision and placements, and then ROOT/data/more.ipl
 * with that text. Returns its full path.
 */
const char *put_slabs(const char *root, enum game game, const struct slab *slabs, size_t count, const char *more);

/* San Andreas's 64 files, without a node. */
void put_empty_squares(const char *root);

/* Ports the text of a level file or load.txt, with `options` as "name value ...". Returns the mod's load.txt. */
const char *port_level(const char *level, enum game from, enum game to, const char *target, const char *options,
                       const char *folder);

#endif
