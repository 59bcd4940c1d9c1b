/* The paths of cars, boats and pedestrians as one graph in the world, whichever game's form they came from. */
#ifndef IDE_PATH_GRAPH_H
#define IDE_PATH_GRAPH_H

#include "map/motion.h"

struct ide_record;

/* In the order of a group's type. */
enum traveller { ON_FOOT, BY_CAR, BY_BOAT, TRAVELLER_COUNT };

struct path_node {
    double at[3];
    enum traveller traveller;
    int speed;
    double width;      /* of a road's median, or of a walkway */
    double spawn_rate; /* from 0 to 1 */
    bool is_off, allows_roadblock, is_between_islands;
    uint32_t other_flags;            /* of a nodes file, such as that of a parking place */
    const struct ide_record *record; /* the header of its group, or the placement of its model; or NULL */
};

enum light { NO_LIGHT, LIGHT_FIRST_PHASE, LIGHT_SECOND_PHASE };

struct path_link {
    uint32_t nodes[2];
    int lanes[2];  /* towards each */
    double via[3]; /* where its lanes are measured */
    double width;
    bool is_crossing; /* pedestrians cross a road */
    enum light light; /* where a game stores it. A crossing has either phase */
};

/* Where a link would leave, had the map a neighbour. */
struct loose_end {
    double at[3];
    uint32_t node;
    int lanes[2]; /* towards its node, and away */
    double width;
};

/* All zeros is an empty one. */
struct path_graph {
    LIST(struct path_node) nodes;
    LIST(struct path_link) links;
    LIST(struct loose_end) loose_ends;
    bool has_traits; /* its source gave speeds and roadblocks; otherwise those are only fit for groups */
};

/* The links of every node: those of node N are items[firsts[N]] up to items[firsts[N + 1]]. */
struct node_links {
    uint32_t *firsts, *items;
};

static inline bool is_for_peds(const struct path_graph *graph, const struct path_link *link)
{
    return graph->nodes.items[link->nodes[0]].traveller == ON_FOOT;
}

static inline uint32_t other_end(const struct path_link *link, uint32_t node)
{
    return link->nodes[link->nodes[0] == node];
}

static inline int lanes_towards(const struct path_link *link, uint32_t node)
{
    return link->lanes[link->nodes[1] == node];
}

static inline uint32_t links_at(const struct node_links *links, uint32_t node)
{
    return links->firsts[node + 1] - links->firsts[node];
}

/* A link without lanes, whose other values follow from its nodes. */
struct path_link path_link_between(const struct path_graph *graph, uint32_t first, uint32_t second);

struct node_links node_links_of(struct heap *heap, const struct path_graph *graph);
void node_links_release(struct heap *heap, const struct node_links *links);

/* A heap block with the number of each node's connected part, from 1. */
uint32_t *path_components(struct heap *heap, const struct path_graph *graph, const struct node_links *links);

typedef bool node_test(const struct path_node *node, const void *context);

/*
 * Keeps the links between the nodes that pass, except those that are doubled or lead nowhere, and then the nodes that
 * have a link or a loose end. All nodes pass if `stays` is NULL.
 */
void path_graph_keep(struct heap *heap, struct path_graph *graph, node_test *stays, const void *context);

/* Why no game could store some position of the graph, or NULL. */
const char *path_out_of_reach(struct heap *heap, const struct path_graph *graph);

void path_graph_move(const struct path_graph *graph, const struct motion *motion);
void path_graph_release(struct heap *heap, struct path_graph *graph);

#endif
