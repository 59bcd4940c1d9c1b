/* Water, nodes and text files, against samples that are spelt out apart from their readers. */
#include "support.h"

#include "assets/bytes.h"
#include "world/nodes_graph.h"
#include "world/texts.h"
#include "world/water.h"
#include "world/water_cells.h"
#include "world/water_rows.h"

#define BYTES(literal) ((struct span){literal, sizeof(literal) - 1})

#define POND "10.9 20 5 0.5 0 0.1 0.2  50 20 5 0 0 0 0  10 60 7 0 0 0 0  50 60 7 0 0 0 0  3"
#define WEDGE "490 0 0 0 0 0 0  600 0 0 0 0 0 0  600 40 0 0 0 0 0  1"

/* A copy of just that size, so that a sanitizer sees any read beyond it. */
static struct span cut_to(struct span whole, size_t length)
{
    return (struct span){memcpy(heap_resize(test_heap, NULL, length, 1), whole.start, length), length};
}

START_TEST(rows_of_water_are_read_as_the_game_does)
{
    struct water water;

    ck_assert_pstr_eq(
        water_read(test_heap, span_of("\xEF\xBB\xBFprocessed\r\n; a pond\r\n" POND "\r\n\r\n" WEDGE), GAME_SA, &water)
            .why,
        NULL);
    ck_assert_uint_eq(water.shapes.count, 2);

    const struct water_shape *pond = &water.shapes.items[0];
    ck_assert(pond->box.west == 10 && pond->box.north == 60 && pond->flags == (WATER_VISIBLE | WATER_SHALLOW));
    ck_assert(pond->corners[SOUTH_WEST].flow[0] == 0.5 && pond->corners[SOUTH_WEST].waves[1] == 0.2);
    ck_assert(shape_surface(pond, (const double[2]){30, 40}).z == 6 && !shape_is_level(pond));
    ck_assert(shape_holds(&water.shapes.items[1], (const double[2]){590, 30}));
    ck_assert(!shape_holds(&water.shapes.items[1], (const double[2]){500, 30}));

    const struct water_use use = water_rows_use(test_heap, &water.shapes);
    ck_assert(use.quads == 1 && use.triangles == 1 && use.vertices == 7 && use.listed == 3);
}
END_TEST

START_TEST(a_rewritten_file_keeps_its_other_lines)
{
    const struct span before = span_of("processed\r\n" POND "\r\n; a wedge\r\n" WEDGE);
    struct buffer out = {test_heap};
    struct water water;

    water_read(test_heap, before, GAME_SA, &water);
    water.shapes.items[0] = water.shapes.items[1];
    water.shapes.items[1] = water_shape_at((struct box){0, 2, 4, 6}, 1.5, false);
    water_rows_write(before, &water.shapes, &out);
    ck_assert_str_eq(buffer_text(&out),
                     "processed\r\n; a wedge\r\n" WEDGE "\r\n"
                     "0 2 1.5 0 0 0 0    4 2 1.5 0 0 0 0    0 6 1.5 0 0 0 0    4 6 1.5 0 0 0 0    1\r\n");
}
END_TEST

/* But where a rectangle has lost its last corner, and what is left of that could be a triangle's flags. */
START_TEST(a_row_that_is_cut_short_is_damage)
{
    const struct span whole = span_of("processed\n" POND);
    struct water water;

    for (size_t length = sizeof "processed\n"; length < whole.length; length++) {
        const struct damage damage = water_read(test_heap, cut_to(whole, length), GAME_SA, &water);
        ck_assert(damage.why ? damage.line == 2 : water.shapes.items[0].lacks == NORTH_EAST);
    }
}
END_TEST

START_TEST(cells_count_columns_from_the_west)
{
    char *bytes = heap_zeroed(test_heap, 21444, 1);
    struct water_cells *cells = heap_zeroed(test_heap, 1, sizeof *cells);
    struct buffer out = {test_heap};
    struct water water;

    memcpy(bytes, "\2\0\0\0\0\0\xC0\x40\0\0\x20\x41", 12); /* two heights: 6 and 10 */
    memset(bytes + 964, 0x80, 21444 - 964);
    bytes[5060 + 3 * 128 + 5] = bytes[5060 + 4 * 128 + 5] = 1;
    ck_assert_pstr_eq(water_read(test_heap, (struct span){bytes, 21444}, GAME_VC, &water).why, NULL);
    ck_assert_uint_eq(water.shapes.count, 1);
    ck_assert_mem_eq(&water.shapes.items[0].box, (&(struct box){-2352, -1888, -2288, -1856}), sizeof(struct box));
    ck_assert(water.shapes.items[0].corners[NORTH_EAST].z == 10);

    water_cells_read(test_heap, (struct span){bytes, 21444}, cells);
    water_cells_set(cells, 2, 4, 0);
    water_cells_write(cells, &out);
    bytes[5060 + 2 * 128 + 4] = bytes[964 + 1 * 64 + 2] = 0;
    ck_assert(out.size == 21444 && memcmp(out.data, bytes, out.size) == 0);

    ck_assert_ptr_nonnull(water_read(test_heap, (struct span){bytes, 21443}, GAME_VC, &water).why);
    bytes[0] = 1;
    ck_assert_ptr_nonnull(water_read(test_heap, (struct span){bytes, 21444}, GAME_VC, &water).why);
    bytes[0] = 49;
    ck_assert_ptr_nonnull(water_read(test_heap, (struct span){bytes, 21444}, GAME_VC, &water).why);
}
END_TEST

/* Square 36 with one road: two lanes run to the first node, and one away from it. */
static struct span sample_square(void)
{
    struct buffer out = {test_heap};

    put_span(&out, BYTES("\2\0\0\0\2\0\0\0\0\0\0\0\1\0\0\0\2\0\0\0"));
    put_span(&out, BYTES("whatever\x08\0\x10\0\xF8\xFF\xFE\x7F\0\0\x24\0\0\0\x04\x01\x31\x21\x27\0"));
    put_span(&out, BYTES("\0\0\0\0\0\0\0\0\x58\0\x10\0\xF8\xFF\xFE\x7F\1\0\x24\0\1\0\0\x01\x11\0\x0F\0"));
    put_span(&out, BYTES("\x20\0\x10\0\x24\0\0\0\x9C\0\x10\x0A\2\0"));
    put_span(&out, BYTES("\x24\0\1\0\x24\0\0\0"));
    for (int spare = 0; spare < 192; spare++)
        put_u32(&out, 0xFFFF);
    put_span(&out, BYTES("\0\x90\0\x90\x0A\x0A"));
    put_zeros(&out, 192 + 2 + 192);
    return buffer_span(&out);
}

START_TEST(a_nodes_file_is_a_graph_and_comes_back)
{
    const struct span bytes = sample_square();
    struct square squares[SQUARE_COUNT] = {{0}};
    struct buffer out = {test_heap};

    ck_assert_pstr_eq(square_read(test_heap, bytes, 36, &squares[36]), NULL);
    ck_assert_pstr_eq(square_link_fault(test_heap, squares, 36), NULL);
    square_write(&squares[36], 36, &out);
    ck_assert(out.size == bytes.length && memcmp(out.data, bytes.start, out.size) == 0);

    const struct path_graph graph = paths_of_squares(test_heap, squares);
    const struct path_node *node = graph.nodes.items;
    const struct path_link *link = graph.links.items;
    ck_assert(graph.nodes.count == 2 && graph.links.count == 1);
    ck_assert(node->at[0] == 1 && node->at[2] == -1 && node->width == 0.5 && node->speed == 2 && node->is_off);
    ck_assert(node->spawn_rate == 0.5 && node->other_flags == 0x200000 && node[1].spawn_rate == 1);
    ck_assert(lanes_towards(link, 0) == 2 && lanes_towards(link, 1) == 1 && link->via[0] == 4 && link->width == 2);
    ck_assert_int_eq(link->light, LIGHT_SECOND_PHASE);

    squares[36].links.items[0].target.number = 2;
    ck_assert_ptr_nonnull(square_link_fault(test_heap, squares, 36));
    ck_assert_ptr_nonnull(square_read(test_heap, bytes, 35, &squares[35]));
    for (size_t length = 0; length < bytes.length; length++)
        ck_assert_ptr_nonnull(square_read(test_heap, cut_to(bytes, length), 36, &squares[36]));
}
END_TEST

START_TEST(each_games_texts_are_found)
{
    /* The hash is that of DAM. The second has a mission's table too. */
    const struct span samples[] = {
        BYTES("TKEY\x0C\0\0\0\2\0\0\0DAM\0\0\0\0\0TDAT\x08\0\0\0\0\0H\0i\0\0\0"),
        BYTES("TABL\x18\0\0\0MAIN\0\0\0\0\x20\0\0\0JOB\0\0\0\0\0\x30\0\0\0TKEY\0\0\0\0TDAT\0\0\0\0"
              "JOB\0\0\0\0\0TKEY\x0C\0\0\0\0\0\0\0DAM\0\0\0\0\0TDAT\6\0\0\0H\0i\0\0\0"),
        BYTES("\4\0\x08\0TABL\x0C\0\0\0MAIN\0\0\0\0\x18\0\0\0TKEY\x08\0\0\0\0\0\0\0\x98\x40\x22\x96TDAT\3\0\0\0Hi\0")};
    struct texts texts = {0};

    ck_assert_pstr_eq(gxt_read(test_heap, samples[_i], &texts).why, NULL);
    ck_assert_pstr_eq(texts_find(test_heap, &texts, "Dam"), "Hi");
    ck_assert(!texts_have(&texts, "DAMS"));
    for (size_t length = 0; length < samples[_i].length; length++)
        ck_assert_ptr_nonnull(gxt_read(test_heap, cut_to(samples[_i], length), &(struct texts){0}).why);
}
END_TEST

START_TEST(an_fxt_line_ends_at_a_hash)
{
    struct texts texts = {0};

    fxt_read(test_heap,
             span_of("\xEF\xBB\xBF"
                     "dam The Dam # big\r\n# BAY no\nPIER\tOld Pier\nBARE\nDAM Later"),
             &texts);
    ck_assert_pstr_eq(texts_find(test_heap, &texts, "DAM"), "The Dam");
    ck_assert_pstr_eq(texts_find(test_heap, &texts, "PIER"), "Old Pier");
    ck_assert(!texts_have(&texts, "BAY") && !texts_have(&texts, "BARE"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rows_of_water_are_read_as_the_game_does);
    tcase_add_test(tests, a_rewritten_file_keeps_its_other_lines);
    tcase_add_test(tests, a_row_that_is_cut_short_is_damage);
    tcase_add_test(tests, cells_count_columns_from_the_west);
    tcase_add_test(tests, a_nodes_file_is_a_graph_and_comes_back);
    tcase_add_loop_test(tests, each_games_texts_are_found, 0, 3);
    tcase_add_test(tests, an_fxt_line_ends_at_a_hash);
}
