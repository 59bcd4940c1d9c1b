/* Every input, cut at every byte, is either refused with a reason or kept as it is. Best run under sanitizers. */
#include "support.h"

/* NULL if it is refused. */
static ide_map *read_cut(const char *game, const char *name, struct span cut)
{
    ide_map *map = new_map(game);

    ASSERT_OK(map, ide_add_bytes(map, name, cut.start, cut.length));
    const ide_status status = ide_import(map);
    ck_assert_msg(status == IDE_OK || (status <= IDE_BAD_USAGE && ide_diagnostic_at(map, 0)), "%s cut at %zu gave %d",
                  name, cut.length, (int)status);
    return status == IDE_OK ? map : NULL;
}

static void assert_bytes(ide_map *map, const char *path, struct span cut)
{
    const struct span written = exported(map, NULL);

    ck_assert_msg(written.length == cut.length && memcmp(written.start, cut.start, cut.length) == 0,
                  "%s cut at %zu came back changed", path, cut.length);
}

START_TEST(a_cut_game_file_is_kept_checked_and_ported)
{
    const struct fixture fixture = fixture_at(_i);
    const struct span whole = file_bytes(fixture.path);

    for (struct span cut = {whole.start, 0}; cut.length <= whole.length; cut.length++) {
        ide_map *map = read_cut(fixture.game, path_name(fixture.path), cut);
        if (map) {
            assert_bytes(map, fixture.path, cut);
            assert_bytes(read_text(NULL, "cut.json", exported(map, "json").start), fixture.path, cut);
            ck_assert_int_le(ide_check(map), IDE_BAD_DATA);
            ASSERT_OK(map, ide_port(map, GAMES[cut.length % GAME_COUNT].name));
            ide_set_sink(map, discard, NULL);
            ASSERT_OK(map, ide_export(map, "json", NULL));
        }
        free_maps();
    }
}
END_TEST

static const struct {
    const char *game, *path, *section;
} DOCUMENTS[] = {
    {"sa", "tests/fixtures/sa/hills.ipl", "inst"},
    {"sa", "tests/fixtures/sa/hills_stream1.ipl", "inst"},
    {"iii", "tests/fixtures/iii/docks.ide", "path"},
    {"iv", "tests/fixtures/iv/plaza.ide", "2dfx"},
};

START_TEST(cut_json_is_refused)
{
    const struct span whole = span_trim(exported(read_path(DOCUMENTS[_i].game, DOCUMENTS[_i].path), "json"));

    for (struct span cut = {whole.start, 0}; cut.start[cut.length] && strchr(cut.start + cut.length, '}');
         cut.length++) {
        ck_assert_msg(!read_cut(NULL, "cut.json", cut), "JSON cut at %zu was accepted", cut.length);
        free_maps();
    }
    ck_assert_ptr_nonnull(read_cut(NULL, "whole.json", whole));
}
END_TEST

START_TEST(a_cut_table_is_refused_or_gives_readable_rows)
{
    ide_map *source = read_path(DOCUMENTS[_i].game, DOCUMENTS[_i].path);

    ASSERT_OK(source, ide_set_option(source, "section", DOCUMENTS[_i].section));
    const struct span whole = exported(source, "csv");
    const char *name =
        TEXT("%s.%s.csv", path_name(DOCUMENTS[_i].path) + strcspn(path_name(DOCUMENTS[_i].path), ".") + 1,
             DOCUMENTS[_i].section);
    for (struct span cut = {whole.start, 0}; cut.length <= whole.length; cut.length++) {
        ide_map *map = read_cut(DOCUMENTS[_i].game, name, cut);
        ck_assert(map || cut.length < whole.length);
        if (map && ide_first(map, DOCUMENTS[_i].section)) {
            const ide_map *again = read_cut(DOCUMENTS[_i].game, ide_file_path(map, 0), exported(map, NULL));
            ck_assert_ptr_nonnull(again);
            assert_same_text(records_text(again), records_text(map), TEXT("%s cut at %zu", name, cut.length));
        }
        free_maps();
    }
}
END_TEST

static const char *const SERVER_TEXTS[][2] = {{"yard.map", "mta"}, {"race.map", "mta"}, {"yard.pwn", "pawn"}};

START_TEST(a_cut_text_of_a_server_is_refused_or_kept)
{
    const char *name = SERVER_TEXTS[_i][0];
    const struct span whole = file_bytes(TEXT("examples/multiplayer/%s", name));

    for (struct span cut = {whole.start, 0}; cut.length <= whole.length; cut.length++) {
        ide_map *map = read_cut(NULL, name, cut);
        ck_assert(map || cut.length < whole.length);
        if (map)
            assert_same_text(exported(map, SERVER_TEXTS[_i][1]).start, arena_copy(test_heap, cut.start, cut.length),
                             TEXT("%s cut at %zu", name, cut.length));
        free_maps();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_cut_game_file_is_kept_checked_and_ported, 0, fixture_count());
    tcase_add_loop_test(tests, cut_json_is_refused, 0, COUNT_OF(DOCUMENTS));
    tcase_add_loop_test(tests, a_cut_table_is_refused_or_gives_readable_rows, 0, COUNT_OF(DOCUMENTS));
    tcase_add_loop_test(tests, a_cut_text_of_a_server_is_refused_or_kept, 0, COUNT_OF(SERVER_TEXTS));
}
