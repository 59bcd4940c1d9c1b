/* Decoding textures of every format. */
#include "asset_samples.h"

#include "assets/image.h"

enum { DXT1 = 0x31545844, DXT3 = 0x33545844, DXT5 = 0x35545844, HAS_ALPHA = 1 };

struct texture_sample {
    uint32_t raster, d3d_format, width, height, flags;
    struct span texels, palette;
};

static struct texture texture_of(struct texture_sample sample)
{
    const struct span fields = packed("ww ss ww hh bbbb s ws", 9, 0x1102, field("wall", 32), field("", 32),
                                      sample.raster, sample.d3d_format, sample.width, sample.height, 8, 1, 4,
                                      sample.flags, sample.palette, (uint32_t)sample.texels.length, sample.texels);
    const struct span texture = chunk(0x15, STAMP_3_6, chunk(1, STAMP_3_6, fields));
    const struct span file = chunk(0x16, STAMP_3_6, packed("ss", chunk(1, STAMP_3_6, packed("hh", 1, 2)), texture));
    struct txd txd;

    ck_assert_pstr_eq(txd_read(test_heap, cut_at(file, file.length), &txd), NULL);
    return txd.textures.items[0];
}

static struct image decoded(struct texture_sample sample)
{
    const struct texture texture = texture_of(sample);
    struct image image;

    ck_assert(image_decode(test_heap, &texture, &image));
    return image;
}

#define DECODED(...) decoded((struct texture_sample){__VA_ARGS__})

static void assert_pixels(struct image image, const char *expected)
{
    const char *text = "";

    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        const struct rgba pixel = image.pixels[i];
        text = TEXT("%s%s%02x%02x%02x%02x", text, i ? " " : "", pixel.red, pixel.green, pixel.blue, pixel.alpha);
    }
    ck_assert_str_eq(text, expected);
}

START_TEST(plain_texels_of_every_format)
{
    static const struct {
        uint32_t d3d_format;
        size_t size;
        uint32_t texel;
        const char *pixel;
    } CASES[] = {
        {21, 4, 0x04030201, "03020104"}, {22, 4, 0x04030201, "030201ff"}, {20, 3, 0x030201, "030201ff"},
        {23, 2, 0xF810, "ff0084ff"},     {24, 2, 0x03E1, "00ff08ff"},     {25, 2, 0x7C00, "ff000000"},
        {25, 2, 0x801F, "0000ffff"},     {26, 2, 0x1234, "22334411"},     {50, 1, 0x80, "808080ff"},
        {28, 1, 0x80, "ffffff80"},       {32, 4, 0x04030201, "01020304"}, {33, 4, 0x04030201, "010203ff"},
        {51, 2, 0x0201, "01010102"},
    };

    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_pixels(
            DECODED(0, CASES[i].d3d_format, 1, 1, HAS_ALPHA, cut_at(packed("w", CASES[i].texel), CASES[i].size)),
            CASES[i].pixel);
}
END_TEST

START_TEST(alpha_counts_only_with_the_flag)
{
    assert_pixels(DECODED(0x500, 21, 1, 1, 0, packed("w", 0x00030201)), "030201ff");
    assert_pixels(DECODED(0x100, DXT1, 1, 1, 0, packed("hhw", 0, 0, 3)), "000000ff");
}
END_TEST

START_TEST(palettes_hold_red_first)
{
    const struct span palette = packed("bbbb bbbb s", 1, 2, 3, 4, 5, 6, 7, 8, field("", 120));

    assert_pixels(DECODED(0x4500, 41, 3, 1, HAS_ALPHA, packed("bbb", 1, 0, 200), palette),
                  "05060708 01020304 00000000");
    assert_pixels(DECODED(0x4600, 41, 1, 1, HAS_ALPHA, packed("b", 1), palette), "050607ff");
}
END_TEST

START_TEST(dxt1_has_a_clear_texel_if_its_first_colour_is_the_lower)
{
    assert_pixels(DECODED(0x100, DXT1, 4, 1, HAS_ALPHA, packed("hhw", 0xF800, 0x001F, 0xE4)),
                  "ff0000ff 0000ffff aa0055ff 5500aaff");
    assert_pixels(DECODED(0x100, DXT1, 4, 1, HAS_ALPHA, packed("hhw", 0x001F, 0xF800, 0xE4)),
                  "0000ffff ff0000ff 7f007fff 00000000");
}
END_TEST

START_TEST(dxt3_and_dxt5_keep_alpha_apart)
{
    const struct span colours = packed("hhw", 0x001F, 0xF800, 0xFF);

    assert_pixels(DECODED(0x300, DXT3, 2, 1, HAS_ALPHA, packed("ww s", 0xF1, 0, colours)), "aa005511 aa0055ff");
    assert_pixels(DECODED(0x300, DXT5, 3, 1, HAS_ALPHA, packed("bb hw s", 70, 0, 0720, 0, colours)),
                  "aa005546 aa00553c aa00550a");
    assert_pixels(DECODED(0x300, DXT5, 3, 1, HAS_ALPHA, packed("bb hw s", 10, 60, 0762, 0, colours)),
                  "aa005514 aa005500 aa0055ff");
}
END_TEST

START_TEST(blocks_may_pass_the_edge)
{
    const struct image image = DECODED(
        0x200, DXT1, 5, 5, 0, packed("hhw hhw hhw hhw", 0xF800, 0, 0, 0x07E0, 0, 0, 0x001F, 0, 0, 0xFFFF, 0, 0));

    assert_pixels((struct image){2, 1, image_pixel(&image, 3, 3)}, "ff0000ff 00ff00ff");
    assert_pixels((struct image){2, 1, image_pixel(&image, 3, 4)}, "0000ffff ffffffff");
}
END_TEST

START_TEST(an_unknown_format_is_refused)
{
    const struct texture texture = texture_of((struct texture_sample){0, 27, 1, 1, 0, packed("b", 0)});
    struct image image;

    ck_assert(!image_decode(test_heap, &texture, &image));
}
END_TEST

START_TEST(transparency_is_that_of_the_worst_pixel)
{
    struct rgba pixels[] = {{.alpha = 255}, {.alpha = 0}, {.alpha = 254}, {.alpha = 0}};

    ck_assert_int_eq(image_transparency(&(struct image){1, 1, pixels}), TRANSPARENCY_NONE);
    ck_assert_int_eq(image_transparency(&(struct image){2, 1, pixels}), TRANSPARENCY_CUT_OUT);
    ck_assert_int_eq(image_transparency(&(struct image){2, 2, pixels}), TRANSPARENCY_PARTIAL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, plain_texels_of_every_format);
    tcase_add_test(tests, alpha_counts_only_with_the_flag);
    tcase_add_test(tests, palettes_hold_red_first);
    tcase_add_test(tests, dxt1_has_a_clear_texel_if_its_first_colour_is_the_lower);
    tcase_add_test(tests, dxt3_and_dxt5_keep_alpha_apart);
    tcase_add_test(tests, blocks_may_pass_the_edge);
    tcase_add_test(tests, an_unknown_format_is_refused);
    tcase_add_test(tests, transparency_is_that_of_the_worst_pixel);
}
