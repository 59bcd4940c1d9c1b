/* The reader of collision files. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_context(scratch_file("a.col", data, size));
    return 0;
}
