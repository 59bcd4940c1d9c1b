/* The CSV import, of one table that only its header identifies. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sample sample;

    if (sample_of(&sample, "a.csv", data, size))
        try_document(&sample);
    return 0;
}
