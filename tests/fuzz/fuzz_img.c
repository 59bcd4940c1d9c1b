/* The reader of IMG archives, with the streams and collision files inside them. */
#include "harness.h"

#include <string.h>

enum { SECTOR = 2048 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bool is_version_2 = size >= 4 && memcmp(data, "VER2", 4) == 0;

    /* Version 1 keeps its directory in a file of its own, for which the first sector serves. */
    scratch_file("a.dir", is_version_2 ? NULL : data, size < SECTOR ? size : SECTOR);
    try_context(scratch_file("a.img", data, size));
    try_level();
    return 0;
}
