/* The public C functions, as a program would use them. */
#include "support.h"

#include <math.h>

static const char DEFINITIONS[] =
    "objs\r\n5001,\tbarn,  hills, 150.00, 4 # red\r\n5002, lod_barn, hills, 800, 0\r\nend\r\n";
static const char PLACEMENTS[] = "inst\n"
                                 "7, bin, 0, 9, 9, 9, 0, 0, 0, 1, -1\n"
                                 "5001, barn, 0, 1, 2, 3, 0, 0, 0, 1, 2\n"
                                 "5002, lod_barn, 0, 1, 2, 3, 0, 0, 0, 1, -1\n"
                                 "end\n";

static ide_map *definitions(void)
{
    return read_text("sa", "hills.ide", DEFINITIONS);
}

static ide_map *placements(void)
{
    return read_text("sa", "hills.ipl", PLACEMENTS);
}

static void assert_holds(ide_map *map, const char *text)
{
    const char *written = exported(map, NULL).start;

    ck_assert_msg(strstr(written, text), "no \"%s\" in\n%s", text, written);
}

START_TEST(fields_are_read_by_name)
{
    ide_map *map = definitions();
    const ide_record *barn = ide_first(map, "objs");

    ck_assert_str_eq(ide_game(map), "sa");
    ck_assert_str_eq(ide_record_file(barn), "hills.ide");
    ck_assert_str_eq(ide_get_text(barn, "txd"), "hills");
    ck_assert_double_eq(ide_get_number(barn, "draw_distance"), 150);
    ck_assert(ide_has_flag(map, barn, "DRAW_LAST") && !ide_has_flag(map, barn, "IS_TREE"));
    ck_assert_double_nan(ide_get_number(barn, "draw_distance_2"));
    ck_assert_double_nan(ide_get_number(barn, "model"));
    ck_assert_ptr_null(ide_get_text(barn, "id"));
    ck_assert_ptr_null(ide_next(map, ide_next(map, barn)));
    ck_assert_ptr_null(ide_first(map, "tobj"));
}
END_TEST

START_TEST(an_edit_changes_only_its_token)
{
    ide_map *map = definitions();

    ASSERT_OK(map, ide_set_text(map, ide_first(map, "objs"), "txd", "farm"));
    ASSERT_OK(map, ide_set_flag(map, ide_first(map, "objs"), "IS_TREE", true));
    ck_assert_str_eq(exported(map, NULL).start,
                     "objs\r\n5001,\tbarn,  farm, 150.00, 8196 # red\r\n5002, lod_barn, hills, 800, 0\r\nend\r\n");
}
END_TEST

START_TEST(a_short_distance_gets_the_mesh_count_that_sa_needs)
{
    ide_map *map = definitions();

    ASSERT_OK(map, ide_set_number(map, record_at(map, "objs", 1), "draw_distance", 3));
    assert_holds(map, "5002, lod_barn, hills, 1, 3, 0\r\n");
}
END_TEST

START_TEST(a_value_that_the_game_cannot_hold_changes_nothing)
{
    static const char *const NAMES[] = {"two words", "a,b", "a#b", "a\nb", ""};
    ide_map *map = definitions();
    ide_record *barn = ide_first(map, "objs");

    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        ASSERT_STATUS(map, ide_set_text(map, barn, "model", NAMES[i]), IDE_BAD_DATA);
    ASSERT_STATUS(map, ide_set_number(map, barn, "id", 1.5), IDE_BAD_DATA);
    ASSERT_STATUS(map, ide_set_number(map, barn, "id", 1e10), IDE_BAD_DATA);
    ASSERT_STATUS(map, ide_set_number(map, barn, "draw_distance", (double)NAN), IDE_BAD_DATA);
    ASSERT_STATUS(map, ide_set_number(map, barn, "draw_distance", 1e300), IDE_BAD_DATA);
    ASSERT_STATUS(map, ide_set_number(map, barn, "model", 1), IDE_BAD_DATA);
    ASSERT_STATUS(map, ide_set_number(map, barn, "height", 1), IDE_BAD_DATA);
    ASSERT_STATUS(map, ide_set_flag(map, barn, "IS_SUBWAY", true), IDE_BAD_DATA);
    ck_assert_str_eq(exported(map, NULL).start, DEFINITIONS);
}
END_TEST

START_TEST(links_follow_their_rows)
{
    ide_map *map = placements();
    ide_record *bin = record_at(map, "inst", 0);
    ide_record *barn = record_at(map, "inst", 1);

    ck_assert_ptr_eq(ide_get_lod(barn), record_at(map, "inst", 2));
    ASSERT_OK(map, ide_remove_record(map, bin));
    ck_assert_ptr_eq(ide_next(map, bin), barn);
    assert_holds(map, "inst\n5001, barn, 0, 1, 2, 3, 0, 0, 0, 1, 1\n");
    ASSERT_OK(map, ide_set_lod(map, barn, NULL));
    assert_holds(map, "inst\n5001, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1\n");
}
END_TEST

START_TEST(a_removed_lod_fails_the_write_until_it_is_unlinked)
{
    ide_map *map = placements();
    const char *path = scratch_path("hills.ipl");

    ASSERT_OK(map, ide_remove_record(map, record_at(map, "inst", 2)));
    ASSERT_STATUS(map, ide_write(map, NULL, path), IDE_BAD_DATA);
    ck_assert(find_diagnostic(map, "bad-link") && !path_exists(path));
    ASSERT_OK(map, ide_set_lod(map, record_at(map, "inst", 1), NULL));
    ASSERT_OK(map, ide_write(map, NULL, path));
    ck_assert(path_exists(path));
}
END_TEST

START_TEST(rows_are_added_to_old_and_new_sections_and_files)
{
    ide_map *map = placements();
    ide_record *added = ide_add_record(map, "hills.ipl", "inst", "5001, barn, 0, 4, 5, 6, 0, 0, 0, 1, -1");

    ck_assert_ptr_nonnull(added);
    ASSERT_OK(map, ide_set_lod(map, added, record_at(map, "inst", 2)));
    ck_assert_ptr_nonnull(ide_add_record(map, "hills.ipl", "pick", "18, 1, 2, 3"));
    ck_assert_ptr_null(ide_add_record(map, "hills.ipl", "inst", "5001, barn"));
    assert_holds(map, "5001, barn, 0, 4, 5, 6, 0, 0, 0, 1, 2\nend\npick\n18, 1, 2, 3\nend\n");

    ck_assert_ptr_null(ide_add_record(map, "../outside.ipl", "pick", "18, 1, 2, 3"));
    ide_record *far = ide_add_record(map, "far.ipl", "inst", "5001, barn, 0, 7, 8, 9, 0, 0, 0, 1, -1");
    ck_assert_str_eq(ide_file_path(map, 1), "far.ipl");
    ck_assert_ptr_null(ide_file_path(map, 2));
    ASSERT_STATUS(map, ide_set_lod(map, far, added), IDE_BAD_DATA);
}
END_TEST

START_TEST(bad_usage_is_a_status_with_a_reason)
{
    ide_map *map = new_map(NULL);

    ck_assert_ptr_null(ide_game(map));
    ASSERT_STATUS(map, ide_set_option(map, "stritc", NULL), IDE_BAD_USAGE);
    ck_assert_ptr_nonnull(strstr(diagnostics_text(map), "did you mean strict"));
    ASSERT_STATUS(map, ide_set_option(map, "strict", "yes"), IDE_BAD_USAGE);
    ASSERT_STATUS(map, ide_set_option(map, "from", NULL), IDE_BAD_USAGE);
    ASSERT_STATUS(map, ide_set_option(map, "move", "1,2"), IDE_BAD_USAGE);
    ASSERT_STATUS(map, ide_write(map, NULL, NULL), IDE_BAD_USAGE);
    ASSERT_STATUS(map, ide_port(map, "sa"), IDE_BAD_USAGE);
    map = definitions();
    ASSERT_STATUS(map, ide_port(map, "v"), IDE_BAD_USAGE);
    map = definitions();
    ASSERT_STATUS(map, ide_export(map, "xml", NULL), IDE_BAD_USAGE);
    ide_map_free(NULL);
}
END_TEST

START_TEST(a_map_that_failed_to_read_is_never_written)
{
    ide_map *map = new_map("sa");

    add_text(map, "hills.ide", DEFINITIONS);
    ASSERT_OK(map, ide_add_path(map, scratch_path("missing.ipl")));
    ASSERT_STATUS(map, ide_read(map), IDE_SYSTEM_ERROR);
    ASSERT_STATUS(map, ide_write(map, NULL, scratch_path("out/")), IDE_SYSTEM_ERROR);
    ck_assert(!path_exists(scratch_path("out")));
    ASSERT_OK(map, ide_write_report(map, scratch_path("report.json")));
    ck_assert_ptr_nonnull(strstr(file_bytes(scratch_path("report.json")).start, "read-failed"));
}
END_TEST

START_TEST(a_loss_points_at_its_token)
{
    ide_map *map = read_text("sa", "hills.ide", "objs\n5003, pine, hills, 120, 8192\nend\n");
    size_t length = 0;
    size_t mark = 0;
    size_t mark_length = 0;

    ck_assert_ptr_null(ide_port_summary(map));
    ASSERT_OK(map, ide_port(map, "vc"));
    ck_assert_ptr_nonnull(ide_port_summary(map));
    const ide_diagnostic *loss = find_diagnostic(map, "flag-dropped");
    ck_assert_ptr_nonnull(loss);
    ck_assert_str_eq(ide_diagnostic_severity(loss), "loss");
    ck_assert_str_eq(ide_diagnostic_file(loss), "hills.ide");
    ck_assert_uint_eq(ide_diagnostic_line(loss), 2);
    const char *row = ide_diagnostic_row(loss, &length, &mark, &mark_length);
    ck_assert_str_eq(TEXT("%.*s", (int)length, row), "5003, pine, hills, 120, 8192");
    ck_assert_str_eq(TEXT("%.*s", (int)mark_length, row + mark), "8192");

    ASSERT_OK(map, ide_set_option(map, "strict", NULL));
    ASSERT_STATUS(map, ide_write(map, NULL, scratch_path("hills.ide")), IDE_REFUSED);
    ck_assert(!path_exists(scratch_path("hills.ide")));
}
END_TEST

static bool refuse(void *context, const char *data, size_t size)
{
    (void)context;
    (void)data;
    (void)size;
    return false;
}

START_TEST(a_sink_that_refuses_fails_the_call)
{
    ide_map *map = definitions();

    ide_set_sink(map, refuse, NULL);
    ASSERT_STATUS(map, ide_write(map, NULL, NULL), IDE_SYSTEM_ERROR);
}
END_TEST

static bool cancel_at_second_file(void *context, const char *file, size_t done, size_t total)
{
    (void)context;
    (void)file;
    (void)total;
    return done < 1;
}

START_TEST(cancelling_leaves_no_output)
{
    ide_map *map = read_path("sa", "tests/fixtures/sa");

    ide_set_progress(map, cancel_at_second_file, NULL);
    ck_assert_int_ne(ide_write(map, NULL, scratch_path("out/")), IDE_OK);
    ck_assert(!path_exists(scratch_path("out")));
}
END_TEST

START_TEST(lists_name_what_options_take)
{
    static const char *const GAME_NAMES[] = {"iii", "vc", "sa", "lcs", "iv"};
    ide_map *map = new_map(NULL);

    for (size_t i = 0; i < COUNT_OF(GAME_NAMES); i++)
        ck_assert_str_eq(ide_list("games", i), GAME_NAMES[i]);
    ck_assert_ptr_null(ide_list("games", COUNT_OF(GAME_NAMES)));
    ck_assert_ptr_null(ide_list("colours", 0));
    for (size_t i = 0; ide_list("codes", i); i++)
        ASSERT_OK(map, ide_set_option(map, "allow", ide_list("codes", i)));
    for (size_t i = 0; ide_list("limits", i); i++)
        ASSERT_OK(map, ide_set_option(map, "limit", TEXT("%s=9", ide_list("limits", i))));
    ck_assert_str_eq(ide_suggest("lsc", GAME_NAMES, COUNT_OF(GAME_NAMES)), "lcs");
    ck_assert_ptr_null(ide_suggest("chinatown", GAME_NAMES, COUNT_OF(GAME_NAMES)));
    ck_assert_str_eq(ide_version(), IDE_VERSION);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, fields_are_read_by_name);
    tcase_add_test(tests, an_edit_changes_only_its_token);
    tcase_add_test(tests, a_short_distance_gets_the_mesh_count_that_sa_needs);
    tcase_add_test(tests, a_value_that_the_game_cannot_hold_changes_nothing);
    tcase_add_test(tests, links_follow_their_rows);
    tcase_add_test(tests, a_removed_lod_fails_the_write_until_it_is_unlinked);
    tcase_add_test(tests, rows_are_added_to_old_and_new_sections_and_files);
    tcase_add_test(tests, bad_usage_is_a_status_with_a_reason);
    tcase_add_test(tests, a_map_that_failed_to_read_is_never_written);
    tcase_add_test(tests, a_loss_points_at_its_token);
    tcase_add_test(tests, a_sink_that_refuses_fails_the_call);
    tcase_add_test(tests, cancelling_leaves_no_output);
    tcase_add_test(tests, lists_name_what_options_take);
}
