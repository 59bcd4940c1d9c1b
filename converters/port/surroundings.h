/* Gives a map its place in the world, and brings its paths, water, zone names and radar there. */
#ifndef IDE_SURROUNDINGS_H
#define IDE_SURROUNDINGS_H

#include "map/lineage.h"
#include "place/ground.h"
#include "port/route.h"
#include "port/target.h"
#include "session/session.h"

/* What is taken from the map while it is still the source's. */
struct surroundings {
    struct map *source; /* its game, assets and world files */
    struct map *context;
    struct path_graph paths; /* of rows that change their form */
    footprint_list footprints;
    struct span zone_texts;
};

/* Before rows are selected, since a road's lanes may be stated outside the cut. */
struct surroundings surroundings_read(struct session *session, struct route route, const struct target *target);

/* Once it is known which models the map has, and before any row changes. */
void surroundings_lift(struct session *session, struct route route, const struct target *target,
                       const struct bounds_sources *bounds, const struct mappings *mappings,
                       struct surroundings *surroundings);

/* Once the rows are the target's: turns and moves the map, and adds what it takes along. Gives where it stands. */
struct landing surroundings_land(struct session *session, struct route route, const struct target *target,
                                 struct surroundings *surroundings);

#endif
