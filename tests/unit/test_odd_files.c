/* Files that the games read although tools have locked or padded them, whole and cut at every byte. */
#include "asset_samples.h"

#include "assets/archive.h"
#include "assets/col.h"
#include "assets/dff_convert.h"
#include "assets/txd.h"

typedef LIST(size_t) offset_list;

static bool is_container(uint32_t id)
{
    return id == 0x06 || id == 0x07 || id == 0x08 || id == 0x0E || id == 0x0F || id == 0x10 || id == 0x14 ||
           id == 0x15 || id == 0x16 || id == 0x1A;
}

/* Where each chunk of a clean file starts, but for the plugins. */
static offset_list chunk_starts(struct span file)
{
    offset_list starts = {0};

    for (size_t at = 0; at < file.length;
         at += 12 + (is_container(read_u32(file.start + at)) ? 0 : read_u32(file.start + at + 4)))
        LIST_PUSH(test_heap, starts, at);
    return starts;
}

static struct span inserted(struct span file, size_t at, struct span extra)
{
    return packed("sss", (struct span){file.start, at}, extra, span_between(file.start + at, span_end(file)));
}

static struct span texture_named(const char *name)
{
    const struct span fields = packed("ww ss ww hh bbbb w ww", 9, 0x1102, field(name, 32), field("", 32), 0x500, 21, 2,
                                      1, 32, 1, 4, 1, 8, 0x11223344, 0x55667788);

    return chunk(0x15, STAMP_3_6, packed("ss", chunk(1, STAMP_3_6, fields), chunk(3, STAMP_3_6, packed(""))));
}

static struct span clean_file(bool is_model)
{
    if (is_model)
        return sample_model((struct model_sample){STAMP_3_6, {"hut", "hut_dam"}});
    return chunk(0x16, STAMP_3_6,
                 packed("sss", chunk(1, STAMP_3_6, packed("hh", 2, 2)), texture_named("wall"), texture_named("roof")));
}

/* The file as it crosses to Vice City. Its start is NULL if it is refused. */
static struct span crossed(bool is_model, struct span file)
{
    struct asset_notes notes = {0};
    struct dff_result result;
    struct dff dff;
    struct txd txd;

    if (is_model ? dff_read_checked(test_heap, file, &dff) : txd_read(test_heap, file, &txd))
        return (struct span){NULL, 0};
    if (!is_model)
        return written(txd_convert(test_heap, &txd, GAME_VC, &notes), GAME_VC);
    ck_assert_pstr_eq(dff.flaw, NULL);
    ck_assert_pstr_eq(dff_convert(test_heap, &dff, &(struct dff_port){GAME_SA, GAME_VC, "hut"}, &result), NULL);
    return written(result.file, GAME_VC);
}

START_TEST(a_false_size_changes_nothing_but_in_an_extension_or_a_string)
{
    const struct span clean = clean_file(_i);
    const offset_list starts = chunk_starts(clean);

    FOR_EACH_ITEM (const size_t *, at, starts) {
        const uint32_t id = read_u32(clean.start + *at);
        const uint32_t size = read_u32(clean.start + *at + 4);
        const uint32_t false_sizes[] = {0, size - 1, size + 4, size | 1U << 24, UINT32_MAX};
        for (size_t i = 0; i < COUNT_OF(false_sizes) && (id == 1 || is_container(id)); i++)
            assert_same_bytes(crossed(_i, patched(clean, *at + 4, false_sizes[i])), crossed(_i, clean));
    }
}
END_TEST

START_TEST(a_chunk_that_is_not_expected_is_skipped_anywhere)
{
    const struct span clean = clean_file(_i);
    const offset_list starts = chunk_starts(clean);
    const struct span extras[] = {chunk(0xFE1E, STAMP_3_6, span_of("a preview")), chunk(0, 0, packed(""))};

    FOR_EACH_ITEM (const size_t *, at, starts)
        for (size_t i = 0; i < COUNT_OF(extras); i++)
            assert_same_bytes(crossed(_i, inserted(clean, *at, extras[i])), crossed(_i, clean));
}
END_TEST

START_TEST(a_last_plugin_may_reach_beyond_its_extension)
{
    const struct span clean = clean_file(true);
    const offset_list starts = chunk_starts(clean);

    FOR_EACH_ITEM (const size_t *, at, starts)
        if (read_u32(clean.start + *at) == 3 && read_u32(clean.start + *at + 4) > 0)
            assert_same_bytes(crossed(true, patched(clean, *at + 4, read_u32(clean.start + *at + 4) - 4)),
                              crossed(true, clean));
}
END_TEST

START_TEST(a_locked_file_that_is_cut_is_refused_or_whole)
{
    const struct span clean = clean_file(_i);
    const struct span locked = inserted(patched(clean, 16, 1U << 24), 0, chunk(0x24, STAMP_3_6, packed("w", 0)));

    for (size_t length = 0; length < locked.length; length++) {
        const struct span result = crossed(_i, cut_at(locked, length));
        ck_assert(!result.start || (!_i && length >= locked.length - 12));
        if (result.start)
            assert_same_bytes(result, crossed(_i, clean));
    }
}
END_TEST

/* One box from -1 to 1, in bounds of that size about `x`. */
static struct span crate(const char *name, double x, int size_error)
{
    const struct span body = packed("f fff fff fff  w w w fff fff w  w w", 1.8, x, 0.0, 0.0, x - 1, -1.0, -1.0, x + 1,
                                    1.0, 1.0, 0, 0, 1, -1.0, -1.0, -1.0, 1.0, 1.0, 1.0, 0, 0, 0);

    return packed("sw sh s", span_of("COLL"), (uint32_t)((int)body.length + 24 + size_error), field(name, 22), 0, body);
}

START_TEST(a_collision_size_may_be_slightly_off)
{
    const int error = _i - 8;
    struct span rest = packed("ss", crate("first", 0, error), crate("last", 0, error));
    struct col_entry entry;

    for (int is_last = 0; is_last < 2; is_last++) {
        ck_assert(col_next(&rest, &entry));
        ck_assert_pstr_eq(entry.damage, NULL);
        ck_assert_str_eq(entry.name, is_last ? "last" : "first");
        ck_assert_uint_eq(entry.bytes.length, crate("", 0, 0).length);
        /* The game itself would look for the next entry in the wrong place. */
        ck_assert_int_eq(col_fault(test_heap, &entry, GAME_VC) != NULL, !is_last && error != 0);
    }
    ck_assert_uint_eq(rest.length, 0);
    for (size_t length = 4; length < crate("", 0, 0).length; length++) {
        rest = cut_at(crate("cut", 0, error), length);
        ck_assert(col_next(&rest, &entry) && entry.damage);
    }
}
END_TEST

START_TEST(bounds_that_miss_their_shapes_are_reported)
{
    static const struct {
        double x;
        const char *said;
    } CASES[] = {{0, NULL}, {0.2, NULL}, {50, "reaches 50 units"}, {-2, "reaches 2 units"}};

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const struct span file = crate("crate", CASES[i].x, 0);
        ide_map *map = new_map("vc");
        ASSERT_OK(map, ide_add_bytes(map, "a.col", file.start, file.length));
        ASSERT_OK(map, ide_read(map));
        ASSERT_OK(map, ide_check(map));
        ck_assert_int_eq(find_diagnostic(map, "bounds-miss") != NULL, CASES[i].said != NULL);
        ck_assert(!CASES[i].said || strstr(diagnostics_text(map), CASES[i].said));
    }
}
END_TEST

/* fastman92's, with one plain entry and one that is compressed. */
static struct span long_named_archive(uint32_t flags)
{
    const struct span directory =
        packed("sw s www w  whhhh w s ww  whhhh w s ww", span_of("VERF"), flags, field("fastman92", 12), 1, 2, 0, 0, 1,
               1, 2000, 1, 2000, 0, field("a_name_longer_than_24_letters.dff", 40), 0, 0, 2, 3, 0, 1, 0, 1,
               field("packed.txd", 40), 0, 0);

    return packed("sss", directory, field("", 2048 - directory.length), field("first", 4096));
}

static bool list_archive(struct span bytes, archive_directory *entries)
{
    ide_map *map = new_map("sa");

    *entries = (archive_directory){0};
    ASSERT_OK(map, ide_provide_bytes(map, "a.img", bytes.start, bytes.length));
    return archive_list(&map->map, &map->session.io.memory, "a.img", NULL, entries);
}

START_TEST(plain_entries_of_fastman92s_archive_are_found)
{
    const struct span whole = long_named_archive(1);
    archive_directory entries;

    ck_assert(list_archive(whole, &entries) && entries.count == 2);
    ck_assert_str_eq(entries.items[0].name, "a_name_longer_than_24_letters.dff");
    ck_assert(entries.items[0].source && entries.items[0].offset == 2048 && entries.items[0].size == 2048);
    ck_assert_ptr_null(entries.items[1].source);
    ck_assert(!list_archive(long_named_archive(0x11), &entries));
    for (size_t length = 0; length < whole.length; length++) {
        ck_assert_int_eq(list_archive(cut_at(whole, length), &entries), length >= 36 + 2 * 64);
        ck_assert(entries.count == 0 || entries.items[0].is_cut_short == (length <= 2048));
        free_maps();
    }
}
END_TEST

static const struct {
    const char *name, *text;
} TEXTS[] = {
    {"a.ide", "objs\n5000, barn, farm, 100, 128\nend\ntobj\n5001, lamp, farm, 50, 0, 20, 6\nend\n"},
    {"a.ipl", "inst\n5000, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1, 12\nend\ncull\nend\n"},
};

START_TEST(text_is_cut_short_unless_a_section_has_just_ended)
{
    const char *text = TEXTS[_i].text;

    for (size_t length = 1; length <= strlen(text); length++) {
        const char *cut = arena_copy(test_heap, text, length);
        const bool is_whole = name_ends(cut, "\nend") || name_ends(cut, "\nend\n");
        ide_map *map = read_text("sa", TEXTS[_i].name, cut);
        ck_assert_msg((find_diagnostic(map, "cut-short") == NULL) == is_whole, "cut at %zu", length);
        ck_assert_str_eq(exported(map, NULL).start, cut);
        ASSERT_STATUS(map, ide_check(map), is_whole ? IDE_OK : IDE_BAD_DATA);
        free_maps();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_false_size_changes_nothing_but_in_an_extension_or_a_string, 0, 2);
    tcase_add_loop_test(tests, a_chunk_that_is_not_expected_is_skipped_anywhere, 0, 2);
    tcase_add_test(tests, a_last_plugin_may_reach_beyond_its_extension);
    tcase_add_loop_test(tests, a_locked_file_that_is_cut_is_refused_or_whole, 0, 2);
    tcase_add_loop_test(tests, a_collision_size_may_be_slightly_off, 0, 17);
    tcase_add_test(tests, bounds_that_miss_their_shapes_are_reported);
    tcase_add_test(tests, plain_entries_of_fastman92s_archive_are_found);
    tcase_add_loop_test(tests, text_is_cut_short_unless_a_section_has_just_ended, 0, COUNT_OF(TEXTS));
}
