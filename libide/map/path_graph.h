/* Traffic paths as III, VC and LCS see them: groups in the world, and the graph that they make. */
#ifndef IDE_PATH_GRAPH_H
#define IDE_PATH_GRAPH_H

#include "map/map.h"

enum path_kind { PATHS_FOR_CARS /* and boats */, PATHS_FOR_PEDS, PATH_KIND_COUNT };

/* An internal node. */
struct path_node {
    double at[3];
    int next; /* another one of its group, or -1 */
    bool is_crossing;
};

/* An external node: where a link leaves the group. */
struct path_end {
    double at[3];
    int node;
    int lanes[2]; /* entering the group, and leaving it */
};

struct path_group {
    struct path_node nodes[PATH_NODES];
    struct path_end ends[2 * PATH_NODES]; /* a port may add some before it divides the group */
    int node_count, end_count;
    const struct ide_record *record; /* its header, or the placement of its model */
};

typedef LIST(struct path_group *) group_list;

struct path_link {
    size_t nodes[2]; /* the lower first */
    int lanes[2];    /* towards each */
    bool has_lanes;
    bool is_join;
    size_t group; /* that it lies in, or that completes the join */
};

struct path_graph {
    LIST(struct path_link) links;
    size_t *first_nodes; /* of each group, and then the number of all */
    size_t *spots;       /* after each group: the joins and loose ends so far */
};

/* Adds the map's groups in the order that its game takes them. Paths on models may be defined in `context`, or NULL. */
void paths_collect(const struct map *map, const struct map *context, group_list groups[PATH_KIND_COUNT]);

/* Joins the groups and spreads the lanes as `game` does. */
struct path_graph path_graph_build(struct heap *heap, const group_list *groups, enum game game);

/* The square of one unit that a point lies in, or one beside it. Ends join only within one unit. */
int64_t path_cell(const double at[3], int dx, int dy);

#endif
