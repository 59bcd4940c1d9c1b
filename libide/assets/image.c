#include "assets/image.h"

enum { BLOCK_SIDE = 4, BLOCK_TEXELS = BLOCK_SIDE * BLOCK_SIDE, HALF_BLOCK_SIZE = 8, PALETTE_ENTRIES = 256 };

/* Where a channel lies in a little-endian texel. One without bits is full. */
struct bit_field {
    uint8_t shift, bits;
};

struct texel_fields {
    struct bit_field blue, green, red, alpha;
};

static const struct {
    uint32_t raster_format;
    struct texel_fields fields;
} RASTER_FIELDS[] = {
    {RASTER_565, {{0, 5}, {5, 6}, {11, 5}}},
    {RASTER_1555, {{0, 5}, {5, 5}, {10, 5}, {15, 1}}},
    {RASTER_4444, {{0, 4}, {4, 4}, {8, 4}, {12, 4}}},
    {RASTER_8888, {{0, 8}, {8, 8}, {16, 8}, {24, 8}}},
    {RASTER_888, {{0, 8}, {8, 8}, {16, 8}}},
    {0xA00, {{0, 5}, {5, 5}, {10, 5}}},
    {0x400, {{0, 8}, {0, 8}, {0, 8}}},
};

static struct bit_field byte_field(int8_t byte)
{
    return byte < 0 ? (struct bit_field){0} : (struct bit_field){(uint8_t)(8 * byte), 8};
}

static struct texel_fields fields_of(const struct texel_format *format)
{
    const int8_t *bytes = format->channels;

    for (size_t i = 0; i < COUNT_OF(RASTER_FIELDS); i++)
        if (RASTER_FIELDS[i].raster_format == format->raster_format)
            return RASTER_FIELDS[i].fields;
    return (struct texel_fields){byte_field(bytes[0]), byte_field(bytes[1]), byte_field(bytes[2]),
                                 byte_field(bytes[3])};
}

/* Repeats the bits, as graphics cards do. */
static inline uint8_t channel_of(uint32_t texel, struct bit_field field)
{
    if (field.bits == 0)
        return UINT8_MAX;
    uint32_t value = ((texel >> field.shift) << (8 - field.bits)) & UINT8_MAX;
    for (unsigned filled = field.bits; filled < 8; filled *= 2)
        value |= value >> filled;
    return (uint8_t)value;
}

static inline struct rgba colour_of(uint32_t texel, const struct texel_fields *fields)
{
    return (struct rgba){channel_of(texel, fields->red), channel_of(texel, fields->green),
                         channel_of(texel, fields->blue), channel_of(texel, fields->alpha)};
}

static uint64_t read_bytes(const char *at, size_t count)
{
    uint64_t value = 0;

    for (size_t i = 0; i < count; i++)
        value |= (uint64_t)(unsigned char)at[i] << 8 * i;
    return value;
}

static size_t pixel_count(const struct image *image)
{
    return (size_t)image->width * image->height;
}

static void decode_plain(const char *texels, size_t pitch, const struct texel_format *format, const struct image *image)
{
    const struct texel_fields fields = fields_of(format);

    for (uint32_t y = 0; y < image->height; y++, texels += pitch)
        for (uint32_t x = 0; x < image->width; x++)
            *image_pixel(image, x, y) =
                colour_of((uint32_t)read_bytes(texels + (size_t)x * format->size, format->size), &fields);
}

static void decode_indexed(const char *texels, size_t pitch, const struct texture *texture, const struct image *image)
{
    struct rgba palette[PALETTE_ENTRIES] = {{0}};

    memcpy(palette, texture->palette.start, texture->palette.length);
    for (size_t i = 0; i < COUNT_OF(palette) && texture->format->raster_format == RASTER_888; i++)
        palette[i].alpha = UINT8_MAX;
    for (uint32_t y = 0; y < image->height; y++, texels += pitch)
        for (uint32_t x = 0; x < image->width; x++)
            *image_pixel(image, x, y) = palette[(unsigned char)texels[x]];
}

/* `step` of `steps` along the way from the first to the last. */
static inline uint8_t between(uint8_t first, uint8_t last, unsigned step, unsigned steps)
{
    return (uint8_t)(((steps - step) * first + step * last) / steps);
}

static inline struct rgba colour_between(struct rgba first, struct rgba last, unsigned step, unsigned steps)
{
    return (struct rgba){between(first.red, last.red, step, steps), between(first.green, last.green, step, steps),
                         between(first.blue, last.blue, step, steps), UINT8_MAX};
}

static void decode_block_colours(const char *at, bool may_be_clear, struct rgba texels[BLOCK_TEXELS])
{
    const struct texel_fields *fields = &RASTER_FIELDS[0].fields;
    const uint32_t first = read_u16(at), last = read_u16(at + 2), picks = read_u32(at + 4);
    struct rgba colours[4] = {colour_of(first, fields), colour_of(last, fields)};

    if (may_be_clear && first <= last) {
        colours[2] = colour_between(colours[0], colours[1], 1, 2);
    } else {
        colours[2] = colour_between(colours[0], colours[1], 1, 3);
        colours[3] = colour_between(colours[0], colours[1], 2, 3);
    }
    for (unsigned i = 0; i < BLOCK_TEXELS; i++)
        texels[i] = colours[picks >> 2 * i & 3];
}

static void decode_explicit_alpha(const char *at, struct rgba texels[BLOCK_TEXELS])
{
    const uint64_t alphas = read_bytes(at, HALF_BLOCK_SIZE);

    for (unsigned i = 0; i < BLOCK_TEXELS; i++)
        texels[i].alpha = (uint8_t)((alphas >> 4 * i & 15) * 17);
}

static void decode_graded_alpha(const char *at, struct rgba texels[BLOCK_TEXELS])
{
    uint8_t alphas[8] = {(uint8_t)at[0], (uint8_t)at[1], [7] = UINT8_MAX};
    const unsigned steps = alphas[0] > alphas[1] ? 7 : 5;
    const uint64_t picks = read_bytes(at + 2, 6);

    for (unsigned step = 1; step < steps; step++)
        alphas[step + 1] = between(alphas[0], alphas[1], step, steps);
    for (unsigned i = 0; i < BLOCK_TEXELS; i++)
        texels[i].alpha = alphas[picks >> 3 * i & 7];
}

/* Returns where the next block starts. */
static const char *decode_block(const char *at, uint8_t dxt, struct rgba texels[BLOCK_TEXELS])
{
    const char *colours = dxt == 1 ? at : at + HALF_BLOCK_SIZE;

    decode_block_colours(colours, dxt == 1, texels);
    if (dxt > 3)
        decode_graded_alpha(at, texels);
    else if (dxt > 1)
        decode_explicit_alpha(at, texels);
    return colours + HALF_BLOCK_SIZE;
}

static void decode_compressed(const char *blocks, uint8_t dxt, const struct image *image)
{
    struct rgba texels[BLOCK_TEXELS];

    for (uint32_t top = 0; top < image->height; top += BLOCK_SIDE)
        for (uint32_t left = 0; left < image->width; left += BLOCK_SIDE) {
            blocks = decode_block(blocks, dxt, texels);
            for (uint32_t y = 0; y < BLOCK_SIDE && top + y < image->height; y++)
                for (uint32_t x = 0; x < BLOCK_SIDE && left + x < image->width; x++)
                    *image_pixel(image, left + x, top + y) = texels[y * BLOCK_SIDE + x];
        }
}

bool image_decode(struct heap *heap, const struct texture *texture, struct image *image)
{
    const char *texels = texture->levels.start + sizeof(uint32_t);
    const size_t pitch = read_u32(texture->levels.start) / texture->height; /* rows may be padded */

    if (!texture->dxt && !texture->format)
        return false;
    *image = (struct image){texture->width, texture->height};
    image->pixels = heap_resize(heap, NULL, pixel_count(image), sizeof *image->pixels);
    if (texture->dxt)
        decode_compressed(texels, texture->dxt, image);
    else if (texture->palette.length > 0)
        decode_indexed(texels, pitch, texture, image);
    else
        decode_plain(texels, pitch, texture->format, image);
    for (size_t i = 0; i < pixel_count(image) && !texture->has_alpha; i++)
        image->pixels[i].alpha = UINT8_MAX;
    return true;
}

enum transparency image_transparency(const struct image *image)
{
    enum transparency found = TRANSPARENCY_NONE;

    for (size_t i = 0; i < pixel_count(image) && found != TRANSPARENCY_PARTIAL; i++)
        found = more_transparent(found, alpha_transparency(image->pixels[i].alpha));
    return found;
}
