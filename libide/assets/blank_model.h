/* A model that shows nothing, for an object that is only there to be collided with. */
#ifndef IDE_BLANK_MODEL_H
#define IDE_BLANK_MODEL_H

#include "assets/chunks.h"

/* The bytes of its DFF, which any conversion can take. */
struct span blank_model(struct heap *heap, enum game game);

#endif
