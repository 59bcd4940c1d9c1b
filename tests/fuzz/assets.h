/* What the targets for asset files share. They take a file as it is, and port it in a direction that its size picks. */
#ifndef FUZZ_ASSETS_H
#define FUZZ_ASSETS_H

#include "assets/chunks.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline enum game game_picked(size_t number)
{
    static const enum game CHOICES[] = {GAME_III, GAME_VC, GAME_SA};

    return CHOICES[number % COUNT_OF(CHOICES)];
}

static inline void must_hold(bool property)
{
    if (!property)
        abort();
}

static inline struct span measured_and_written(struct heap *heap, const struct rw_chunk *file, enum game game)
{
    struct buffer out = {.heap = heap};

    rw_write(&out, file, game);
    must_hold(out.size == rw_size(file));
    return buffer_span(&out);
}

#endif
