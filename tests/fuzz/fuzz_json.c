/* The JSON import. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sample sample;

    if (sample_of(&sample, "a.json", data, size))
        try_document(&sample);
    return 0;
}
