/* Reading, converting and merging TXD files. */
#include "asset_samples.h"

#include "assets/txd.h"

enum { DXT3 = 0x33545844 };

/* Two texels wide and one high, unless it has a side. */
struct texture_sample {
    uint32_t platform, raster, word, depth, level_count, last_byte;
    struct span data;
    uint32_t side;
};

#define SAMPLE(...) ((struct texture_sample){__VA_ARGS__})

static struct span native(enum game game, const char *name, struct texture_sample sample)
{
    const struct span fields =
        packed("ww ss ww hh bbbb s", sample.platform, 0x1102, field(name, 32), field("", 32), sample.raster,
               sample.word, sample.side ? sample.side : 2, sample.side ? sample.side : 1, sample.depth,
               sample.level_count, 4, sample.last_byte, sample.data);

    return chunk(0x15, STAMPS[game], packed("ss", chunk(1, STAMPS[game], fields), chunk(3, STAMPS[game], packed(""))));
}

static struct span dictionary(enum game game, int count, struct span textures)
{
    return chunk(0x16, STAMPS[game],
                 packed("sss", chunk(1, STAMPS[game], packed("hh", count, game == GAME_SA ? 2 : 0)), textures,
                        chunk(3, STAMPS[game], packed(""))));
}

static struct span file_of(enum game game, struct texture_sample sample)
{
    return dictionary(game, 1, native(game, "wall", sample));
}

static struct txd read_txd(struct span bytes)
{
    struct txd txd;

    ck_assert_pstr_eq(txd_read(test_heap, bytes, &txd), NULL);
    return txd;
}

static void assert_becomes(struct span bytes, enum game to, struct texture_sample expected)
{
    const struct txd txd = read_txd(bytes);
    struct asset_notes notes = {0};

    assert_same_bytes(written(txd_convert(test_heap, &txd, to, &notes), to), file_of(to, expected));
    ck_assert_uint_eq(notes.list.count, 0);
}

START_TEST(compressed_texels_change_only_their_header)
{
    /* Large enough to pass the buffer by. */
    const struct span level = packed("w s", 65536, field("some blocks", 65536));
    const struct texture_sample early = {8, 0x300, 1, 16, 1, 3, level, 256},
                                late = {9, 0x300, DXT3, 16, 1, 9, level, 256};
    const struct txd old = read_txd(file_of(GAME_VC, early)), new = read_txd(file_of(GAME_SA, late));

    assert_becomes(file_of(GAME_VC, early), GAME_SA, late);
    assert_becomes(file_of(GAME_SA, late), GAME_III, early);
    ck_assert_str_eq(texture_format_name(new.textures.items), "DXT3");
    ck_assert(texture_digest(old.textures.items) == texture_digest(new.textures.items));
    ck_assert(txd_fault(test_heap, &new, GAME_VC) && txd_fault(test_heap, &old, GAME_III));
    ck_assert(!txd_fault(test_heap, &new, GAME_SA) && !txd_fault(test_heap, &old, GAME_SA));
}
END_TEST

START_TEST(palettes_are_expanded_only_where_they_must_be)
{
    const struct span colours = packed("bbbb bbbb", 1, 2, 3, 4, 5, 6, 7, 8), levels = packed("wbb wb", 2, 1, 0, 1, 1);
    const struct texture_sample large = {8, 0xA500, 1, 8, 2, 0, packed("sss", colours, field("", 1016), levels)};
    const struct texture_sample small = {8, 0xC600, 0, 4, 2, 0, packed("sss", colours, field("", 120), levels)};

    assert_becomes(file_of(GAME_III, large), GAME_VC, large);
    assert_becomes(file_of(GAME_III, large), GAME_SA,
                   SAMPLE(9, 0x8500, 21, 32, 2, 1, packed("www ww", 8, 0x08050607, 0x04010203, 4, 0x08050607)));
    assert_becomes(file_of(GAME_III, small), GAME_SA,
                   SAMPLE(9, 0x8600, 22, 32, 2, 0, packed("www ww", 8, 0xFF050607, 0xFF010203, 4, 0xFF050607)));
}
END_TEST

START_TEST(formats_that_direct3d_8_cannot_name_are_expanded_or_lost)
{
    const struct texture_sample grey = {9, 0, 51, 16, 1, 1, packed("w bbbb", 4, 1, 2, 3, 4)};
    const struct txd unknown = read_txd(file_of(GAME_SA, SAMPLE(9, 0, 60, 16, 1, 0, grey.data)));
    struct asset_notes notes = {0};

    assert_becomes(file_of(GAME_SA, grey), GAME_SA, grey);
    assert_becomes(file_of(GAME_SA, grey), GAME_VC,
                   SAMPLE(8, 0x500, 1, 32, 1, 0, packed("www", 8, 0x02010101, 0x04030303)));
    assert_becomes(file_of(GAME_VC, SAMPLE(8, 0x600, 0, 24, 1, 0, packed("w bbb bbb", 6, 1, 2, 3, 4, 5, 6))), GAME_SA,
                   SAMPLE(9, 0x600, 22, 32, 1, 0, packed("www", 8, 0xFF030201, 0xFF060504)));
    assert_same_bytes(written(txd_convert(test_heap, &unknown, GAME_VC, &notes), GAME_VC),
                      dictionary(GAME_VC, 0, packed("")));
    ck_assert(has_note(&notes, ASSET_LOSS, "wall"));
}
END_TEST

START_TEST(short_levels_are_cut_and_missing_extensions_added)
{
    const struct span file = file_of(GAME_VC, SAMPLE(8, 0x8200, 0, 16, 2, 0, packed("ww w", 4, 77, 0)));

    assert_becomes(cut_at(file, file.length - 24), GAME_VC, SAMPLE(8, 0x200, 0, 16, 1, 0, packed("ww", 4, 77)));
}
END_TEST

START_TEST(a_last_level_padded_to_four_bytes_is_sound)
{
    const struct span levels = packed("ww ww", 4, 77, 4, 78);

    assert_becomes(file_of(GAME_VC, SAMPLE(8, 0x8200, 0, 16, 2, 0, levels)), GAME_III,
                   SAMPLE(8, 0x8200, 0, 16, 2, 0, levels));
}
END_TEST

START_TEST(a_cut_or_foreign_dictionary_is_refused)
{
    const struct span file = file_of(GAME_VC, SAMPLE(8, 0x200, 0, 16, 1, 0, packed("ww", 4, 77)));
    struct txd txd;

    for (size_t length = 0; length <= file.length; length++)
        ck_assert_int_eq(txd_read(test_heap, cut_at(file, length), &txd) != NULL, length < file.length - 24);
    ck_assert_pstr_eq(txd_read(test_heap, patched(file, 52, 0x325350), &txd), "its textures are for the PlayStation 2");
    ck_assert_pstr_eq(txd_read(test_heap, patched(file, 140, 2), &txd), "the texels of wall do not match its size");
    ck_assert_ptr_nonnull(txd_read(test_heap, patched(file, 24, 65535), &txd));
}
END_TEST

START_TEST(dictionaries_merge_at_once_or_one_by_one)
{
    const struct texture_sample first = {8, 0x200, 0, 16, 1, 0, packed("ww", 4, 77)};
    const struct texture_sample second = {8, 0x200, 0, 16, 1, 0, packed("ww", 4, 78)};
    const struct texture_pick picks[] = {{read_txd(file_of(GAME_III, first)).textures.items},
                                         {read_txd(file_of(GAME_VC, second)).textures.items, "wall_2"}};
    const struct span textures = packed("ss", native(GAME_VC, "wall", first), native(GAME_VC, "wall_2", second));
    struct asset_notes notes = {0};
    struct buffer out = {.heap = test_heap};

    ck_assert(texture_digest(picks[0].texture) != texture_digest(picks[1].texture));
    assert_same_bytes(written(txd_build(test_heap, picks, 2, GAME_VC, &notes), GAME_VC),
                      dictionary(GAME_VC, 2, textures));
    txd_write_start(&out, 2, textures.length, GAME_VC);
    for (size_t i = 0; i < COUNT_OF(picks); i++)
        rw_write(&out, texture_convert(test_heap, picks[i].texture, picks[i].name, GAME_VC, &notes), GAME_VC);
    txd_write_end(&out, GAME_VC);
    assert_same_bytes(buffer_span(&out), dictionary(GAME_VC, 2, textures));
    ck_assert_uint_eq(out.size, txd_size(textures.length));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, compressed_texels_change_only_their_header);
    tcase_add_test(tests, palettes_are_expanded_only_where_they_must_be);
    tcase_add_test(tests, formats_that_direct3d_8_cannot_name_are_expanded_or_lost);
    tcase_add_test(tests, short_levels_are_cut_and_missing_extensions_added);
    tcase_add_test(tests, a_last_level_padded_to_four_bytes_is_sound);
    tcase_add_test(tests, a_cut_or_foreign_dictionary_is_refused);
    tcase_add_test(tests, dictionaries_merge_at_once_or_one_by_one);
}
