/* The directories of new archives. */
#include "asset_samples.h"

#include "assets/img_write.h"

static const struct img_file FILES[] = {{"Shed.Dff", 2049}, {"shed.txd", 2048}};

START_TEST(each_version_has_its_directory)
{
    const struct span shed = field("Shed.dff", 24), textures = field("shed.txd", 24);
    struct img_layout layout;

    ck_assert_pstr_eq(img_lay_out(test_heap, FILES, 2, GAME_VC, &layout), NULL);
    assert_same_bytes(layout.directory, packed("wws wws", 0, 2, shed, 2, 1, textures));
    ck_assert(layout.has_dir_file && layout.header.length == 0 && layout.size == 3 * 2048);

    ck_assert_pstr_eq(img_lay_out(test_heap, FILES, 2, GAME_SA, &layout), NULL);
    assert_same_bytes(layout.header, packed("sw whhs whhs s", span_of("VER2"), 2, 1, 2, 0, shed, 3, 1, 0, textures,
                                            field("", 2048 - 72)));
    ck_assert(!layout.has_dir_file && layout.size == 4 * 2048);
}
END_TEST

START_TEST(data_starts_after_the_whole_directory)
{
    struct img_file files[64];
    struct img_layout layout;

    for (size_t i = 0; i < COUNT_OF(files); i++)
        files[i] = (struct img_file){TEXT("%zu.dff", i), 1};
    for (size_t count = 63; count <= 64; count++) {
        ck_assert_pstr_eq(img_lay_out(test_heap, files, count, GAME_SA, &layout), NULL);
        ck_assert_uint_eq(read_u32(layout.header.start + 8), count - 62);
        ck_assert_uint_eq(layout.header.length, (count - 62) * 2048);
    }
}
END_TEST

START_TEST(what_an_archive_cannot_hold_is_refused)
{
    static const char *const NAMES[] = {"shed", "a.b.dff", ".dff", "shed.df", "twenty_letters_long_.dff"};
    const struct img_file largest = {"nineteen_letters_in.txd", 65535 * 2048}, larger = {"a.txd", largest.size + 1};
    const struct img_file twins[] = {{"a.dff", 1}, {"A.DFF", 1}};
    struct img_layout layout;

    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        ck_assert_ptr_nonnull(img_file_fault(&(struct img_file){NAMES[i], 1}, GAME_III));
    ck_assert(!img_file_fault(&largest, GAME_SA) && img_file_fault(&larger, GAME_SA) &&
              !img_file_fault(&larger, GAME_VC));
    ck_assert_pstr_eq(img_lay_out(test_heap, twins, 2, GAME_VC, &layout),
                      "A.DFF: the archive has a file of that name already");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_version_has_its_directory);
    tcase_add_test(tests, data_starts_after_the_whole_directory);
    tcase_add_test(tests, what_an_archive_cannot_hold_is_refused);
}
