/* The import of Pawn code. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sample sample;

    if (sample_of(&sample, "a.pwn", data, size))
        try_multiplayer(&sample);
    return 0;
}
