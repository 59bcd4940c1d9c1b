/* A model for something that must have one, but is never seen. */
#ifndef IDE_SPECK_H
#define IDE_SPECK_H

#include "assets/chunks.h"

/* Adds a DFF of one tiny face without a texture. */
void speck_write(struct heap *heap, const char *name, enum game game, struct buffer *out);

#endif
