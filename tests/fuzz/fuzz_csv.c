/* The CSV import, of one table that only its header identifies: alone, and over a file that it may have come from. */
#include "harness.h"

#include <string.h>

static const char BASE[] = "# quay\r\ninst\r\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, 1 # roof\r\nbroken\r\n"
                           "701, LODhut, 0, 1, 2, 3, 0, 0, 0, 1, -1\r\nend\r\ncull\r\nend\r\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sample sample;

    if (!sample_of(&sample, "a.csv", data, size))
        return 0;
    try_document(&sample);
    sample.base = scratch_file("a.ipl", BASE, strlen(BASE));
    try_document(&sample);
    return 0;
}
