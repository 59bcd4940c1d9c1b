/* Takes a map's paths from the form of one game to that of another, as one graph. */
#ifndef IDE_PORT_PATHS_H
#define IDE_PORT_PATHS_H

#include "map/mappings.h"
#include "port/journey.h"
#include "port/target.h"

/* Whether the source's path rows become something else. Otherwise they cross as rows, or are lost as rows. */
bool lifts_path_rows(struct route route, bool has_target);

/* Takes out the rows that the graph has been read from, before ids change. */
void paths_take_rows(struct map *map, const struct mappings *mappings);

/* Cuts the graph of the rows to the area, and to the placements that are left of a selection. */
void paths_select(struct heap *heap, struct path_graph *graph, struct box area, bool drops_placements);

/*
 * Once the map has moved: gives it its paths in the target's form. `graph` is that of the lifted rows, or empty. It
 * becomes the moved graph, and stays empty if the paths do not change their form. True if that graph has arrived.
 */
bool paths_follow(struct map *map, const struct journey *journey, const struct limits *limits,
                  struct path_graph *graph);

/* Takes the path rows out of what is loaded, if the target has no room for them. True if it has none. */
bool paths_set_apart(struct map *map, struct route route, const struct target *target);

#endif
