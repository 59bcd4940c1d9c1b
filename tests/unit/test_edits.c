/* Seeded properties of the edits and of diff. Each placement has its own z, by which it is recognised afterwards. */
#include "support.h"

#include <math.h>

enum {
    SEEDS = 60,
    ROWS = 90,
    TOWNS = 2,
    PARENT_ROWS = 25,
    STREAM_ROWS = 10,
    TOWN_ROWS = ROWS / TOWNS,
    MODELS = 5,
    NONE = -1
};

struct placed {
    int model, x, y, lod;
    bool is_lod;
};

struct world_plan {
    struct placed rows[ROWS];
    const char *game;
};

static const char *row_text(const struct world_plan *plan, int row)
{
    const struct placed *placed = &plan->rows[row];
    const int index = placed->lod == NONE ? NONE : placed->lod % TOWN_ROWS;

    if (strcmp(plan->game, "iv") == 0)
        return TEXT("%d, %d, %d, 0, 0, 0, 1, model%d, 384, %d, -1, -1\n", placed->x, placed->y, row, placed->model,
                    index);
    return TEXT("%d, model%d, 0, %d, %d, %d, 0, 0, 0, 1, %d\n", 700 + placed->model, placed->model, placed->x,
                placed->y, row, index);
}

/* Two towns, each a parent and two streams. LODs are shared and chained, and may follow or precede their objects. */
static const char *write_world(struct world_plan *plan, const char *game)
{
    const bool has_ids = strcmp(game, "iv") != 0;
    struct buffer text = {.heap = test_heap};
    ide_map *map = new_map(game);

    *plan = (struct world_plan){.game = game};
    for (int row = 0; row < ROWS; row++) {
        const int within = row % TOWN_ROWS;
        const int lod = random_between(-PARENT_ROWS, PARENT_ROWS - 1);
        /* Only to a lower rank, so that no links form a ring. */
        const bool is_linked = lod >= 0 && (within >= PARENT_ROWS || lod % 3 < within % 3);
        plan->rows[row] =
            (struct placed){random_between(0, MODELS - 1), random_between(-99, 99), random_between(-99, 99),
                            is_linked ? row - within + lod : NONE, plan->rows[row].is_lod};
        if (is_linked)
            plan->rows[plan->rows[row].lod].is_lod = true;
        buffer_add_text(&text, row_text(plan, row));
        if (within + 1 < PARENT_ROWS || (within + 1 - PARENT_ROWS) % STREAM_ROWS != 0)
            continue;
        const char *stream = within < PARENT_ROWS ? "" : TEXT("_stream%d", (within - PARENT_ROWS) / STREAM_ROWS);
        add_text(map, TEXT("town%d%s.%s", row / TOWN_ROWS, stream, has_ids ? "ipl" : "opl"),
                 TEXT("inst\n%send\n", buffer_finish(&text)));
    }
    for (int model = 0; model < MODELS; model++)
        buffer_add_text(&text, has_ids
                                   ? TEXT("%d, model%d, town, 100, 0\n", 700 + model, model)
                                   : TEXT("model%d, town, 100, 0, 0, -1, -1, -1, 1, 1, 1, 0, 0, 0, 2, null\n", model));
    add_text(map, "town.ide", TEXT("objs\n%send\n", buffer_text(&text)));
    ASSERT_OK(map, ide_read(map));
    ASSERT_OK(map, ide_write(map, random_between(0, 1) ? NULL : has_ids ? "binary" : "wpl", scratch_path("in/")));
    return scratch_path("in");
}

static bool set_sometimes(ide_map *map, const char *option, const char *value)
{
    const bool is_set = random_between(0, 1) == 0;

    if (is_set)
        ASSERT_OK(map, ide_set_option(map, option, value));
    return is_set;
}

/* Sets a random selection, and marks the rows that it should keep. */
static void choose_rows(ide_map *map, const struct world_plan *plan, bool stays[ROWS])
{
    const int edge = random_between(-20, 60);
    const bool has_area = set_sometimes(map, "area", TEXT("%d,99,-99,-99", edge));
    const bool has_only = set_sometimes(map, "only", "MODEL1");
    const bool has_drop = set_sometimes(map, "drop", "m*2");

    if (has_only)
        ASSERT_OK(map, ide_set_option(map, "only", "?odel3"));
    for (int row = 0; row < ROWS; row++) {
        const struct placed *object = &plan->rows[row];
        if (object->is_lod || (has_area && object->x > edge) || (has_only && object->model % 2 == 0))
            continue;
        for (int at = row; at != NONE && !(has_drop && plan->rows[at].model == 2); at = plan->rows[at].lod)
            stays[at] = true;
    }
}

START_TEST(every_edit_keeps_the_links_between_the_rows_that_remain)
{
    struct world_plan plan;
    bool stays[ROWS] = {false};
    const char *game = _i % 3 ? "sa" : "iv";

    seed_random((uint64_t)_i);
    ide_map *map = read_path(game, write_world(&plan, game));
    choose_rows(map, &plan, stays);
    set_sometimes(map, "replace", "model0=model4");
    set_sometimes(map, "rotate", TEXT("%d,5,7", random_between(-400, 400)));
    set_sometimes(map, "move", "3,-4,0");
    set_sometimes(map, "merge", NULL);
    set_sometimes(map, "split", "auto");
    ASSERT_OK(map, ide_set_option(map, "limit", "inst_per_ipl=8"));
    ASSERT_OK(map, ide_port(map, NULL));
    ASSERT_OK(map, ide_write(map, NULL, scratch_path("out/")));

    ide_map *result = read_path(game, scratch_path("out"));
    bool is_seen[ROWS] = {false};
    for (const ide_record *record = ide_first(result, "inst"); record; record = ide_next(result, record)) {
        const int row = (int)ide_get_number(record, "z");
        const int lod = plan.rows[row].lod;
        ck_assert(!is_seen[row]);
        is_seen[row] = true;
        ck_assert_int_eq(ide_get_lod(record) ? (int)ide_get_number(ide_get_lod(record), "z")
                                             : (int)ide_get_number(record, "lod"),
                         lod != NONE && stays[lod] ? lod : NONE);
    }
    ck_assert_mem_eq(is_seen, stays, sizeof stays);
}
END_TEST

START_TEST(a_split_leaves_no_text_file_too_large)
{
    struct world_plan plan;
    const int most = 9 + _i % 15;

    seed_random((uint64_t)_i);
    ide_map *map = read_path("sa", write_world(&plan, "sa"));
    ASSERT_OK(map, ide_set_option(map, "split", TEXT("%d", most)));
    if (ide_port(map, NULL) != IDE_OK) {
        ck_assert_ptr_nonnull(find_diagnostic(map, "cannot-split"));
        return;
    }
    FOR_EACH (const struct file *, file, map->map.files)
        ck_assert(file->medium == MEDIUM_BINARY || file->records[S_INST].count <= (size_t)most);
    ck_assert_uint_eq(map_count(&map->map, S_INST), ROWS);
}
END_TEST

static bool keep(void *context, const char *data, size_t size)
{
    buffer_add(context, data, size);
    return true;
}

static const char *diff_text(ide_map *old, ide_map *new)
{
    struct buffer text = {.heap = test_heap};

    ide_set_sink(new, keep, &text);
    ASSERT_OK(new, ide_diff(old, new, "text", NULL));
    ide_set_sink(new, discard, NULL);
    return buffer_finish(&text);
}

START_TEST(rearranged_files_are_no_change_and_a_move_is_one_for_each_row)
{
    struct world_plan plan;
    const char *game = _i % 3 ? "sa" : "iv";

    seed_random((uint64_t)_i);
    const char *path = write_world(&plan, game);
    ide_map *old = read_path(game, path);
    ide_map *new = read_path(game, path);
    ASSERT_OK(new, ide_set_option(new, _i % 2 ? "merge" : "split", _i % 2 ? NULL : "24"));
    ASSERT_OK(new, ide_port(new, NULL));
    ck_assert_str_eq(diff_text(old, new), "No changes.\n");
    ck_assert_str_eq(diff_text(new, new), "No changes.\n");
    ASSERT_OK(new, ide_set_option(new, "move", "0.25,0,0"));
    ASSERT_OK(new, ide_port(new, NULL));
    ck_assert(name_ends(diff_text(old, new), "\n90 changed, 0 added, 0 removed.\n"));
    ck_assert_ptr_null(strstr(diff_text(old, new), "lod"));
}
END_TEST

static void turn(ide_map *map, const char *how)
{
    ASSERT_OK(map, ide_set_option(map, "rotate", how));
    ASSERT_OK(map, ide_port(map, NULL));
}

START_TEST(four_quarter_turns_are_no_change)
{
    const struct fixture fixture = fixture_at(_i);
    ide_map *old = read_path(fixture.game, fixture.path);
    ide_map *new = read_path(fixture.game, fixture.path);

    for (int quarter = 0; quarter < 4; quarter++)
        turn(new, "90,120.5,-33");
    ck_assert_ptr_null(find_diagnostic(new, "box-enlarged"));
    ck_assert_str_eq(diff_text(old, new), "No changes.\n");
}
END_TEST

static bool shows_tilt(const ide_map *map, const ide_record *record)
{
    const float x = (float)ide_get_number(record, "rot_x");
    const float y = (float)ide_get_number(record, "rot_y");

    return fabsf(x) > 0.05F || fabsf(y) > 0.05F || (ide_has_flag(map, record, "KEEP_TILT") && x != 0 && y != 0);
}

START_TEST(a_turn_neither_hides_a_tilt_nor_shows_one)
{
    static const char *const TILTS[] = {"0", "0.02", "-0.049", "0.049", "0.06", "-0.3"};
    struct buffer rows = {.heap = test_heap};

    for (size_t i = 0; i < 2 * COUNT_OF(TILTS) * COUNT_OF(TILTS); i++)
        buffer_format(&rows, "700, hut, %d, 0, 0, 0, %s, %s, 0, 0.99, -1\n", i % 2 ? 512 : 0,
                      TILTS[i / 2 % COUNT_OF(TILTS)], TILTS[i / 2 / COUNT_OF(TILTS)]);
    ide_map *old = read_text("sa", "a.ipl", TEXT("inst\n%send\n", buffer_text(&rows)));
    ide_map *new = read_text("sa", "a.ipl", TEXT("inst\n%send\n", buffer_text(&rows)));
    turn(new, TEXT("%d", _i * 15));
    for (size_t i = 0; i < map_count(&old->map, S_INST); i++)
        ck_assert_msg(shows_tilt(old, record_at(old, "inst", i)) == shows_tilt(new, record_at(new, "inst", i)),
                      "row %zu", i);
}
END_TEST

START_TEST(the_library_reads_and_sets_angles)
{
    ide_map *map = read_text("sa", "a.ipl", "inst\n700, hut, 0, 1, 2, 3, 0, 0, -0.7071068, 0.7071068, -1\nend\n");
    ide_record *hut = record_at(map, "inst", 0);

    ck_assert(ide_get_number(hut, "angle_z") == 90 && ide_get_number(hut, "angle_x") == 0);
    ASSERT_OK(map, ide_set_number(map, hut, "angle_z", 90));
    ck_assert(ide_get_number(hut, "rot_w") == 0.7071068);
    ASSERT_OK(map, ide_set_number(map, hut, "angle_x", 30));
    ck_assert(ide_get_number(hut, "angle_z") == 90 && ide_get_number(hut, "angle_x") == 30);
    ASSERT_OK(map, ide_set_number(map, hut, "angle_z", 0));
    ck_assert_ptr_nonnull(strstr(exported(map, NULL).start, "3, -0.258819045, 0, 0, 0.965925826, -1"));
    ASSERT_STATUS(map, ide_set_number(map, hut, "angle_y", (double)NAN), IDE_BAD_DATA);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_edit_keeps_the_links_between_the_rows_that_remain, 0, 2 * SEEDS);
    tcase_add_loop_test(tests, a_split_leaves_no_text_file_too_large, 0, SEEDS / 2);
    tcase_add_loop_test(tests, rearranged_files_are_no_change_and_a_move_is_one_for_each_row, 0, SEEDS / 5);
    tcase_add_loop_test(tests, four_quarter_turns_are_no_change, 0, fixture_count());
    tcase_add_loop_test(tests, a_turn_neither_hides_a_tilt_nor_shows_one, 0, 24);
    tcase_add_test(tests, the_library_reads_and_sets_angles);
}
