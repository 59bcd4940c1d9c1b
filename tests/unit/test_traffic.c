/* A seeded graph is the same after any chain of games. */
#include "world_samples.h"

#include "map/path_groups.h"
#include "traffic/lights.h"
#include "traffic/packing.h"
#include "traffic/squares.h"
#include "world/contents.h"
#include "world/nodes_graph.h"

enum { ROUNDS = 12, CHAIN = 4, SIDE = 9, SPACING = 24 };

static const enum game LIVING[] = {GAME_III, GAME_VC, GAME_SA};

static void add_link(struct path_graph *graph, uint32_t first, uint32_t second)
{
    struct path_link link = path_link_between(graph, first, second);
    const bool is_usual = random_between(0, 3) > 0;

    link.lanes[0] = is_usual ? 2 : random_between(1, 3);
    link.lanes[1] = is_usual ? 2 : random_between(0, 3);
    /* Crossings that touch each other may not all fit one group, which is then a loss. */
    link.is_crossing = is_for_peds(graph, &link) && first % 4 == 0 && second == first + 1;
    LIST_PUSH(test_heap, graph->links, link);
}

/* Most streets of a grid. `lift` sets it over another, whose joins it then passes. */
static void add_streets(struct path_graph *graph, enum traveller traveller, double lift)
{
    const uint32_t first = (uint32_t)graph->nodes.count;
    const int density = random_between(4, 9);

    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE;
        const struct path_node node = {
            {i % SIDE * SPACING - 100 + random_between(0, 8) / 8.0, row * SPACING - 100, lift},
            traveller,
            .speed = traveller == BY_CAR ? random_between(0, 2) : 0,
            .width = random_between(0, 16) / 8.0,
            .spawn_rate = random_between(1, 2) / 2.0,
            .is_off = random_between(0, 9) == 0};
        LIST_PUSH(test_heap, graph->nodes, node);
    }
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        if (i % SIDE + 1 < SIDE && random_between(0, 9) < density)
            add_link(graph, first + i, first + i + 1);
        if (i + SIDE < SIDE * SIDE && random_between(0, 9) < density)
            add_link(graph, first + i, first + i + SIDE);
    }
}

static struct path_graph random_graph(void)
{
    struct path_graph graph = {.has_traits = true};

    add_streets(&graph, BY_CAR, 10);
    add_streets(&graph, BY_CAR, 20);
    add_streets(&graph, ON_FOOT, 11);
    path_graph_keep(test_heap, &graph, NULL, NULL);
    return graph;
}

/* Vice City's rows, written apart from the product: a group for each node, and a join of its own for each link. */
static const char *rows_of(const struct path_graph *graph)
{
    const struct node_links links = node_links_of(test_heap, graph);
    struct buffer out = {test_heap};

    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const struct path_node *node = &graph->nodes.items[i];
        buffer_format(&out, "%d, -1\n2, -1, 0, %g, %g, %g, %g, 1, 1, %d, %d, %g\n", (int)node->traveller,
                      16 * node->at[0], 16 * node->at[1], 16 * node->at[2], node->width, node->speed, node->is_off,
                      node->spawn_rate);
        for (uint32_t slot = links.firsts[i]; slot < links.firsts[i + 1]; slot++) {
            const struct path_link *link = &graph->links.items[links.items[slot]];
            const double aside = node->at[2] > 15 ? 3 : 0;
            buffer_format(&out, "1, 0, %d, %g, %g, %g, 0, %d, %d, 0, 0, 1\n", link->is_crossing,
                          16 * (link->via[0] + aside), 16 * (link->via[1] + aside), 16 * link->via[2],
                          lanes_towards(link, i), lanes_towards(link, other_end(link, i)));
        }
        for (uint32_t row = 1 + links_at(&links, i); row < PATH_NODES; row++)
            buffer_add_text(&out, "0, -1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1\n");
    }
    return TEXT("path\n%send\n", buffer_text(&out));
}

static uint32_t twin_of(const struct path_graph *graph, const struct path_node *node)
{
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const double *at = graph->nodes.items[i].at;
        if (hypot(hypot(at[0] - node->at[0], at[1] - node->at[1]), at[2] - node->at[2]) < 0.5)
            return i;
    }
    ck_abort_msg("no node is at %g, %g, %g", node->at[0], node->at[1], node->at[2]);
    return 0;
}

static const struct path_link *link_of(const struct path_graph *graph, uint32_t a, uint32_t b)
{
    FOR_EACH_ITEM (const struct path_link *, link, graph->links)
        if ((link->nodes[0] == a || link->nodes[1] == a) && other_end(link, a) == b)
            return link;
    ck_abort_msg("a link is missing at %g, %g", graph->nodes.items[a].at[0], graph->nodes.items[a].at[1]);
    return NULL;
}

static void assert_same_graph(const struct path_graph *actual, const struct path_graph *wanted, bool has_traits)
{
    ck_assert_uint_eq(actual->nodes.count, wanted->nodes.count);
    ck_assert_uint_eq(actual->links.count, wanted->links.count);
    ck_assert_uint_eq(actual->loose_ends.count, 0);
    FOR_EACH_ITEM (const struct path_link *, old, wanted->links) {
        const struct path_node *had = &wanted->nodes.items[old->nodes[0]];
        const uint32_t ends[2] = {twin_of(actual, had), twin_of(actual, &wanted->nodes.items[old->nodes[1]])};
        const struct path_node *has = &actual->nodes.items[ends[0]];
        const struct path_link *link = link_of(actual, ends[0], ends[1]);
        ck_assert(has->traveller == had->traveller && link->is_crossing == old->is_crossing);
        ck_assert(is_for_peds(wanted, old) ||
                  (lanes_towards(link, ends[0]) == old->lanes[0] && lanes_towards(link, ends[1]) == old->lanes[1]));
        ck_assert(!has_traits || (has->speed == had->speed && has->width == had->width && has->is_off == had->is_off &&
                                  fabs(has->spawn_rate - had->spawn_rate) < 0.01));
    }
}

START_TEST(a_graph_is_the_same_after_any_chain_of_games)
{
    static const struct slab LAND = {{-120, -120, 120, 120}, 7, 9};
    const char *targets[GAME_COUNT];
    enum game game = GAME_VC;
    bool has_traits = true;

    seed_random((uint64_t)_i);
    for (size_t i = 0; i < COUNT_OF(LIVING); i++)
        targets[LIVING[i]] =
            put_slabs(GAMES[LIVING[i]].name, LIVING[i], &(struct slab){{1500, 1500, 1510, 1510}}, 1, "");
    put_empty_squares("sa");

    const struct path_graph graph = random_graph();
    const char *level = put_slabs("town", game, &LAND, 1, rows_of(&graph));
    for (int step = 0; step < CHAIN; step++) {
        const enum game to = LIVING[(game + (unsigned)random_between(1, 2)) % COUNT_OF(LIVING)];
        const int degrees = random_between(0, 23) * 15;
        const double by[3] = {random_between(-200, 200), random_between(-200, 200), random_between(-5, 5)};
        const struct motion motion = motion_of(degrees, 0, 0, by);
        level = port_level(level, game, to, targets[to], TEXT("rotate %d move %g,%g,%g", degrees, by[0], by[1], by[2]),
                           TEXT("step%d", step));
        game = to;
        has_traits &= WORLD_FACTS[game].has_node_traits;
        path_graph_move(&graph, &motion);

        const struct path_graph arrived = paths_of(&read_path(GAMES[game].name, level)->map, NULL);
        assert_same_graph(&arrived, &graph, has_traits);
    }
}
END_TEST

static void assert_sound(const struct square squares[SQUARE_COUNT])
{
    for (size_t number = 0; number < SQUARE_COUNT; number++)
        ck_assert_pstr_eq(square_link_fault(test_heap, squares, number), NULL);
}

static bool is_high(const struct path_node *node, const void *wanted)
{
    return (node->at[2] > 50) == *(const bool *)wanted;
}

/* The grid lies on the corner of four squares, so links to pedestrians' nodes are mended in the neighbours too. */
START_TEST(a_second_graph_leaves_the_first_as_it_was)
{
    struct square squares[SQUARE_COUNT] = {{0}};
    bool changes[SQUARE_COUNT];
    struct path_graph graphs[2];

    seed_random((uint64_t)_i);
    for (int i = 0; i < 2; i++) {
        const struct motion motion = motion_of(0, 0, 0, (const double[3]){i * 110, 0, i * 100});
        graphs[i] = random_graph();
        path_graph_move(&graphs[i], &motion);
        ck_assert_pstr_eq(squares_add_paths(test_heap, &graphs[i], 0, squares, changes), NULL);
        assert_sound(squares);
    }
    ck_assert(changes[square_at((const double[2]){1, 1})] && !changes[0]);
    for (int i = 0; i < 2; i++) {
        struct path_graph part = paths_of_squares(test_heap, squares);
        path_graph_keep(test_heap, &part, is_high, &(bool){i == 1});
        assert_same_graph(&part, &graphs[i], true);
    }
}
END_TEST

static struct path_graph road_of(uint32_t nodes, double step)
{
    struct path_graph graph = {0};

    for (uint32_t i = 0; i < nodes; i++) {
        LIST_PUSH(test_heap, graph.nodes, ((struct path_node){{10 + i * step, 10, 5}, BY_CAR}));
        if (i > 0)
            LIST_PUSH(test_heap, graph.links, path_link_between(&graph, i - 1, i));
    }
    return graph;
}

START_TEST(what_does_not_fit_changes_no_square)
{
    struct square squares[SQUARE_COUNT] = {{0}};
    bool changes[SQUARE_COUNT] = {false};
    const size_t own = square_at((const double[2]){10, 10});
    const struct path_graph crowded = road_of(SQUARE_POINTS + 2, 0.5);
    const struct path_graph far = road_of(2, 4090);
    const struct path_graph full = road_of(SQUARE_POINTS + 1, 0.5);

    ck_assert_ptr_nonnull(strstr(squares_add_paths(test_heap, &crowded, 0, squares, changes), "is full"));
    ck_assert_ptr_nonnull(strstr(squares_add_paths(test_heap, &far, 0, squares, changes), "4096"));
    ck_assert(!changes[own] && squares[own].nodes.count == 0);
    ck_assert_pstr_eq(squares_add_paths(test_heap, &full, 0, squares, changes), NULL);
    ck_assert_uint_eq(squares[own].points.count, SQUARE_POINTS);
}
END_TEST

/* A ring of three, with a tail of two. The lamp stands by the tail's first link, with its arm across the road. */
START_TEST(dead_ends_and_lights_are_derived)
{
    struct square squares[SQUARE_COUNT] = {{0}};
    bool changes[SQUARE_COUNT];
    struct path_graph graph = road_of(5, 40);
    struct placing lamp = {{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}, {110, 4, 8}};

    graph.nodes.items[1].at[1] = 60;
    LIST_PUSH(test_heap, graph.links, path_link_between(&graph, 0, 2));
    ck_assert_uint_eq(lights_set(test_heap, &graph, &(lamp_list){&lamp, 1, 1}), 0);
    ck_assert_pstr_eq(squares_add_paths(test_heap, &graph, 1, squares, changes), NULL);

    const struct square *square = &squares[square_at(graph.nodes.items[0].at)];
    for (size_t i = 0; i < 5; i++) {
        ck_assert_int_eq((square->nodes.items[i].flags & STORED_DEAD_END) != 0, i > 2);
        ck_assert_uint_eq(square->nodes.items[i].flags & STORED_SPEED, 1 << STORED_SPEED_SHIFT);
        ck_assert_uint_eq(square->points.items[i].light, i == 2 ? LIGHT_SECOND_PHASE : NO_LIGHT);
    }
    ck_assert(square->points.items[2].lanes & LANES_STOP_TOWARDS);
    ck_assert_int_eq(square->points.items[2].direction[0], -DIRECTION_STEPS);
    ck_assert_uint_eq(lights_set(test_heap, &graph, &(lamp_list){0}), 1);
}
END_TEST

/* The four corners of a junction, each with two walkways, just fill a group. */
START_TEST(a_ring_of_crossings_stays_within_a_group)
{
    struct path_graph graph = {0};
    struct path_graph joined = {0};

    for (uint32_t i = 0; i < 12; i++) {
        const uint32_t ring = 1 + i / 4;
        LIST_PUSH(test_heap, graph.nodes,
                  ((struct path_node){{(i % 4 < 2 ? 150.0 : -150.0) * (ring > 1 ? ring : 0.1),
                                       (i % 4 % 3 ? 150.0 : -150.0) * (ring > 2 ? ring : 0.1)}}));
    }
    for (uint32_t i = 0; i < 12; i++) {
        LIST_PUSH(test_heap, graph.links, path_link_between(&graph, i, i < 4 ? (i + 1) % 4 : i % 4));
        graph.links.items[i].is_crossing = i < 4;
    }

    const struct packed_paths packed = paths_pack(test_heap, &graph, &(struct path_graph){0}, GAME_III);
    ck_assert(!packed.refusal && packed.lost_crossings == 0);
    paths_join(test_heap, &packed.groups[PATHS_FOR_PEDS], GAME_III, &joined, NULL);
    assert_same_graph(&joined, &graph, false);
}
END_TEST

static size_t links_between_ends(const char *gap)
{
    static const char *const UNUSED = "0, -1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1\n";
    struct buffer rows = {test_heap};

    for (int side = 0; side < 2; side++) {
        buffer_format(&rows, "1, -1\n2, -1, 0, %d, 0, 0, 0, 1, 1, 0, 0, 1\n1, 0, 0, %s, 0, %d, 0, 1, 1, 0, 0, 1\n",
                      side ? 160 : -160, side ? gap : "0", side * 140);
        for (int row = 2; row < PATH_NODES; row++)
            buffer_add_text(&rows, UNUSED);
    }
    return paths_of_rows(&read_text("vc", "a.ipl", TEXT("path\n%send\n", buffer_text(&rows)))->map, NULL).links.count;
}

START_TEST(ends_join_within_a_unit_at_any_height)
{
    ck_assert_uint_eq(links_between_ends("15.84"), 1);
    ck_assert_uint_eq(links_between_ends("16"), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_graph_is_the_same_after_any_chain_of_games, 0, ROUNDS);
    tcase_add_loop_test(tests, a_second_graph_leaves_the_first_as_it_was, 0, ROUNDS);
    tcase_add_test(tests, what_does_not_fit_changes_no_square);
    tcase_add_test(tests, dead_ends_and_lights_are_derived);
    tcase_add_test(tests, a_ring_of_crossings_stays_within_a_group);
    tcase_add_test(tests, ends_join_within_a_unit_at_any_height);
}
