/*
 * In each square, the new car nodes follow the old ones, which keep their numbers since roadblox.dat names them. The
 * old pedestrian nodes move up behind those, and the new ones come last.
 */
#include "traffic/squares.h"

enum { SHARED_COMPONENT = UINT8_MAX, LONGEST_LINK = UINT8_MAX };

/* What the graph adds to a square. */
struct addition {
    size_t cars, peds, points, links;
};

struct merger {
    struct heap *heap;
    const struct path_graph *graph;
    struct square *squares;
    struct node_links links;
    struct addition added[SQUARE_COUNT];
    struct address *addresses; /* of each node */
    uint16_t *points;          /* of each link, as a stored link has it */
};

static int16_t in_steps(double value)
{
    return (int16_t)lround(value * NODE_STEPS);
}

static const char *check_values(const struct merger *merger)
{
    const struct path_graph *graph = merger->graph;

    for (uint32_t node = 0; node < graph->nodes.count; node++)
        if (links_at(&merger->links, node) > STORED_LINK_COUNT)
            return arena_format(merger->heap, "the node at %.0f, %.0f has over %d links",
                                graph->nodes.items[node].at[0], graph->nodes.items[node].at[1], STORED_LINK_COUNT);
    FOR_EACH_ITEM (const struct path_link *, link, graph->links)
        if (!is_for_peds(graph, link) &&
            ((unsigned)link->lanes[0] > MOST_LANES || (unsigned)link->lanes[1] > MOST_LANES))
            return arena_format(merger->heap, "the road at %.0f, %.0f has %d and %d lanes, but can have 0 to %d",
                                link->via[0], link->via[1], link->lanes[0], link->lanes[1], MOST_LANES);
    return path_out_of_reach(merger->heap, graph);
}

static uint16_t square_of(const double at[2])
{
    const double stored[2] = {(double)in_steps(at[0]) / NODE_STEPS, (double)in_steps(at[1]) / NODE_STEPS};

    return square_at(stored);
}

/* Every node has a link, so a square with room for the links has numbers for the nodes. */
static const char *number_nodes(struct merger *merger)
{
    const struct path_graph *graph = merger->graph;

    for (int is_ped = 0; is_ped < 2; is_ped++) {
        for (uint32_t node = 0; node < graph->nodes.count; node++) {
            if ((graph->nodes.items[node].traveller == ON_FOOT) != is_ped)
                continue;
            const uint16_t number = square_of(graph->nodes.items[node].at);
            const struct square *square = &merger->squares[number];
            struct addition *added = &merger->added[number];
            const size_t own =
                is_ped ? square->nodes.count + added->cars + added->peds++ : square->cars + added->cars++;
            merger->addresses[node] = (struct address){number, (uint16_t)own};
            added->links += links_at(&merger->links, node);
            if (square->links.count + added->links > SQUARE_LINKS || own >= SQUARE_NODES)
                return arena_format(merger->heap, "square %u would have over %d links", (unsigned)number, SQUARE_LINKS);
        }
    }
    return NULL;
}

/* A lane point may lie in the file of its own position, or of either end. Gives how many find no room. */
static size_t number_points(struct merger *merger, uint16_t *full)
{
    const struct path_graph *graph = merger->graph;
    size_t homeless = 0;

    for (size_t i = 0; i < graph->links.count; i++) {
        const struct path_link *link = &graph->links.items[i];
        if (is_for_peds(graph, link))
            continue;
        const uint16_t homes[] = {square_of(link->via), merger->addresses[link->nodes[0]].square,
                                  merger->addresses[link->nodes[1]].square};
        const uint16_t *home = homes;
        while (home < homes + COUNT_OF(homes) &&
               merger->squares[*home].points.count + merger->added[*home].points >= points_allowed(*home))
            home++;
        if (home < homes + COUNT_OF(homes))
            merger->points[i] = (uint16_t)((size_t)*home * SQUARE_POINTS + merger->squares[*home].points.count +
                                           merger->added[*home].points++);
        else if (homeless++ == 0)
            *full = homes[0];
    }
    return homeless;
}

static const char *make_plan(struct merger *merger)
{
    const char *why = check_values(merger);
    uint16_t full = 0;

    why = why ? why : number_nodes(merger);

    const size_t homeless = why ? 0 : number_points(merger, &full);
    if (homeless > 0)
        return arena_format(merger->heap, "square %u is full, at %zu road links, and %zu find no room", (unsigned)full,
                            points_allowed(full), homeless);
    return why;
}

/* As the game stores the two, so that it finds the same length and direction. */
static void stored_span(const struct path_graph *graph, uint32_t from, uint32_t to, double span[3])
{
    for (int axis = 0; axis < 3; axis++)
        span[axis] = (double)(in_steps(graph->nodes.items[to].at[axis]) - in_steps(graph->nodes.items[from].at[axis])) /
                     NODE_STEPS;
}

static uint8_t stored_width(double width)
{
    return (uint8_t)fmin(UINT8_MAX, width * NODE_STEPS);
}

static struct lane_point point_of(const struct merger *merger, const struct path_link *link)
{
    const struct address *addresses = merger->addresses;
    const uint32_t low = link->nodes[address_is_lower(addresses[link->nodes[1]], addresses[link->nodes[0]])];
    const uint32_t high = other_end(link, low);
    /* Cars stop on their way into the junction. */
    const bool stops_towards = link->light && links_at(&merger->links, low) >= links_at(&merger->links, high);
    const int lanes = lanes_towards(link, low) | lanes_towards(link, high) << LANES_AWAY_SHIFT;
    struct lane_point point = {{in_steps(link->via[0]), in_steps(link->via[1])},
                               addresses[low],
                               {DIRECTION_STEPS, 0},
                               stored_width(link->width),
                               (uint8_t)(lanes | (stops_towards ? LANES_STOP_TOWARDS : 0)),
                               (uint16_t)link->light};
    double span[3];

    stored_span(merger->graph, high, low, span);
    for (int axis = 0; axis < 2 && hypot(span[0], span[1]) > 0; axis++)
        point.direction[axis] = (int8_t)(span[axis] / hypot(span[0], span[1]) * DIRECTION_STEPS);
    return point;
}

static struct stored_link link_from(const struct merger *merger, uint32_t node, uint32_t number)
{
    const struct path_link *link = &merger->graph->links.items[number];
    const int crossing = link->is_crossing ? CROSSES_ROAD | (link->light ? CROSSES_AT_LIGHT : 0) : 0;
    double span[3];

    stored_span(merger->graph, node, other_end(link, node), span);
    return (struct stored_link){merger->addresses[other_end(link, node)], merger->points[number],
                                (uint8_t)fmax(1, fmin(LONGEST_LINK, hypot(hypot(span[0], span[1]), span[2]))),
                                (uint8_t)crossing};
}

/* The car nodes that go when those with fewer than two links are taken away, again and again. */
static bool *find_dead_ends(const struct merger *merger)
{
    const struct path_graph *graph = merger->graph;
    bool *is_dead = heap_zeroed(merger->heap, graph->nodes.count + 1, sizeof *is_dead);
    uint32_t *lost = heap_zeroed(merger->heap, graph->nodes.count + 1, sizeof *lost);

    for (uint32_t first = 0; first < graph->nodes.count; first++) {
        for (uint32_t node = first; graph->nodes.items[node].traveller != ON_FOOT && !is_dead[node] &&
                                    links_at(&merger->links, node) - lost[node] < 2;) {
            const uint32_t dying = node;
            is_dead[dying] = true;
            for (uint32_t i = merger->links.firsts[dying]; i < merger->links.firsts[dying + 1]; i++) {
                const uint32_t other = other_end(&graph->links.items[merger->links.items[i]], dying);
                lost[other]++;
                node = is_dead[other] ? node : other;
            }
        }
    }
    heap_release(merger->heap, lost);
    return is_dead;
}

/* Each connected part takes a number that the squares do not use. Cars and pedestrians count apart. */
static uint8_t *number_components(const struct merger *merger)
{
    const struct path_graph *graph = merger->graph;
    uint32_t *parts = path_components(merger->heap, graph, &merger->links);
    uint8_t *of_part = heap_zeroed(merger->heap, graph->nodes.count + 1, 1);
    uint8_t *of_node = heap_zeroed(merger->heap, graph->nodes.count + 1, 1);
    bool is_taken[2][SHARED_COMPONENT + 1] = {{false}};
    uint8_t next[2] = {1, 1};

    for (const struct square *square = merger->squares; square < merger->squares + SQUARE_COUNT; square++)
        for (size_t i = 0; i < square->nodes.count; i++)
            is_taken[i >= square->cars][square->nodes.items[i].component] = true;
    for (size_t node = 0; node < graph->nodes.count; node++) {
        const bool is_ped = graph->nodes.items[node].traveller == ON_FOOT;
        if (of_part[parts[node]] == 0) {
            while (next[is_ped] < SHARED_COMPONENT && is_taken[is_ped][next[is_ped]])
                next[is_ped]++;
            is_taken[is_ped][next[is_ped]] = true;
            of_part[parts[node]] = next[is_ped];
        }
        of_node[node] = of_part[parts[node]];
    }
    heap_release(merger->heap, parts);
    heap_release(merger->heap, of_part);
    return of_node;
}

static uint32_t flags_of(const struct path_graph *graph, const struct path_node *node, int usual_speed)
{
    const int speed = graph->has_traits || node->traveller == ON_FOOT ? node->speed : usual_speed;

    return node->other_flags | (uint32_t)speed << STORED_SPEED_SHIFT |
           (uint32_t)(node->spawn_rate * SPAWN_STEPS) << STORED_SPAWN_SHIFT |
           (node->is_off ? STORED_OFF | STORED_OFF_AT_START : 0U) | (node->traveller == BY_BOAT ? STORED_BOAT : 0U) |
           (node->allows_roadblock && graph->has_traits ? STORED_ROADBLOCK : 0U);
}

/* True if any of the square's links leads to a pedestrian node that moves up. */
static bool mend_links(const struct merger *merger, const struct square *square)
{
    bool changes = false;

    FOR_EACH_ITEM (struct stored_link *, link, square->links) {
        const size_t far = link->target.square;
        if (far < SQUARE_COUNT && merger->added[far].cars > 0 && link->target.number >= merger->squares[far].cars) {
            link->target.number = (uint16_t)(link->target.number + merger->added[far].cars);
            changes = true;
        }
    }
    return changes;
}

/* The new nodes and points are still blank. */
static void make_room(struct heap *heap, struct square *square, const struct addition *added)
{
    const size_t peds = square->nodes.count - square->cars;

    for (size_t i = 0; i < added->cars + added->peds; i++)
        LIST_PUSH(heap, square->nodes, (struct stored_node){.flags = 0});
    for (size_t i = 0; i < added->points; i++)
        LIST_PUSH(heap, square->points, (struct lane_point){.lanes = 0});
    if (added->cars > 0)
        memmove(square->nodes.items + square->cars + added->cars, square->nodes.items + square->cars,
                peds * sizeof *square->nodes.items);
    square->cars += added->cars;
    square->is_there = true;
}

static void store_nodes(const struct merger *merger, int usual_speed)
{
    const struct path_graph *graph = merger->graph;
    uint8_t *components = number_components(merger);
    bool *is_dead_end = find_dead_ends(merger);

    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const struct path_node *node = &graph->nodes.items[i];
        struct square *square = &merger->squares[merger->addresses[i].square];
        square->nodes.items[merger->addresses[i].number] =
            (struct stored_node){.at = {in_steps(node->at[0]), in_steps(node->at[1]), in_steps(node->at[2])},
                                 .first_link = (uint16_t)square->links.count,
                                 .width = stored_width(node->width),
                                 .component = components[i],
                                 .flags = flags_of(graph, node, usual_speed) | links_at(&merger->links, i) |
                                          (is_dead_end[i] ? STORED_DEAD_END : 0U)};
        for (uint32_t slot = merger->links.firsts[i]; slot < merger->links.firsts[i + 1]; slot++)
            LIST_PUSH(merger->heap, square->links, link_from(merger, i, merger->links.items[slot]));
    }
    heap_release(merger->heap, components);
    heap_release(merger->heap, is_dead_end);
}

/* The links follow each other in the order of their nodes. */
static void sort_links(struct heap *heap, struct square *square)
{
    struct square sorted = {.is_there = true};

    FOR_EACH_ITEM (struct stored_node *, node, square->nodes) {
        const size_t first = node->first_link;
        node->first_link = (uint16_t)sorted.links.count;
        for (size_t slot = first; slot < first + link_count(node); slot++)
            LIST_PUSH(heap, sorted.links, square->links.items[slot]);
    }
    heap_release(heap, square->links.items);
    square->links = sorted.links;
}

static void merge(const struct merger *merger, int usual_speed, bool changes[SQUARE_COUNT])
{
    const struct path_graph *graph = merger->graph;

    for (size_t number = 0; number < SQUARE_COUNT; number++)
        changes[number] = mend_links(merger, &merger->squares[number]) || merger->added[number].links > 0 ||
                          merger->added[number].points > 0;
    for (size_t number = 0; number < SQUARE_COUNT; number++)
        if (changes[number])
            make_room(merger->heap, &merger->squares[number], &merger->added[number]);
    store_nodes(merger, usual_speed);
    for (size_t i = 0; i < graph->links.count; i++)
        if (!is_for_peds(graph, &graph->links.items[i]))
            merger->squares[merger->points[i] / SQUARE_POINTS].points.items[merger->points[i] % SQUARE_POINTS] =
                point_of(merger, &graph->links.items[i]);
    for (size_t number = 0; number < SQUARE_COUNT; number++)
        if (merger->added[number].links > 0)
            sort_links(merger->heap, &merger->squares[number]);
}

const char *squares_add_paths(struct heap *heap, const struct path_graph *graph, int usual_speed,
                              struct square squares[SQUARE_COUNT], bool changes[SQUARE_COUNT])
{
    struct merger merger = {heap,
                            graph,
                            squares,
                            node_links_of(heap, graph),
                            .addresses = heap_zeroed(heap, graph->nodes.count + 1, sizeof *merger.addresses),
                            .points = heap_zeroed(heap, graph->links.count + 1, sizeof *merger.points)};
    const char *why = make_plan(&merger);

    if (!why)
        merge(&merger, usual_speed, changes);
    node_links_release(heap, &merger.links);
    heap_release(heap, merger.addresses);
    heap_release(heap, merger.points);
    return why;
}
