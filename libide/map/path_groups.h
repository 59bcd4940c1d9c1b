/* Paths as III, VC and LCS have them: groups of rows, which the game joins where their ends meet. */
#ifndef IDE_PATH_GROUPS_H
#define IDE_PATH_GROUPS_H

#include "map/map.h"
#include "map/path_graph.h"

/* The two never join. */
enum path_kind { PATHS_FOR_CARS /* and boats */, PATHS_FOR_PEDS, PATH_KIND_COUNT };

/* An internal row. */
struct group_node {
    struct path_node node;
    int next;         /* another one of its group, or -1 */
    bool is_crossing; /* the link to that */
};

/* An external row: where a link leaves the group. */
struct group_end {
    struct loose_end end; /* its node counts within the group */
    bool is_crossing;
};

/* In the world, even if its rows lie on a model. It has a node at least, and PATH_NODES rows at most. */
struct path_group {
    struct group_node *nodes;
    struct group_end *ends;
    int node_count, end_count;
};

typedef LIST(struct path_group *) group_list;

static inline enum path_kind kind_for(enum traveller traveller)
{
    return traveller == ON_FOOT ? PATHS_FOR_PEDS : PATHS_FOR_CARS;
}

/* Its header, or the placement of its model. */
static inline const struct ide_record *group_record(const struct path_group *group)
{
    return group->nodes[0].node.record;
}

/* With room for so many rows, and none yet. */
struct path_group *group_new(struct heap *heap, int nodes, int ends);

/* Whether the row heads a group that has all of its rows. */
bool heads_whole_group(const struct ide_record *head);

/* Adds the map's groups in the order that its game takes them. Paths on models may be defined in `context`, or NULL. */
void paths_collect(const struct map *map, const struct map *context, group_list groups[PATH_KIND_COUNT]);

/* path_joins.c */

/* What groups of one kind take of the game's tables. */
struct path_tally {
    size_t nodes, links;
    size_t spots; /* joins and loose ends */
};

/* Adds what `game` makes of groups of one kind. `tallies` is NULL, or gets the sums after each group. */
void paths_join(struct heap *heap, const group_list *groups, enum game game, struct path_graph *graph,
                struct path_tally *tallies);

/* The graph of the map's rows. */
struct path_graph paths_of_rows(const struct map *map, const struct map *context);

/* The key of the square of that side in which a point lies, or of one of the eight around it. */
int64_t path_cell(const double at[3], double side, int neighbour);

enum { OWN_CELL = 4, CELLS_AROUND = 9 };

#endif
