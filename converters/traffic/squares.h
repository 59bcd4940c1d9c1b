/* From the graph to San Andreas's squares. */
#ifndef IDE_SQUARES_H
#define IDE_SQUARES_H

#include "map/path_graph.h"
#include "world/nodes_file.h"

/*
 * Adds the graph, whose every node has a link, beside the squares' own nodes, and marks the squares that change.
 * Returns why it does not fit, with the squares unchanged, or NULL.
 */
const char *squares_add_paths(struct heap *heap, const struct path_graph *graph, int usual_speed,
                              struct square squares[SQUARE_COUNT], bool changes[SQUARE_COUNT]);

#endif
