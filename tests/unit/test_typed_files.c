/* Files as people type them read like clean ones, with a warning wherever the game itself would stumble. */
#include "support.h"

static const struct {
    const char *name;
    const char *warning; /* NULL if the game reads it well */
} FORMS[] = {
    {"bom", "misread-file"},
    {"capitals", "misread-keyword"},
    {"clean", NULL},
    {"code_page", NULL},
    {"comments", NULL},
    {"cr", "misread-file"},
    {"dos_end_mark", NULL},
    {"missing_commas", NULL},
    {"missing_end", "missing-end"},
    {"mixed_line_ends", "misread-file"},
    {"respelled", "misread-value"},
    {"stray_end", NULL},
    {"tabs", NULL},
    {"trailing_commas", NULL},
    {"utf16be", "misread-file"},
    {"utf16le", "misread-file"},
};

START_TEST(it_gives_the_records_of_the_clean_file)
{
    const ide_map *map = read_path("vc", TEXT("tests/fixtures/typed/%s.ide", FORMS[_i].name));

    assert_same_text(
        records_text(map),
        "objs: id=3001 model=bc_hut01 txd=beach draw_distance=100 flags=4 \n"
        "objs: id=3002 model=bc_hut02 txd=beach draw_distance=20 draw_distance_2=70.5 \n"
        "tobj: id=3003 model=bc_neon txd=beach draw_distance=0.7 flags=4294967295 time_on=20 time_off=6 \n",
        FORMS[_i].name);
    if (FORMS[_i].warning)
        ck_assert_msg(find_diagnostic(map, FORMS[_i].warning), "%s: %s", FORMS[_i].name, diagnostics_text(map));
    else
        assert_same_text(diagnostics_text(map), "", FORMS[_i].name);
}
END_TEST

START_TEST(an_unreadable_row_is_reported_with_its_cause_and_the_rest_is_read)
{
    static const char *const CAUSES[] = {"decimal comma", "QNAN", "empty", "4"};
    ide_map *map = read_path("vc", "tests/fixtures/broken/rows.ipl");

    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        const ide_diagnostic *diagnostic = ide_diagnostic_at(map, i);
        ck_assert_msg(diagnostic && ide_diagnostic_line(diagnostic) == i + 2 &&
                          strstr(ide_diagnostic_message(diagnostic), CAUSES[i]),
                      "line %zu should mention %s\n%s", i + 2, CAUSES[i], diagnostics_text(map));
    }
    ck_assert_str_eq(ide_get_text(record_at(map, "inst", 0), "model"), "bc_hut02");
}
END_TEST

START_TEST(other_data_is_refused_by_name)
{
    static const char PICTURE[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    ide_map *map = new_map("vc");

    ASSERT_OK(map, ide_add_bytes(map, "picture.ipl", PICTURE, sizeof PICTURE));
    ASSERT_STATUS(map, ide_read(map), IDE_BAD_DATA);
    ck_assert_ptr_nonnull(find_diagnostic(map, "not-map-data"));
    ck_assert_str_eq(ide_diagnostic_file(find_diagnostic(map, "not-map-data")), "picture.ipl");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_gives_the_records_of_the_clean_file, 0, COUNT_OF(FORMS));
    tcase_add_test(tests, an_unreadable_row_is_reported_with_its_cause_and_the_rest_is_read);
    tcase_add_test(tests, other_data_is_refused_by_name);
}
