/* From groups to the graph, as the engine builds it. */
#include "map/path_groups.h"

#include "dialects/world_facts.h"

/* Ends join if they are less than this apart, along x and along y. */
static const double JOIN_REACH = 1;

/* An end without a partner so far. Two in one cell would have joined, so a cell holds at most one. */
struct waiting_end {
    const struct group_end *row; /* NULL once it has joined */
    uint32_t node;
    size_t order;
};

struct joiner {
    struct heap *heap;
    struct path_graph *graph;
    struct hash waiting; /* by cell */
    LIST(struct waiting_end *) spots;
    LIST(bool) has_lanes; /* of each new link */
};

int64_t path_cell(const double at[3], double side, int neighbour)
{
    const double reach = 1 << 24;

    return ((int64_t)floor(fmax(-reach, fmin(reach, at[0] / side))) + neighbour % 3) * (INT64_C(1) << 26) +
           (int64_t)floor(fmax(-reach, fmin(reach, at[1] / side))) + neighbour / 3;
}

/* The nearest by the larger of the two distances; height is ignored. */
static struct waiting_end *partner_of(const struct joiner *joiner, const double at[3])
{
    struct waiting_end *best = NULL;
    double reach = JOIN_REACH;

    for (int cell = 0; cell < CELLS_AROUND; cell++) {
        struct waiting_end *other = hash_get_number(&joiner->waiting, path_cell(at, JOIN_REACH, cell));
        if (!other || !other->row)
            continue;
        const double gap = fmax(fabs(other->row->end.at[0] - at[0]), fabs(other->row->end.at[1] - at[1]));
        if (gap < reach || (best && gap == reach && other->order < best->order)) {
            best = other;
            reach = gap;
        }
    }
    return best;
}

static void add_link(struct joiner *joiner, struct path_link link, bool has_lanes)
{
    link.is_crossing &= is_for_peds(joiner->graph, &link);
    LIST_PUSH(joiner->heap, joiner->graph->links, link);
    LIST_PUSH(joiner->heap, joiner->has_lanes, has_lanes);
}

static void join(struct joiner *joiner, const struct waiting_end *earlier, const struct group_end *row, uint32_t node)
{
    const struct loose_end *first = &earlier->row->end;
    const struct loose_end *second = &row->end;
    /* The earlier end gives the lanes, unless only the later is one-way. */
    const bool later_wins = first->lanes[0] && first->lanes[1] && !(second->lanes[0] && second->lanes[1]);
    struct path_link link = {
        {earlier->node < node ? earlier->node : node, earlier->node < node ? node : earlier->node},
        {later_wins ? second->lanes[1] : first->lanes[0], later_wins ? second->lanes[0] : first->lanes[1]},
        .width = fmax(first->width, second->width),
        .is_crossing = earlier->row->is_crossing || row->is_crossing};

    for (int axis = 0; axis < 3; axis++)
        link.via[axis] = (first->at[axis] + second->at[axis]) / 2;
    add_link(joiner, link, true);
}

static void add_end(struct joiner *joiner, const struct group_end *row, uint32_t node)
{
    struct waiting_end *other = partner_of(joiner, row->end.at);

    if (other) {
        join(joiner, other, row, node);
        other->row = NULL;
        return;
    }
    other = arena_take(joiner->heap, sizeof *other);
    *other = (struct waiting_end){row, node, joiner->spots.count};
    *hash_slot_number(joiner->heap, &joiner->waiting, path_cell(row->end.at, JOIN_REACH, OWN_CELL)) = other;
    LIST_PUSH(joiner->heap, joiner->spots, other);
}

static void add_group(struct joiner *joiner, const struct path_group *group)
{
    const struct group_node *rows = group->nodes;
    const uint32_t first = (uint32_t)joiner->graph->nodes.count;

    for (int b = 0; b < group->node_count; b++) {
        LIST_PUSH(joiner->heap, joiner->graph->nodes, rows[b].node);
        for (int a = 0; a < b; a++) {
            if (rows[a].next != b && rows[b].next != a)
                continue;
            struct path_link link = path_link_between(joiner->graph, first + (uint32_t)a, first + (uint32_t)b);
            link.is_crossing = (rows[a].next == b && rows[a].is_crossing) || (rows[b].next == a && rows[b].is_crossing);
            add_link(joiner, link, false);
        }
    }
    for (int i = 0; i < group->end_count; i++)
        add_end(joiner, &group->ends[i], first + group->ends[i].end.node);
}

/* `first` is the first of the new links. */
static void pass_lanes_on(const struct joiner *joiner, size_t first, uint32_t node, uint32_t from, uint32_t to)
{
    const struct path_link *known = &joiner->graph->links.items[from];
    struct path_link *link = &joiner->graph->links.items[to];
    const bool is_mirrored = (known->nodes[0] == node) == (link->nodes[0] == node);

    if (joiner->has_lanes.items[from - first] && !joiner->has_lanes.items[to - first]) {
        link->lanes[0] = known->lanes[is_mirrored];
        link->lanes[1] = known->lanes[!is_mirrored];
        joiner->has_lanes.items[to - first] = true;
    }
}

/* Lanes are known only at joins, and flow on through nodes that have exactly two links. */
static void spread_lanes(const struct joiner *joiner, struct path_tally before, const struct game_facts *game)
{
    const struct path_graph *graph = joiner->graph;
    const struct node_links links = node_links_of(joiner->heap, graph);

    for (int pass = 0; pass < game->lane_passes; pass++) {
        for (uint32_t node = (uint32_t)before.nodes; node < graph->nodes.count; node++) {
            const uint32_t *pair = &links.items[links.firsts[node]];
            if (links_at(&links, node) != 2)
                continue;
            pass_lanes_on(joiner, before.links, node, pair[0], pair[1]);
            pass_lanes_on(joiner, before.links, node, pair[1], pair[0]);
        }
    }
    for (size_t i = 0; i < joiner->has_lanes.count; i++) {
        int *lanes = graph->links.items[before.links + i].lanes;
        if (!joiner->has_lanes.items[i])
            lanes[0] = lanes[1] = game->default_lanes;
    }
    node_links_release(joiner->heap, &links);
}

void paths_join(struct heap *heap, const group_list *groups, enum game game, struct path_graph *graph,
                struct path_tally *tallies)
{
    const struct path_tally before = {graph->nodes.count, graph->links.count};
    struct joiner joiner = {heap, graph};

    FOR_EACH (const struct path_group *, group, *groups) {
        add_group(&joiner, group);
        if (tallies)
            tallies[group_at] = (struct path_tally){graph->nodes.count - before.nodes,
                                                    graph->links.count - before.links, joiner.spots.count};
    }
    spread_lanes(&joiner, before, &GAMES[game]);
    FOR_EACH (const struct waiting_end *, spot, joiner.spots) {
        if (!spot->row)
            continue;
        LIST_PUSH(heap, graph->loose_ends, spot->row->end);
        graph->loose_ends.items[graph->loose_ends.count - 1].node = spot->node;
    }
    hash_release(heap, &joiner.waiting);
    heap_release(heap, (void *)joiner.spots.items);
    heap_release(heap, joiner.has_lanes.items);
}

struct path_graph paths_of_rows(const struct map *map, const struct map *context)
{
    struct path_graph graph = {.has_traits = WORLD_FACTS[map->game].has_node_traits};
    group_list groups[PATH_KIND_COUNT] = {{0}};

    paths_collect(map, context, groups);
    for (enum path_kind kind = PATHS_FOR_CARS; kind < PATH_KIND_COUNT; kind++) {
        paths_join(map->heap, &groups[kind], map->game, &graph, NULL);
        heap_release(map->heap, (void *)groups[kind].items);
    }
    return graph;
}
