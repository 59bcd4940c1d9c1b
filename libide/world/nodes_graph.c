#include "world/nodes_graph.h"

enum {
    KNOWN_FLAGS = STORED_LINK_COUNT | STORED_DEAD_END | STORED_OFF | STORED_ROADBLOCK | STORED_BOAT |
                  STORED_OFF_AT_START | STORED_SPEED | STORED_SPAWN,
    LIGHT_BITS = 3
};

struct graph_reader {
    struct heap *heap;
    const struct square *squares;
    uint32_t firsts[SQUARE_COUNT]; /* the number of each square's first node in the graph */
    struct path_graph graph;
};

static struct path_node node_of(const struct stored_node *stored, bool is_for_cars)
{
    const uint32_t flags = stored->flags;
    const enum traveller driver = flags & STORED_BOAT ? BY_BOAT : BY_CAR;
    /* The middle of its step, so that the rate survives being cut to one again. */
    const double spawn_rate = (((flags & STORED_SPAWN) >> STORED_SPAWN_SHIFT) + 0.5) / SPAWN_STEPS;
    struct path_node node = {.traveller = is_for_cars ? driver : ON_FOOT,
                             .speed = (int)((flags & STORED_SPEED) >> STORED_SPEED_SHIFT),
                             .width = (double)stored->width / NODE_STEPS,
                             .spawn_rate = fmin(1, spawn_rate),
                             .is_off = flags & STORED_OFF,
                             .allows_roadblock = flags & STORED_ROADBLOCK,
                             .other_flags = flags & ~(uint32_t)KNOWN_FLAGS};

    for (int axis = 0; axis < 3; axis++)
        node.at[axis] = (double)stored->at[axis] / NODE_STEPS;
    return node;
}

/* The link's first node has the lower address. Without its lane point, it has a lane each way. */
static void read_lanes(const struct square squares[SQUARE_COUNT], const struct stored_link *stored,
                       struct path_link *link)
{
    const struct square *holder = &squares[stored->point / SQUARE_POINTS];

    link->lanes[0] = link->lanes[1] = 1;
    if (stored->point % SQUARE_POINTS >= holder->points.count)
        return;

    const struct lane_point *point = &holder->points.items[stored->point % SQUARE_POINTS];
    link->lanes[0] = point->lanes & MOST_LANES;
    link->lanes[1] = point->lanes >> LANES_AWAY_SHIFT & MOST_LANES;
    link->width = (double)point->width / NODE_STEPS;
    link->light = point->light & LIGHT_BITS ? LIGHT_FIRST_PHASE + (point->light & 1 ? 0 : 1) : NO_LIGHT;
    for (int axis = 0; axis < 2; axis++)
        link->via[axis] = (double)point->at[axis] / NODE_STEPS;
}

static bool links_to(const struct square *square, size_t number, struct address target)
{
    const struct stored_node *node = &square->nodes.items[number];

    for (size_t slot = node->first_link; slot < node->first_link + link_count(node); slot++)
        if (square->links.items[slot].target.square == target.square &&
            square->links.items[slot].target.number == target.number)
            return true;
    return false;
}

/* A link is read from its lower end, unless only the other has it. */
static void read_link(struct graph_reader *reader, struct address own, const struct stored_link *stored)
{
    const struct address target = stored->target;
    const struct square *far = target.square < SQUARE_COUNT ? &reader->squares[target.square] : NULL;
    const bool is_for_cars = own.number < reader->squares[own.square].cars;
    const bool is_lower = address_is_lower(own, target);

    if (!far || target.number >= far->nodes.count || (target.number < far->cars) != is_for_cars ||
        (!is_lower && links_to(far, target.number, own)))
        return;

    const uint32_t ends[2] = {reader->firsts[own.square] + own.number, reader->firsts[target.square] + target.number};
    struct path_link link = path_link_between(&reader->graph, ends[!is_lower], ends[is_lower]);
    if (is_for_cars) {
        read_lanes(reader->squares, stored, &link);
    } else {
        link.is_crossing = stored->crossing & CROSSES_ROAD;
        link.light = stored->crossing & CROSSES_AT_LIGHT ? LIGHT_FIRST_PHASE : NO_LIGHT;
    }
    LIST_PUSH(reader->heap, reader->graph.links, link);
}

struct path_graph paths_of_squares(struct heap *heap, const struct square squares[SQUARE_COUNT])
{
    struct graph_reader reader = {heap, squares, .graph = {.has_traits = true}};

    for (size_t number = 0; number < SQUARE_COUNT; number++) {
        reader.firsts[number] = (uint32_t)reader.graph.nodes.count;
        for (size_t i = 0; i < squares[number].nodes.count; i++)
            LIST_PUSH(heap, reader.graph.nodes, node_of(&squares[number].nodes.items[i], i < squares[number].cars));
    }
    for (size_t number = 0; number < SQUARE_COUNT; number++) {
        for (size_t i = 0; i < squares[number].nodes.count; i++) {
            const struct stored_node *node = &squares[number].nodes.items[i];
            for (size_t slot = node->first_link; slot < node->first_link + link_count(node); slot++)
                read_link(&reader, (struct address){(uint16_t)number, (uint16_t)i}, &squares[number].links.items[slot]);
        }
    }
    return reader.graph;
}
