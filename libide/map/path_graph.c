#include "map/path_graph.h"

#include <math.h>

/* An end without a partner so far. Two in one cell would have joined, so a cell holds at most one. */
struct waiting_end {
    const struct path_end *end;
    size_t node;
    size_t order;
};

struct builder {
    struct heap *heap;
    struct path_graph graph;
    struct hash waiting; /* by cell */
    size_t spots;
};

int64_t path_cell(const double at[3], int dx, int dy)
{
    const double reach = 1 << 24;

    return ((int64_t)floor(fmax(-reach, fmin(reach, at[0]))) + dx) * (INT64_C(1) << 26) +
           (int64_t)floor(fmax(-reach, fmin(reach, at[1]))) + dy;
}

/* The nearest by the larger of the two distances; height is ignored. */
static struct waiting_end *partner_of(const struct builder *builder, const struct path_end *end)
{
    struct waiting_end *best = NULL;
    double reach = 1;

    for (int cell = 0; cell < 9; cell++) {
        struct waiting_end *other = hash_get_number(&builder->waiting, path_cell(end->at, cell % 3 - 1, cell / 3 - 1));
        if (!other || !other->end)
            continue;
        const double gap = fmax(fabs(other->end->at[0] - end->at[0]), fabs(other->end->at[1] - end->at[1]));
        if (gap < reach || (best && gap == reach && other->order < best->order)) {
            best = other;
            reach = gap;
        }
    }
    return best;
}

static void add_end(struct builder *builder, const struct path_end *end, size_t group)
{
    const size_t node = builder->graph.first_nodes[group] + (size_t)end->node;
    struct waiting_end *other = partner_of(builder, end);

    if (!other) {
        other = arena_take(builder->heap, sizeof *other);
        *other = (struct waiting_end){end, node, builder->spots++};
        *hash_slot_number(builder->heap, &builder->waiting, path_cell(end->at, 0, 0)) = other;
        return;
    }

    /* The earlier end gives the lanes, unless only the later is one-way. */
    const int *earlier = other->end->lanes;
    const bool later_wins = earlier[0] && earlier[1] && !(end->lanes[0] && end->lanes[1]);
    const struct path_link link = {{other->node < node ? other->node : node, other->node < node ? node : other->node},
                                   {later_wins ? end->lanes[1] : earlier[0], later_wins ? end->lanes[0] : earlier[1]},
                                   true,
                                   true,
                                   group};
    LIST_PUSH(builder->heap, builder->graph.links, link);
    other->end = NULL;
}

static void add_group(struct builder *builder, const struct path_group *group, size_t number)
{
    const size_t first = builder->graph.first_nodes[number];

    for (int b = 0; b < group->node_count; b++)
        for (int a = 0; a < b; a++)
            if (group->nodes[a].next == b || group->nodes[b].next == a)
                LIST_PUSH(builder->heap, builder->graph.links,
                          ((struct path_link){{first + (size_t)a, first + (size_t)b}, .group = number}));
    for (int i = 0; i < group->end_count; i++)
        add_end(builder, &group->ends[i], number);
    builder->graph.first_nodes[number + 1] = first + (size_t)group->node_count;
    builder->graph.spots[number] = builder->spots;
}

struct node_links {
    struct path_link *first[2];
    size_t count;
};

static void pass_lanes_on(size_t node, const struct path_link *known, struct path_link *link)
{
    const bool is_mirrored = (known->nodes[0] == node) == (link->nodes[0] == node);

    if (known->has_lanes && !link->has_lanes) {
        link->lanes[0] = known->lanes[is_mirrored];
        link->lanes[1] = known->lanes[!is_mirrored];
        link->has_lanes = true;
    }
}

/* Lanes are known only at joins, and flow on through nodes that have exactly two links. */
static void spread_lanes(struct heap *heap, const struct path_graph *graph, size_t node_count,
                         const struct game_facts *game)
{
    struct node_links *nodes = heap_zeroed(heap, node_count, sizeof *nodes);

    for (size_t i = 0; i < 2 * graph->links.count; i++) {
        struct node_links *node = &nodes[graph->links.items[i / 2].nodes[i % 2]];
        node->first[node->count++ % 2] = &graph->links.items[i / 2];
    }
    for (int pass = 0; pass < game->lane_passes; pass++) {
        for (size_t node = 0; node < node_count; node++) {
            if (nodes[node].count != 2)
                continue;
            pass_lanes_on(node, nodes[node].first[0], nodes[node].first[1]);
            pass_lanes_on(node, nodes[node].first[1], nodes[node].first[0]);
        }
    }
    for (size_t i = 0; i < graph->links.count; i++)
        if (!graph->links.items[i].has_lanes)
            graph->links.items[i].lanes[0] = graph->links.items[i].lanes[1] = game->default_lanes;
    heap_release(heap, nodes);
}

struct path_graph path_graph_build(struct heap *heap, const group_list *groups, enum game game)
{
    struct builder builder = {heap};

    builder.graph.first_nodes = heap_zeroed(heap, groups->count + 1, sizeof(size_t));
    builder.graph.spots = heap_zeroed(heap, groups->count, sizeof(size_t));
    FOR_EACH (const struct path_group *, group, *groups)
        add_group(&builder, group, group_at);
    spread_lanes(heap, &builder.graph, builder.graph.first_nodes[groups->count], &GAMES[game]);
    hash_release(heap, &builder.waiting);
    return builder.graph;
}
