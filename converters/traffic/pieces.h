/* Divides a graph into pieces that each fit the rows of one group. */
#ifndef IDE_PIECES_H
#define IDE_PIECES_H

#include "dialects/dialect.h"
#include "map/path_graph.h"

#define NO_LINK UINT32_MAX

/* Connected nodes of one traveller. */
struct piece {
    uint32_t nodes[PATH_NODES];
    int count; /* 0 once it is part of another */
    int rows;  /* one for each node, each loose end, and each end of a link that is not inner */
    int inner; /* how many links are */
    struct box box;
};

struct pieces {
    struct piece *items; /* as many as there are nodes */
    uint32_t *named;     /* of each node: the link that its `next` column stands for, or NO_LINK */
    bool *is_inner;      /* of each link: a node names it. Any other is a join of two ends */
};

/* A piece's nodes lie within a square of this side. III looks for a road through carriers within 200 units. */
enum { PIECE_UNITS = 200 };

/* Only a piece of one node can have too many rows. */
struct pieces pieces_of(struct heap *heap, const struct path_graph *graph, const struct node_links *links);
void pieces_release(struct heap *heap, const struct pieces *pieces);

#endif
