#include "assets/image_txd.h"

enum { TEXEL_SIZE = 4, RASTER_TYPE_TEXTURE = 4 };

void image_write_txd(struct heap *heap, const struct image *image, const char *name, uint32_t sampling, enum game game,
                     struct buffer *out)
{
    const bool has_alpha = image_transparency(image) != TRANSPARENCY_NONE;
    const struct texel_format format = {"", has_alpha ? D3D_8888 : D3D_888, has_alpha ? RASTER_8888 : RASTER_888,
                                        TEXEL_SIZE};
    const size_t count = (size_t)image->width * image->height;
    struct buffer level = {heap};
    struct asset_notes notes = {0};

    put_u32(&level, (uint32_t)(TEXEL_SIZE * count));
    for (const struct rgba *pixel = image->pixels; pixel < image->pixels + count; pixel++)
        buffer_add(&level, (const uint8_t[TEXEL_SIZE]){pixel->blue, pixel->green, pixel->red, pixel->alpha},
                   TEXEL_SIZE);

    const struct texture texture = {name,
                                    "",
                                    ASSET_FACTS[game].texture_platform,
                                    sampling,
                                    format.raster_format,
                                    .width = (uint16_t)image->width,
                                    .height = (uint16_t)image->height,
                                    .depth = 8 * TEXEL_SIZE,
                                    .type = RASTER_TYPE_TEXTURE,
                                    .has_alpha = has_alpha,
                                    .format = &format,
                                    .level_count = 1,
                                    .levels = buffer_span(&level)};
    rw_write(out, txd_build(heap, &(struct texture_pick){&texture}, 1, game, &notes), game);
    buffer_release(&level);
}
