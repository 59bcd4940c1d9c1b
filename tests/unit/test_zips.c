/* A zip is a folder: through each way in, in any order of reading, and however it is damaged. */
#include "zip_samples.h"

#include "io/zip.h"

#define BARN_IDE span_of("objs\n5000, barn, farm, 100, 0\nend\n")
#define BARN_IPL span_of("inst\n5000, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n")

/* What a zip that is given by a function has been asked for. */
struct provider {
    struct span bytes;
    uint64_t fetched;
};

static bool fetch(void *context, uint64_t offset, char *data, size_t size)
{
    struct provider *provider = context;

    memcpy(data, provider->bytes.start + offset, size);
    provider->fetched += size;
    return true;
}

static ide_map *map_of_zip(struct span zip)
{
    ide_map *map = new_map("sa");

    ASSERT_OK(map, ide_add_bytes(map, "mod.zip", zip.start, zip.length));
    return map;
}

static const char *paths_of(const ide_map *map)
{
    struct buffer paths = {test_heap};

    for (size_t i = 0; ide_file_path(map, i); i++)
        buffer_add_item(&paths, " ", ide_file_path(map, i));
    return buffer_text(&paths);
}

static void assert_said(const ide_map *map, const char *words)
{
    ck_assert_msg(strstr(diagnostics_text(map), words), "no '%s' in\n%.1500s", words, diagnostics_text(map));
}

enum way_in { BY_PATH, BY_BYTES, WITHOUT_NAME, BY_FUNCTION, UNDER_OTHER_NAME, WAY_COUNT };

START_TEST(each_way_in_gives_the_same_map)
{
    struct provider zip = {ZIP_OF({"data/farm.ide", BARN_IDE}, {"data/farm.ipl", BARN_IPL, .is_stored = true})};
    const char *path = scratch_path(_i == BY_PATH ? "mod.ZIP" : "mod.download");
    ide_map *map = new_map("sa");
    ide_map *plain = new_map("sa");

    write_bytes(path, zip.bytes);
    if (_i == BY_FUNCTION)
        ASSERT_OK(map, ide_provide_source(map, "in/mod.zip", zip.bytes.length, fetch, &zip));
    if (_i == BY_BYTES || _i == WITHOUT_NAME)
        ASSERT_OK(map, ide_add_bytes(map, _i == BY_BYTES ? "mod.zip" : NULL, zip.bytes.start, zip.bytes.length));
    else
        ASSERT_OK(map, ide_add_path(map, _i == BY_FUNCTION ? "in/mod.zip" : path));
    ASSERT_OK(map, ide_read(map));
    add_text(plain, "data/farm.ide", BARN_IDE.start);
    add_text(plain, "data/farm.ipl", BARN_IPL.start);
    ASSERT_OK(plain, ide_read(plain));
    ck_assert_str_eq(paths_of(map), "data/farm.ide data/farm.ipl");
    assert_same_text(records_text(map), records_text(plain), "the zip");
}
END_TEST

static const struct {
    const char *entry, *other, *path;
} NAMES[] = {
    {"Farm v2/data/a.ide", "Farm v2/readme.txt", "data/a.ide"},
    {"Farm/Farm/a.ide", "Farm/", "a.ide"},
    {"Farm/a.ide", "__MACOSX/Farm/._a.ide", "a.ide"},
    {"Farm/a.ide", "readme.txt", "Farm/a.ide"},
    {"data/maps/a.ide", "data/", "data/maps/a.ide"},
    {"data\\maps\\a.ide", "./readme.txt", "data/maps/a.ide"},
    {"/data/a.ide", "DATA/readme.txt", "DATA/a.ide"},
    {"caf\xC3\xA9.ide", "readme.txt", "caf\xC3\xA9.ide"},
    {"caf\x82.ide", "readme.txt", "caf\xC3\xA9.ide"},
};

START_TEST(names_are_those_of_the_unpacked_folder)
{
    ide_map *map = map_of_zip(ZIP_OF({NAMES[_i].entry, BARN_IDE}, {NAMES[_i].other, span_of("")}));

    ASSERT_OK(map, ide_read(map));
    ck_assert_str_eq(paths_of(map), NAMES[_i].path);
    ck_assert_ptr_null(ide_diagnostic_at(map, 0));
}
END_TEST

START_TEST(an_entry_that_cannot_be_had_costs_only_itself)
{
    const struct {
        struct zip_sample entry;
        const char *why;
    } cases[] = {
        {{"../b.ipl", BARN_IPL}, "does not stay"},
        {{"x\\..\\..\\b.ipl", BARN_IPL}, "does not stay"},
        {{"C:/b.ipl", BARN_IPL}, "does not stay"},
        {{"b.ipl", span_of("/etc"), .mode = 0120777}, "it is a link"},
        {{"A.IDE", BARN_IPL}, "the same path"},
        {{TEXT("%01100d.ipl", 0), BARN_IPL}, "too long"},
        {{"b.ipl", BARN_IPL, .flags = 1}, "password"},
        {{"b.ipl", BARN_IPL, .method = 14}, "another method"},
        {{"b.ipl", BARN_IPL, .stated_size = 5}, "damaged"},
        {{"b.ipl", BARN_IPL, .stated_size = 500}, "damaged"},
        {{"b.ipl", BARN_IPL, true, .stated_size = 5}, "damaged"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ide_map *map = map_of_zip(ZIP_OF(cases[i].entry, {"a.ide", BARN_IDE}));
        ASSERT_OK(map, ide_read(map));
        ck_assert_str_eq(paths_of(map), "a.ide");
        ck_assert_str_eq(exported(map, NULL).start, BARN_IDE.start);
        assert_said(map, cases[i].why);
    }
}
END_TEST

START_TEST(a_zip_past_a_limit_is_refused)
{
    struct zip_sample *deep = arena_zeroed(test_heap, 10001 * sizeof *deep);
    ide_map *map = map_of_zip(ZIP_OF({"a.ide", BARN_IDE}, {"b.ipl", BARN_IPL, .stated_size = 33 << 20}));

    ASSERT_STATUS(map, ide_read(map), IDE_BAD_DATA);
    assert_said(map, "unpacks to more than 32 MB and 100 times its size");
    for (int i = 0; i < 10000; i++)
        deep[i] =
            (struct zip_sample){TEXT("%d/a/b/c/d/e/f/g/h/i/j/k/l/m/n/o/p/q/r/s/t/u/v/w/x/y/z", i), span_of(""), true};
    map = map_of_zip(sample_zip(deep));
    ASSERT_STATUS(map, ide_read(map), IDE_BAD_DATA);
    assert_said(map, "more than 250000 files and folders");
}
END_TEST

START_TEST(a_cut_zip_is_refused)
{
    const struct span whole = ZIP_OF({"a.ide", BARN_IDE}, {"b.ipl", BARN_IPL, true});

    for (size_t length = 0; length < whole.length; length++) {
        ide_map *map = map_of_zip(cut_at(whole, length));
        ASSERT_STATUS(map, ide_read(map), IDE_BAD_DATA);
        ck_assert_ptr_nonnull(find_diagnostic(map, "bad-zip"));
        free_maps();
    }
}
END_TEST

START_TEST(a_changed_byte_never_changes_a_row)
{
    const struct span whole = ZIP_OF({"a.ipl", BARN_IPL, .is_stored = _i});
    size_t refused = 0;

    for (size_t at = 0; at < whole.length; at++) {
        char *changed = arena_clone(test_heap, whole.start, whole.length);
        changed[at] ^= 0x11;
        ide_map *map = map_of_zip((struct span){changed, whole.length});
        const ide_status status = ide_read(map);
        if (status == IDE_OK)
            ck_assert_str_eq(exported(map, NULL).start, BARN_IPL.start);
        else
            ck_assert_int_eq(status, IDE_BAD_DATA);
        refused += status != IDE_OK;
        free_maps();
    }
    ck_assert_uint_gt(refused, BARN_IPL.length);
}
END_TEST

enum { LARGE = 12 << 20, PART = 30000, PART_COUNT_OF_LARGE = LARGE / PART };

static struct span noise(size_t size)
{
    char *bytes = arena_take(test_heap, size);

    seed_random(7);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)('a' + (random_bits() & 15));
    return (struct span){bytes, size};
}

enum order { FORWARDS, BACKWARDS, AT_RANDOM, FROM_BOTH_ENDS, ORDER_COUNT };

static size_t part_in_order(enum order order, size_t turn)
{
    if (order == AT_RANDOM)
        return (size_t)random_between(0, PART_COUNT_OF_LARGE - 1);
    if (order == FROM_BOTH_ENDS)
        return turn / 2 + turn % 2 * (PART_COUNT_OF_LARGE / 2);
    return order == FORWARDS ? turn : PART_COUNT_OF_LARGE - 1 - turn;
}

/* From the start each time, this would take in the zip 200 times. */
START_TEST(an_entry_is_read_in_any_order_at_little_cost)
{
    static const unsigned MOST_PASSES[ORDER_COUNT] = {1, 6, 12, 2};
    const struct span content = noise(LARGE);
    struct provider provider = {ZIP_OF({"gta3.img", content})};
    struct open_file file = memory_open(&(struct memory_file){NULL, fetch, &provider, provider.bytes.length});
    char *part = arena_take(test_heap, PART);
    struct zip zip;

    ck_assert_int_eq(zip_list(&zip, test_heap, &file, provider.bytes.length), ZIP_LISTED);
    provider.fetched = 0;
    for (size_t turn = 0; turn < PART_COUNT_OF_LARGE; turn++) {
        const size_t offset = part_in_order((enum order)_i, turn) * PART;
        ck_assert(zip_read(&zip, zip.entries.items, &file, offset, part, PART));
        ck_assert(memcmp(part, content.start + offset, PART) == 0);
    }
    ck_assert(zip_verify(&zip, zip.entries.items, &file));
    ck_assert_uint_le(provider.fetched / provider.bytes.length, MOST_PASSES[_i] + (_i != FORWARDS));
}
END_TEST

START_TEST(damage_beyond_the_part_that_is_read_is_found)
{
    const struct span directory = packed("sw", span_of("VER2"), 0);
    const struct span whole = ZIP_OF({"a.img", packed("ss", directory, noise(300000)), true}, {"a.ide", BARN_IDE});
    ide_map *map = map_of_zip(patched(whole, 250000, 0));

    ASSERT_OK(map, ide_read(map));
    ck_assert_str_eq(ide_diagnostic_file(find_diagnostic(map, "file-unreadable")), "mod.zip/a.img");
}
END_TEST

START_TEST(an_entry_that_nothing_needs_is_not_read)
{
    struct provider zip = {ZIP_OF({"trailer.mp4", noise(4 << 20), true}, {"a.ide", BARN_IDE})};
    ide_map *map = new_map("sa");

    ASSERT_OK(map, ide_provide_source(map, "mod.zip", zip.bytes.length, fetch, &zip));
    ASSERT_OK(map, ide_add_path(map, "mod.zip"));
    ASSERT_OK(map, ide_read(map));
    ck_assert_uint_lt(zip.fetched, zip.bytes.length / 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_way_in_gives_the_same_map, 0, WAY_COUNT);
    tcase_add_loop_test(tests, names_are_those_of_the_unpacked_folder, 0, COUNT_OF(NAMES));
    tcase_add_test(tests, an_entry_that_cannot_be_had_costs_only_itself);
    tcase_add_test(tests, a_zip_past_a_limit_is_refused);
    tcase_add_test(tests, a_cut_zip_is_refused);
    tcase_add_loop_test(tests, a_changed_byte_never_changes_a_row, 0, 2);
    tcase_add_loop_test(tests, an_entry_is_read_in_any_order_at_little_cost, 0, ORDER_COUNT);
    tcase_add_test(tests, damage_beyond_the_part_that_is_read_is_found);
    tcase_add_test(tests, an_entry_that_nothing_needs_is_not_read);
}
