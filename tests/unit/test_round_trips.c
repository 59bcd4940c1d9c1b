/* Every fixture through text, JSON, CSV and a workbook, with and without its source. */
#include "support.h"

static const struct route {
    const char *format;
    const char *output;
    const char *option, *value;
} ROUTES[] = {
    {"json", "plain.json"},           {"csv", "commas/"},          {"csv", "semicolons/", "csv-style", "semicolon"},
    {"json", "angles.json", "euler"}, {"csv", "angles/", "euler"}, {"xlsx", "plain.xlsx"},
    {"xlsx", "angles.xlsx", "euler"},
};

static ide_map *travel(ide_map *map, const struct route *route)
{
    if (route->option)
        ASSERT_OK(map, ide_set_option(map, route->option, route->value));
    ASSERT_OK(map, ide_export(map, route->format, scratch_path(route->output)));
    return read_path(NULL, scratch_path(route->output));
}

static void assert_same_bytes(struct span actual, const char *path, const char *route)
{
    const struct span expected = file_bytes(path);
    const char *what = TEXT("%s through %s", path, route);

    assert_same_text(actual.start, expected.start, what);
    ck_assert_msg(actual.length == expected.length && memcmp(actual.start, expected.start, actual.length) == 0,
                  "%s has other bytes", what);
}

START_TEST(a_file_comes_back_byte_for_byte)
{
    const struct fixture fixture = fixture_at(_i);

    assert_same_bytes(exported(read_path(fixture.game, fixture.path), NULL), fixture.path, "nothing");
    for (const struct route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++)
        assert_same_bytes(exported(travel(read_path(fixture.game, fixture.path), route), NULL), fixture.path,
                          route->output);
}
END_TEST

START_TEST(a_whole_map_comes_back_byte_for_byte)
{
    const char *game = GAMES[_i].name;

    for (const struct route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        ide_map *map = travel(read_path(game, TEXT("tests/fixtures/%s", game)), route);
        const char *folder = scratch_path(TEXT("back%td/", route - ROUTES));
        ASSERT_OK(map, ide_write(map, NULL, folder));
        for (int i = 0; i < fixture_count(); i++)
            if (strcmp(fixture_at(i).folder, game) == 0)
                assert_same_bytes(file_bytes(TEXT("%s%s", folder, path_name(fixture_at(i).path))), fixture_at(i).path,
                                  route->output);
    }
}
END_TEST

static void assert_values_survive(const char *game, const char *path)
{
    for (const struct route *route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        /* Without its token, a quaternion is rebuilt from the angles and differs in its last digits. */
        if (route->option && strcmp(route->option, "euler") == 0)
            continue;
        ide_map *map = read_path(game, path);
        const char *expected = records_text(map);
        const char *folder = scratch_path(TEXT("back%td/", route - ROUTES));
        ASSERT_OK(map, ide_set_option(map, "no-source", NULL));
        ide_map *imported = travel(map, route);
        ASSERT_OK(imported, ide_write(imported, NULL, folder));
        ck_assert_str_ne(expected, "");
        assert_same_text(records_text(read_path(game, folder)), expected, TEXT("%s through %s", path, route->output));
    }
}

START_TEST(a_file_keeps_its_values_without_its_source)
{
    assert_values_survive(fixture_at(_i).game, fixture_at(_i).path);
}
END_TEST

START_TEST(a_whole_map_keeps_its_values_without_its_source)
{
    assert_values_survive(GAMES[_i].name, TEXT("tests/fixtures/%s", GAMES[_i].name));
}
END_TEST

/* Otherwise a round trip could pass by copying lines. */
START_TEST(only_the_broken_fixtures_have_unparsed_rows)
{
    const struct fixture fixture = fixture_at(_i);
    const ide_map *map = read_path(fixture.game, fixture.path);
    size_t unparsed = 0;

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        FOR_EACH (const ide_record *, record, map->map.files.items[0]->records[section])
            unparsed += !record->layout || record->has_extra;
    ck_assert_msg((unparsed > 0) == (strcmp(fixture.folder, "broken") == 0), "%s\n%s", fixture.path,
                  diagnostics_text(map));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_file_comes_back_byte_for_byte, 0, fixture_count());
    tcase_add_loop_test(tests, a_whole_map_comes_back_byte_for_byte, 0, GAME_COUNT);
    tcase_add_loop_test(tests, a_file_keeps_its_values_without_its_source, 0, fixture_count());
    tcase_add_loop_test(tests, a_whole_map_keeps_its_values_without_its_source, 0, GAME_COUNT);
    tcase_add_loop_test(tests, only_the_broken_fixtures_have_unparsed_rows, 0, fixture_count());
}
