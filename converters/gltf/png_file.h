/* The only use of libpng. */
#ifndef IDE_PNG_FILE_H
#define IDE_PNG_FILE_H

#include "assets/image.h"

/* Gives a block of the heap. The image's pixels are used up. */
struct span png_encode(struct heap *heap, const struct image *image, bool has_alpha);

#endif
