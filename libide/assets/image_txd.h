/* From pixels to a TXD. */
#ifndef IDE_IMAGE_TXD_H
#define IDE_IMAGE_TXD_H

#include "assets/image.h"

/* Adds a TXD of one texture with one level. It is not compressed, so that every pixel keeps its value. */
void image_write_txd(struct heap *heap, const struct image *image, const char *name, uint32_t sampling, enum game game,
                     struct buffer *out);

#endif
