/* The ends of a port of paths that lie in San Andreas's nodes files. */
#ifndef IDE_PATH_NODES_H
#define IDE_PATH_NODES_H

#include "port/journey.h"

/* Keeps the map's nodes files if they need no change. Otherwise it drops them, and gives their graph, cut and moved. */
struct path_graph nodes_lift(struct map *map, const struct journey *journey);

/* Gives the map each of the target's files that the graph changes. Returns why it cannot, or NULL. */
const char *nodes_lay(struct map *map, const struct journey *journey, struct path_graph *graph);

/* A node_test whose context is a struct box. */
bool node_lies_in(const struct path_node *node, const void *box);

#endif
