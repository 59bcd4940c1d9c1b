/*
 * Every node starts as a piece, and pieces unite over their links while the rows fit. An inner link saves two rows,
 * and only it can be a crossing; but it cannot state lanes, and inherits them through nodes with exactly two links.
 */
#include "traffic/pieces.h"

struct divider {
    const struct path_graph *graph;
    const struct node_links *links;
    struct pieces pieces;
    uint32_t *piece_of; /* each node */
    bool *must_join;    /* of each link */
};

/* The link that takes over the lanes of this one at the node, or NO_LINK if the node passes none on. */
static uint32_t heir_at(const struct divider *divider, uint32_t link, uint32_t node)
{
    const uint32_t *pair = &divider->links->items[divider->links->firsts[node]];

    return links_at(divider->links, node) == 2 ? pair[pair[0] == link] : NO_LINK;
}

static bool lanes_go_on(const struct path_link *a, const struct path_link *b, uint32_t node)
{
    return lanes_towards(a, node) == lanes_towards(b, other_end(b, node)) &&
           lanes_towards(b, node) == lanes_towards(a, other_end(a, node));
}

/* Marks the links of the road that goes on from this one. True if any of them is a join. */
static bool follow_road(const struct divider *divider, uint32_t first, bool *is_seen)
{
    bool has_join = divider->must_join[first];

    is_seen[first] = true;
    for (int end = 0; end < 2; end++) {
        uint32_t node = divider->graph->links.items[first].nodes[end];
        for (uint32_t link = heir_at(divider, first, node); link != NO_LINK && !is_seen[link];
             link = heir_at(divider, link, node)) {
            is_seen[link] = true;
            has_join |= divider->must_join[link];
            node = other_end(&divider->graph->links.items[link], node);
        }
    }
    return has_join;
}

/* Lanes must be stated on both sides of a change, and once between any two junctions. */
static void choose_joins(struct heap *heap, const struct divider *divider)
{
    const struct path_graph *graph = divider->graph;
    const struct path_link *links = graph->links.items;
    bool *is_seen = heap_zeroed(heap, graph->links.count + 1, sizeof *is_seen);

    for (uint32_t link = 0; link < graph->links.count; link++) {
        for (int end = 0; end < 2 && !is_for_peds(graph, &links[link]); end++) {
            const uint32_t heir = heir_at(divider, link, links[link].nodes[end]);
            divider->must_join[link] |=
                heir != NO_LINK && !lanes_go_on(&links[link], &links[heir], links[link].nodes[end]);
        }
        divider->must_join[link] |=
            graph->nodes.items[links[link].nodes[0]].traveller != graph->nodes.items[links[link].nodes[1]].traveller;
    }
    for (uint32_t link = 0; link < graph->links.count; link++)
        if (!is_seen[link] && !is_for_peds(graph, &links[link]) && !follow_road(divider, link, is_seen))
            divider->must_join[link] = true;
    heap_release(heap, is_seen);
}

/* Frees the node's `next` by turning round the chain of names that starts there. False if the chain is a circle. */
static bool free_name(const struct divider *divider, uint32_t start)
{
    uint32_t *named = divider->pieces.named;
    uint32_t node = start;

    for (int steps = 0; named[node] != NO_LINK; steps++) {
        if (steps == PATH_NODES)
            return false;
        node = other_end(&divider->graph->links.items[named[node]], node);
    }
    node = start;
    for (uint32_t carried = NO_LINK;;) {
        const uint32_t link = named[node];
        named[node] = carried;
        if (link == NO_LINK)
            return true;
        carried = link;
        node = other_end(&divider->graph->links.items[link], node);
    }
}

/* The piece holds both ends, and has fewer inner links than nodes; so one of the two can name the other. */
static void make_inner(const struct divider *divider, struct piece *piece, uint32_t link)
{
    const uint32_t *ends = divider->graph->links.items[link].nodes;

    if (free_name(divider, ends[0]))
        divider->pieces.named[ends[0]] = link;
    else if (free_name(divider, ends[1]))
        divider->pieces.named[ends[1]] = link;
    divider->pieces.is_inner[link] = true;
    piece->inner++;
    piece->rows -= 2;
}

static struct piece *piece_at(const struct divider *divider, uint32_t link, int end)
{
    return &divider->pieces.items[divider->piece_of[divider->graph->links.items[link].nodes[end]]];
}

/* False, with both unchanged, if the two would not fit one group after saving so many rows. */
static bool unite(const struct divider *divider, struct piece *a, struct piece *b, int saved)
{
    const struct path_node *nodes = divider->graph->nodes.items;
    const struct box box = box_around(a->box, b->box);
    struct piece *kept = a < b ? a : b;
    struct piece *gone = a < b ? b : a;

    if (a->rows + b->rows - saved > PATH_NODES || fmax(box_width(box), box_height(box)) > PIECE_UNITS ||
        nodes[a->nodes[0]].traveller != nodes[b->nodes[0]].traveller)
        return false;
    for (int i = 0; i < gone->count; i++) {
        divider->piece_of[gone->nodes[i]] = (uint32_t)(kept - divider->pieces.items);
        kept->nodes[kept->count++] = gone->nodes[i];
    }
    kept->rows += gone->rows;
    kept->inner += gone->inner;
    kept->box = box;
    gone->count = 0;
    return true;
}

/* Another link between the same two pieces that could be inner, a crossing if there is one; or NO_LINK. */
static uint32_t second_link(const struct divider *divider, uint32_t first)
{
    const struct piece *a = piece_at(divider, first, 0);
    const struct piece *b = piece_at(divider, first, 1);
    uint32_t found = NO_LINK;

    for (const uint32_t *node = a->nodes; node < a->nodes + a->count && a->rows <= PATH_NODES; node++) {
        for (uint32_t i = divider->links->firsts[*node]; i < divider->links->firsts[*node + 1]; i++) {
            const uint32_t link = divider->links->items[i];
            const struct path_link *other = &divider->graph->links.items[link];
            if (link != first && !divider->must_join[link] && (found == NO_LINK || other->is_crossing) &&
                &divider->pieces.items[divider->piece_of[other_end(other, *node)]] == b)
                found = link;
        }
    }
    return found;
}

/* Each node names one other, so a piece can hold one ring of inner links. */
static void try_inner(const struct divider *divider, uint32_t link)
{
    struct piece *a = piece_at(divider, link, 0);
    struct piece *b = piece_at(divider, link, 1);
    const int spare = a == b ? a->count - a->inner : a->count - a->inner + b->count - b->inner;

    if (divider->must_join[link] || divider->pieces.is_inner[link] || spare == 0)
        return;

    const uint32_t second = a != b && spare > 1 ? second_link(divider, link) : NO_LINK;
    if (a != b && !unite(divider, a, b, second == NO_LINK ? 2 : 4))
        return;
    make_inner(divider, piece_at(divider, link, 0), link);
    if (second != NO_LINK)
        make_inner(divider, piece_at(divider, link, 0), second);
}

static void start_pieces(const struct divider *divider)
{
    const struct path_graph *graph = divider->graph;

    for (uint32_t node = 0; node < graph->nodes.count; node++) {
        divider->pieces.items[node] =
            (struct piece){{node}, 1, 1 + (int)links_at(divider->links, node), 0, box_at(graph->nodes.items[node].at)};
        divider->pieces.named[node] = NO_LINK;
        divider->piece_of[node] = node;
    }
    FOR_EACH_ITEM (const struct loose_end *, end, graph->loose_ends)
        divider->pieces.items[end->node].rows++;
}

struct pieces pieces_of(struct heap *heap, const struct path_graph *graph, const struct node_links *links)
{
    const size_t nodes = graph->nodes.count + 1;
    const struct divider divider = {graph,
                                    links,
                                    {heap_zeroed(heap, nodes, sizeof(struct piece)),
                                     heap_zeroed(heap, nodes, sizeof(uint32_t)),
                                     heap_zeroed(heap, graph->links.count + 1, sizeof(bool))},
                                    heap_zeroed(heap, nodes, sizeof(uint32_t)),
                                    heap_zeroed(heap, graph->links.count + 1, sizeof(bool))};

    start_pieces(&divider);
    choose_joins(heap, &divider);
    for (uint32_t link = 0; link < graph->links.count; link++)
        if (graph->links.items[link].is_crossing)
            try_inner(&divider, link);
    for (uint32_t link = 0; link < graph->links.count; link++)
        try_inner(&divider, link);
    for (uint32_t link = 0; link < graph->links.count; link++)
        if (piece_at(&divider, link, 0) != piece_at(&divider, link, 1))
            unite(&divider, piece_at(&divider, link, 0), piece_at(&divider, link, 1), 0);
    heap_release(heap, divider.piece_of);
    heap_release(heap, divider.must_join);
    return divider.pieces;
}

void pieces_release(struct heap *heap, const struct pieces *pieces)
{
    heap_release(heap, pieces->items);
    heap_release(heap, pieces->named);
    heap_release(heap, pieces->is_inner);
}
