/* A WPL with a record of every kind, whose bytes are put together here, apart from the tables. */
#include "support.h"

/* The hash of "bus". */
#define BUS UINT32_C(3581397346)

enum { RECORDS_SIZE = 68 + 2 * 48 + 48 + 56 + 44 + 64 + 388 + 24 + 132 };

static const char OPL_ROWS[] = "inst\n"
                               "1, 2, 3, 0, 0, 0, 1, hash:3581397346, 384, 1, 0, -1\n"
                               "4, 5, 6, 0, 0, 0, 1, hash:7, 384, -1, -1, 250\n"
                               "end\n"
                               "grge\n10, 11, 12, 13, 14, 15, 16, 17, 2, 5, spray\nend\n"
                               "tcyc\n30, 31, 32, 33, 34, 35, 36, 37, 22, 5, 99\nend\n"
                               "cars\n20, 21, 22, 23, 24, 25, 3581397346, -1, -1, -1, 4, 1888, 0, 0\nend\n"
                               "mlop\nbank, 1, 2, 3, 40, 41, 42, 0, 0, 0, 1\nend\n"
                               "lodm\n50, 51, 52, 53, 54, 55, 2, 0, bus, hash:9\nend\n"
                               "slow\n60, 61, 62, 63, 64, 65\nend\n"
                               "blok\n1, \"Pier%20one;me\", 6, 70, 71, 72, 73, 74, 75, 76, 0\nend\n";

static void add_floats(struct buffer *out, int first, int count)
{
    for (int i = 0; i < count; i++)
        add_float(out, (float)(first + i));
}

static void add_words(struct buffer *out, const uint32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_word(out, words[i]);
}

#define ADD_WORDS(out, ...) add_words(out, (const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__})))

static void add_name(struct buffer *out, const char *name, size_t size, char junk)
{
    buffer_add(out, name, strlen(name) + 1);
    for (size_t i = strlen(name) + 1; i < size; i++)
        buffer_add_char(out, junk);
}

static void add_no_rotation(struct buffer *out)
{
    ADD_WORDS(out, 0, 0, 0);
    add_float(out, 1);
}

/* With junk, names are followed by it, a corner is no number, and the file ends in padding. */
static struct span sample(char junk)
{
    struct buffer out = {.heap = test_heap};

    ADD_WORDS(&out, 3, 2, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 1);
    add_floats(&out, 1, 3);
    add_no_rotation(&out);
    ADD_WORDS(&out, BUS, 384, 1, 0);
    add_float(&out, -1);
    add_floats(&out, 4, 3);
    add_no_rotation(&out);
    ADD_WORDS(&out, 7, 384, UINT32_MAX, UINT32_MAX);
    add_float(&out, 250);
    add_floats(&out, 10, 8);
    ADD_WORDS(&out, 2, 5);
    add_name(&out, "spray", 8, junk);
    add_floats(&out, 20, 6);
    ADD_WORDS(&out, BUS, UINT32_MAX, UINT32_MAX, UINT32_MAX, 4, 1888, 0, 0);
    add_floats(&out, 30, 8);
    ADD_WORDS(&out, 22, 5, 99);
    add_name(&out, "bank", 24, junk);
    ADD_WORDS(&out, 1, 2, 3);
    add_floats(&out, 40, 3);
    add_no_rotation(&out);
    add_floats(&out, 50, 6);
    ADD_WORDS(&out, 2, BUS, 9, 0, 0, 0, 0, 0, 0, 0, 0);
    add_name(&out, "bus", 32, junk);
    add_name(&out, "", (size_t)9 * 32, junk);
    add_floats(&out, 60, 6);
    ADD_WORDS(&out, 1);
    add_name(&out, "Pier one;me", 92, junk);
    ADD_WORDS(&out, 6);
    add_floats(&out, 70, 7);
    ADD_WORDS(&out, junk ? 0x7FC01234 : 0);
    ck_assert_uint_eq(out.size, RECORDS_SIZE);
    if (junk)
        add_name(&out, "", 100, junk);
    return (struct span){buffer_text(&out), out.size};
}

static ide_map *with_bytes(const char *name, struct span bytes)
{
    ide_map *map = new_map(NULL);

    ASSERT_OK(map, ide_add_bytes(map, name, bytes.start, bytes.length));
    return map;
}

static ide_map *read_bytes(const char *name, struct span bytes)
{
    ide_map *map = with_bytes(name, bytes);

    ASSERT_OK(map, ide_import(map));
    return map;
}

static void assert_bytes(struct span actual, struct span expected)
{
    ck_assert_uint_eq(actual.length, expected.length);
    ck_assert_mem_eq(actual.start, expected.start, expected.length);
}

START_TEST(every_slot_has_the_columns_of_an_opl)
{
    ide_map *map = read_bytes(NULL, sample('x'));

    ck_assert_str_eq(ide_game(map), "iv");
    assert_same_text(strstr(exported(map, "text").start, "inst\n"), OPL_ROWS, "the OPL");
    assert_bytes(exported(read_text("iv", "a.opl", OPL_ROWS), "wpl"), sample(0));
}
END_TEST

START_TEST(junk_and_padding_survive_json_and_csv)
{
    ide_map *map = read_bytes("a.wpl", sample('x'));

    assert_bytes(exported(map, NULL), sample('x'));
    assert_bytes(exported(read_bytes("a.json", exported(map, "json")), NULL), sample('x'));
    ASSERT_OK(map, ide_export(map, "csv", scratch_path("tables/")));

    ide_map *back = new_map(NULL);
    ASSERT_OK(back, ide_add_path(back, scratch_path("tables")));
    ASSERT_OK(back, ide_import(back));
    assert_bytes(exported(back, NULL), sample('x'));
    ASSERT_OK(map, ide_set_option(map, "no-source", NULL));
    assert_bytes(exported(read_bytes("a.json", exported(map, "json")), NULL), sample(0));
}
END_TEST

START_TEST(a_definition_names_a_hash)
{
    ide_map *map = with_bytes("a.wpl", sample(0));

    add_text(map, "a.ide", "objs\nBus, town, 100, 0, 0, -1, -1, -1, 1, 1, 1, 0, 0, 0, 2, null\nend\n");
    ASSERT_OK(map, ide_read(map));
    ck_assert_str_eq(ide_get_text(record_at(map, "inst", 0), "model"), "Bus");
    ck_assert_str_eq(ide_get_text(record_at(map, "inst", 1), "model"), "hash:7");
    ck_assert_ptr_eq(ide_get_lod(record_at(map, "inst", 0)), record_at(map, "inst", 1));
    ASSERT_OK(map, ide_set_number(map, record_at(map, "inst", 0), "x", 9));
    ck_assert_ptr_nonnull(strstr(exported(map, "json").start, "\"model\": \"Bus\", \"flags\""));
}
END_TEST

START_TEST(a_cut_file_or_an_unknown_slot_is_refused)
{
    const struct span whole = sample(0);

    for (size_t size = 0; size < whole.length; size++) {
        ide_map *map = with_bytes("a.wpl", (struct span){whole.start, size});
        ASSERT_STATUS(map, ide_read(map), IDE_BAD_DATA);
        free_maps();
    }

    char *bytes = arena_copy(test_heap, whole.start, whole.length);
    bytes[8] = 1;
    ide_map *map = with_bytes("a.wpl", (struct span){bytes, whole.length});
    ASSERT_STATUS(map, ide_read(map), IDE_BAD_DATA);
    ck_assert_ptr_nonnull(strstr(diagnostics_text(map), "slot 1"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_slot_has_the_columns_of_an_opl);
    tcase_add_test(tests, junk_and_padding_survive_json_and_csv);
    tcase_add_test(tests, a_definition_names_a_hash);
    tcase_add_test(tests, a_cut_file_or_an_unknown_slot_is_refused);
}
