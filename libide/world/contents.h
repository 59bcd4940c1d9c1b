/* What a map's world files hold, as its game would have it. */
#ifndef IDE_WORLD_CONTENTS_H
#define IDE_WORLD_CONTENTS_H

#include "map/map.h"
#include "map/path_graph.h"
#include "world/nodes_file.h"
#include "world/texts.h"
#include "world/water.h"

/* The first file that cannot be used. */
struct world_fault {
    const char *why; /* NULL if there is none */
    struct place place;
};

/* Of a map that has a water file. The files of several mods are merged, where Mod Loader does that. */
struct world_fault water_of(const struct map *map, struct water *water);

/* A square whose file is absent or faulty is not there. */
struct world_fault squares_of(const struct map *map, struct square squares[SQUARE_COUNT]);
void squares_release(struct heap *heap, struct square squares[SQUARE_COUNT]);

/* These add the keys that are new. Of the GXT files they take american.gxt, or else the first. `map` may be NULL. */
struct world_fault added_texts_of(const struct map *map, struct texts *texts);
struct world_fault game_texts_of(const struct map *map, struct texts *texts);

/* The paths that the map's game would have, from its rows or its nodes files. `context` may be NULL. */
struct path_graph paths_of(const struct map *map, const struct map *context);

#endif
