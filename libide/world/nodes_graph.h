/* From San Andreas's squares to the graph. */
#ifndef IDE_NODES_GRAPH_H
#define IDE_NODES_GRAPH_H

#include "map/path_graph.h"
#include "world/nodes_file.h"

/* Links into an absent square, or to no node, are cut. */
struct path_graph paths_of_squares(struct heap *heap, const struct square squares[SQUARE_COUNT]);

#endif
