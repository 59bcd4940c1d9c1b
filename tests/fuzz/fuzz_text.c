/* The text reader. The first byte chooses the kind of file. */
#include "harness.h"

static const char *const NAMES[] = {"a.ide", "a.ipl", "a.zon", "a.opl", "object.dat"};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sample sample;

    if (size > 0 && sample_of(&sample, NAMES[data[0] % (sizeof NAMES / sizeof *NAMES)], data + 1, size - 1))
        try_game_file(&sample);
    return 0;
}
