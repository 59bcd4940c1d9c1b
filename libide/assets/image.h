/* Decoded pixels, for all code that looks at a texture. */
#ifndef IDE_IMAGE_H
#define IDE_IMAGE_H

#include "assets/txd.h"

/* In sRGB. The colour is not multiplied by the alpha. */
struct rgba {
    uint8_t red, green, blue, alpha;
};

struct image {
    uint32_t width, height;
    struct rgba *pixels; /* row by row, from the top; a block of the heap, which heap_release() may free early */
};

/* The top level, as the game shows it: opaque unless the texture says that it has alpha. False if its format is
 * unknown. */
bool image_decode(struct heap *heap, const struct texture *texture, struct image *image);

static inline struct rgba *image_pixel(const struct image *image, uint32_t x, uint32_t y)
{
    return &image->pixels[(size_t)y * image->width + x];
}

/* In rising order, so that the larger of two holds for both together. */
enum transparency {
    TRANSPARENCY_NONE,
    TRANSPARENCY_CUT_OUT, /* every alpha is 0 or 255 */
    TRANSPARENCY_PARTIAL
};

static inline enum transparency alpha_transparency(uint8_t alpha)
{
    if (alpha == UINT8_MAX)
        return TRANSPARENCY_NONE;
    return alpha == 0 ? TRANSPARENCY_CUT_OUT : TRANSPARENCY_PARTIAL;
}

static inline enum transparency more_transparent(enum transparency a, enum transparency b)
{
    return a > b ? a : b;
}

enum transparency image_transparency(const struct image *image);

#endif
