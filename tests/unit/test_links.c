/* Seeded properties of LOD links. Each placement has its own x, by which it is recognised afterwards. */
#include "support.h"

enum { SEEDS = 20, ROWS = 40, PARENT_ROWS = 30, NO_LOD = -1 };

struct link_plan {
    int lod[ROWS];
    bool is_lod[ROWS];
    bool deleted[ROWS];
};

/* The rows past PARENT_ROWS go to a stream. Links point both ways, and may be shared or chained. */
static ide_map *random_map(struct link_plan *plan)
{
    struct buffer parent = {.heap = test_heap};
    struct buffer stream = {.heap = test_heap};
    ide_map *map = new_map("sa");

    *plan = (struct link_plan){0};
    for (int row = 0; row < ROWS; row++) {
        struct buffer *file = row < PARENT_ROWS ? &parent : &stream;
        const int lod = random_between(-PARENT_ROWS, PARENT_ROWS - 1);
        plan->lod[row] = lod < 0 || lod == row ? NO_LOD : lod;
        if (plan->lod[row] != NO_LOD)
            plan->is_lod[lod] = true;
        buffer_add_text(file, random_between(0, 9) == 0 ? "end\n# More\ninst\n\n" : "");
        buffer_format(file, "%d, model%d, 0, %d, 0, 0, 0, 0, 0, 1, %d\n", 700 + row % 3, row % 3, row, plan->lod[row]);
    }
    for (int row = 0; row < ROWS; row++)
        plan->deleted[row] = !plan->is_lod[row] && random_between(0, 2) == 0;
    add_text(map, "town.ipl", TEXT("inst\n%send\n", buffer_text(&parent)));
    add_text(map, "town_stream0.ipl", TEXT("inst\n%send\n", buffer_text(&stream)));
    ASSERT_OK(map, ide_read(map));
    return map;
}

static void assert_links(ide_map *edited, const struct link_plan *plan)
{
    size_t kept = 0;

    ASSERT_OK(edited, ide_write(edited, NULL, scratch_path("out/")));
    ide_map *map = read_path("sa", scratch_path("out"));
    for (const ide_record *record = ide_first(map, "inst"); record; record = ide_next(map, record)) {
        const int row = (int)ide_get_number(record, "x");
        ck_assert(!plan->deleted[row]);
        ck_assert_int_eq(ide_get_lod(record) ? (int)ide_get_number(ide_get_lod(record), "x") : NO_LOD, plan->lod[row]);
    }
    for (int row = 0; row < ROWS; row++)
        kept += !plan->deleted[row];
    ck_assert_uint_eq(map_count(&map->map, S_INST), kept);
}

/* Shuffles and deletes the lines that hold the rows, which follow each other, as a user would in an editor. */
static const char *rearranged(const char *text, const struct link_plan *plan, const char *separator)
{
    struct span rest = span_of(text);
    struct buffer rows = {.heap = test_heap};
    const char *first = NULL;
    const char *kept[ROWS];
    struct span line = {0};
    int count = 0;

    for (int row = 0; row < ROWS;) {
        ck_assert(span_next(&rest, "\r\n", &line));
        char *copy = arena_copy(test_heap, line.start, line.length);
        if (!strstr(copy, ".ipl"))
            continue;
        first = first ? first : line.start;
        if (separator[0] == ',' && copy[line.length - 1] == ',')
            copy[line.length - 1] = '\0';
        if (!plan->deleted[row++]) {
            const int place = random_between(0, count);
            kept[count++] = copy;
            kept[count - 1] = kept[place];
            kept[place] = copy;
        }
    }
    for (int i = 0; i < count; i++)
        buffer_add_item(&rows, separator, kept[i]);
    return TEXT("%.*s%s%s", (int)(first - text), text, buffer_text(&rows), span_end(line));
}

START_TEST(shuffled_and_deleted_rows_keep_their_links)
{
    struct link_plan plan;

    seed_random((uint64_t)_i);
    ide_map *map = random_map(&plan);
    if (_i % 2 == 0)
        ASSERT_OK(map, ide_set_option(map, "no-source", NULL));
    assert_links(read_text(NULL, "town.json", rearranged(exported(map, "json").start, &plan, ",\n")), &plan);
    assert_links(read_text("sa", "ipl.inst.csv", rearranged(exported(map, "csv").start, &plan, "\n")), &plan);
}
END_TEST

START_TEST(rows_removed_through_the_api_leave_the_links_intact)
{
    struct link_plan plan;

    seed_random((uint64_t)_i);
    ide_map *map = random_map(&plan);
    for (ide_record *record = ide_first(map, "inst"); record; record = ide_next(map, record))
        if (plan.deleted[(int)ide_get_number(record, "x")])
            ASSERT_OK(map, ide_remove_record(map, record));
    assert_links(map, &plan);
}
END_TEST

/* Links that the names express, with each LOD a little off its object and the rows in any order. */
static ide_map *paired_map(void)
{
    int position[ROWS] = {0};
    const char *rows[ROWS];
    struct buffer text = {.heap = test_heap};
    ide_map *map = new_map("sa");

    for (int row = 0; row < ROWS; row++) {
        const int other = random_between(0, row);
        position[row] = position[other];
        position[other] = row;
    }
    for (int row = 0; row < ROWS; row += 2) {
        const int model = random_between(0, 1);
        rows[position[row]] =
            TEXT("%d, tw_house%d, 0, %d, 0, 0, 0, 0, 0, 1, %d\n", 700 + model, model, row * 10, position[row + 1]);
        rows[position[row + 1]] =
            TEXT("%d, LODhouse%d, 0, %d, %d, 0, 0, 0, 0, 1, -1\n", 702 + model, model, row * 10, random_between(-5, 5));
    }
    for (int row = 0; row < ROWS; row++)
        buffer_add_text(&text, rows[row]);
    add_text(map, "town.ide",
             "objs\n700, tw_house0, town, 100, 0\n701, tw_house1, town, 100, 0\n"
             "702, LODhouse0, town, 900, 0\n703, LODhouse1, town, 900, 0\nend\n");
    add_text(map, "town.ipl", TEXT("inst\n%send\n", buffer_text(&text)));
    ASSERT_OK(map, ide_read(map));
    return map;
}

START_TEST(links_come_back_from_any_other_game)
{
    static const char *const OTHERS[] = {"iii", "vc", "lcs", "iv"};
    const char *other = OTHERS[(size_t)_i % COUNT_OF(OTHERS)];
    size_t links = 0;

    seed_random((uint64_t)_i);
    ide_map *map = paired_map();
    ASSERT_OK(map, ide_port(map, other));
    ck_assert_ptr_null(find_diagnostic(map, "lod-dropped"));
    ASSERT_OK(map, ide_write(map, NULL, scratch_path("there/")));
    map = read_path(other, scratch_path("there/load.txt"));
    ASSERT_OK(map, ide_port(map, "sa"));
    ASSERT_OK(map, ide_write(map, NULL, scratch_path("back/")));
    map = read_path("sa", scratch_path("back/load.txt"));
    for (const ide_record *record = ide_first(map, "inst"); record; record = ide_next(map, record)) {
        const ide_record *lod = ide_get_lod(record);
        ck_assert(!lod == name_starts(ide_get_text(record, "model"), "LOD"));
        if (lod) {
            ck_assert_double_eq(ide_get_number(lod, "x"), ide_get_number(record, "x"));
            links++;
        }
    }
    ck_assert_uint_eq(links, ROWS / 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, shuffled_and_deleted_rows_keep_their_links, 0, SEEDS);
    tcase_add_loop_test(tests, rows_removed_through_the_api_leave_the_links_intact, 0, SEEDS);
    tcase_add_loop_test(tests, links_come_back_from_any_other_game, 0, SEEDS);
}
