#include "gltf/png_file.h"

#include <png.h>

static void drop_alpha(const struct image *image)
{
    uint8_t *out = (uint8_t *)image->pixels;

    for (size_t i = 0; i < (size_t)image->width * image->height; i++, out += 3)
        memmove(out, &image->pixels[i], 3);
}

struct span png_encode(struct heap *heap, const struct image *image, bool has_alpha)
{
    /* Filters gain little on compressed textures, whose blocks repeat their few colours exactly. */
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image->width,
                     .height = image->height,
                     .format = has_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = heap_resize(heap, NULL, size, 1);

    if (!has_alpha)
        drop_alpha(image);
    /* It has room for any result, so nothing else can fail. */
    if (!png_image_write_to_memory(&png, bytes, &size, 0, image->pixels, 0, NULL))
        heap_exhausted(heap);
    return (struct span){heap_resize(heap, bytes, size, 1), size};
}
