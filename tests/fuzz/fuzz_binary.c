/* The reader of binary IPLs. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sample sample;

    if (sample_of(&sample, "a_stream0.ipl", data, size))
        try_game_file(&sample);
    return 0;
}
