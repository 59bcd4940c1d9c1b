#include "traffic/packing.h"

#include "dialects/world_facts.h"
#include "traffic/pieces.h"

/* Ends join within one unit, whatever their height. This leaves room for rounding to sixteenths. */
static const double CLEARANCE = 1.125;

/* A join that would meet another goes along its link, and then beside it. */
static const double SIDE_STEP = 1.75;
enum { STEPS_ALONG = 5, STEPS_BESIDE = 17 };

struct packer {
    struct heap *heap;
    const struct path_graph *graph;
    struct node_links links;
    struct pieces pieces;
    struct hash taken[PATH_KIND_COUNT]; /* the spots of ends, by cell */
    double (*spots)[3];                 /* of each link that is a join */
    int *slots;                         /* of each node, in its group */
    struct path_group **homes;          /* of each node */
};

/* False if another end is too near. The point must last. */
static bool take_spot(struct packer *packer, enum traveller traveller, const double at[3])
{
    struct hash *taken = &packer->taken[kind_for(traveller)];

    for (int cell = 0; cell < CELLS_AROUND; cell++) {
        const double *other = hash_get_number(taken, path_cell(at, CLEARANCE, cell));
        if (other && fabs(other[0] - at[0]) < CLEARANCE && fabs(other[1] - at[1]) < CLEARANCE)
            return false;
    }
    *hash_slot_number(packer->heap, taken, path_cell(at, CLEARANCE, OWN_CELL)) = (void *)at;
    return true;
}

/* 0, 1, -1, 2, -2 and so on. */
static int swing(int step)
{
    return step % 2 ? (step + 1) / 2 : -step / 2;
}

static bool place_join(struct packer *packer, uint32_t number)
{
    const struct path_link *link = &packer->graph->links.items[number];
    const struct path_node *a = &packer->graph->nodes.items[link->nodes[0]];
    const struct path_node *b = &packer->graph->nodes.items[link->nodes[1]];
    const double length = hypot(b->at[0] - a->at[0], b->at[1] - a->at[1]);
    const double x = SIDE_STEP * (length > 0 ? (b->at[0] - a->at[0]) / length : 1);
    const double y = SIDE_STEP * (length > 0 ? (b->at[1] - a->at[1]) / length : 0);
    double *spot = packer->spots[number];

    for (int attempt = 0; attempt < STEPS_ALONG * STEPS_BESIDE; attempt++) {
        const int along = swing(attempt % STEPS_ALONG);
        const int beside = swing(attempt / STEPS_ALONG);
        spot[0] = link->via[0] + along * x - beside * y;
        spot[1] = link->via[1] + along * y + beside * x;
        spot[2] = link->via[2];
        if (take_spot(packer, a->traveller, spot))
            return true;
    }
    return false;
}

static void avoid_loose_ends(struct packer *packer, const struct path_graph *graph)
{
    FOR_EACH_ITEM (const struct loose_end *, end, graph->loose_ends)
        *hash_slot_number(packer->heap, &packer->taken[kind_for(graph->nodes.items[end->node].traveller)],
                          path_cell(end->at, CLEARANCE, OWN_CELL)) = (void *)end->at;
}

static void add_node(struct packer *packer, struct path_group *group, uint32_t node)
{
    packer->homes[node] = group;
    packer->slots[node] = group->node_count;
    group->nodes[group->node_count++] = (struct group_node){packer->graph->nodes.items[node], -1};
}

/* Where groups lie on models, a route search takes each to be connected. Elsewhere, pieces share a group. */
static const char *add_nodes(struct packer *packer, bool shares_groups, struct packed_paths *packed)
{
    struct path_group *open[TRAVELLER_COUNT] = {NULL};
    int rows[TRAVELLER_COUNT] = {0};

    for (const struct piece *piece = packer->pieces.items; piece < packer->pieces.items + packer->graph->nodes.count;
         piece++) {
        const struct path_node *first = &packer->graph->nodes.items[piece->nodes[0]];
        const enum traveller traveller = first->traveller;
        if (piece->count == 0)
            continue;
        if (piece->rows > PATH_NODES)
            return arena_format(packer->heap, "the node at %.0f, %.0f has more links than a group has rows",
                                first->at[0], first->at[1]);
        if (!shares_groups || !open[traveller] || rows[traveller] + piece->rows > PATH_NODES) {
            open[traveller] = group_new(packer->heap, PATH_NODES, PATH_NODES);
            rows[traveller] = 0;
            LIST_PUSH(packer->heap, packed->groups[kind_for(traveller)], open[traveller]);
        }
        rows[traveller] += piece->rows;
        for (int i = 0; i < piece->count; i++)
            add_node(packer, open[traveller], piece->nodes[i]);
    }
    return NULL;
}

/* In the order of their nodes: of two ends that join, the game takes the earlier for that of the lower node. */
static void add_end(const struct packer *packer, struct loose_end end)
{
    struct path_group *group = packer->homes[end.node];
    int at = group->end_count++;

    end.node = (uint32_t)packer->slots[end.node];
    for (; at > 0 && group->ends[at - 1].end.node > end.node; at--)
        group->ends[at] = group->ends[at - 1];
    group->ends[at] = (struct group_end){end};
}

static void add_link(const struct packer *packer, uint32_t number)
{
    const struct path_link *link = &packer->graph->links.items[number];
    const double *spot = packer->spots[number];

    for (int i = 0; i < 2; i++) {
        const uint32_t node = link->nodes[i];
        struct group_node *row = &packer->homes[node]->nodes[packer->slots[node]];
        if (!packer->pieces.is_inner[number]) {
            add_end(packer, (struct loose_end){
                                {spot[0], spot[1], spot[2]}, node, {link->lanes[i], link->lanes[!i]}, link->width});
        } else if (packer->pieces.named[node] == number) {
            row->next = packer->slots[link->nodes[!i]];
            row->is_crossing = link->is_crossing;
        }
    }
}

/* A loose end may still join the target's. One that would now join another of the map's is left out. */
static const char *add_links(struct packer *packer, const struct path_graph *installed, struct packed_paths *packed)
{
    const struct path_graph *graph = packer->graph;

    FOR_EACH_ITEM (const struct loose_end *, end, graph->loose_ends)
        if (take_spot(packer, graph->nodes.items[end->node].traveller, end->at))
            add_end(packer, *end);
    avoid_loose_ends(packer, installed);
    for (uint32_t number = 0; number < graph->links.count; number++) {
        const struct path_link *link = &graph->links.items[number];
        if (!packer->pieces.is_inner[number] && !place_join(packer, number))
            return arena_format(packer->heap, "so many links pass %.0f, %.0f that the game would mix them up",
                                link->via[0], link->via[1]);
        packed->lost_crossings += link->is_crossing && !packer->pieces.is_inner[number];
        add_link(packer, number);
    }
    return NULL;
}

struct packed_paths paths_pack(struct heap *heap, const struct path_graph *graph, const struct path_graph *installed,
                               enum game game)
{
    struct packed_paths packed = {NULL};
    struct packer packer = {heap,
                            graph,
                            node_links_of(heap, graph),
                            .spots = heap_zeroed(heap, graph->links.count + 1, sizeof *packer.spots),
                            .slots = heap_zeroed(heap, graph->nodes.count + 1, sizeof *packer.slots),
                            .homes = heap_zeroed(heap, graph->nodes.count + 1, sizeof *packer.homes)};

    packer.pieces = pieces_of(heap, graph, &packer.links);
    packed.refusal = add_nodes(&packer, WORLD_FACTS[game].path_form == PATHS_IN_WORLD, &packed);
    if (!packed.refusal)
        packed.refusal = add_links(&packer, installed, &packed);
    for (enum path_kind kind = PATHS_FOR_CARS; kind < PATH_KIND_COUNT; kind++)
        hash_release(heap, &packer.taken[kind]);
    pieces_release(heap, &packer.pieces);
    node_links_release(heap, &packer.links);
    heap_release(heap, (void *)packer.spots);
    heap_release(heap, packer.slots);
    heap_release(heap, (void *)packer.homes);
    return packed;
}
