/* A mod's assets on their way out: in one archive, or as loose files. */
#ifndef IDE_PACKING_H
#define IDE_PACKING_H

#include "session/format.h"

/* The paths that level lines must name; either may be NULL. */
struct packed_assets {
    const char *archive, *collision_file;
};

/* Adds the converted assets of the plan's map to the plan, and to `mod` as the game will find them. */
struct packed_assets pack_assets(struct session *session, struct map *mod, struct plan *plan);

#endif
