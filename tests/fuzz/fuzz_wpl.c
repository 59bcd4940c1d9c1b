/* The reader of WPLs. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 68, GAME_BYTES = 2 };

/* Chance finds no header, so a short input also gives the counts of the slots that exist, and then the records. */
static void try_with_header(struct sample sample)
{
    static const uint8_t SLOTS[] = {0, 2, 3, 4, 8, 9, 10, 15};
    const uint8_t *data = sample.data;
    uint8_t *file = sample.size >= sizeof SLOTS ? calloc(HEADER_SIZE + sample.size, 1) : NULL;

    if (!file)
        return;
    file[0] = 3;
    for (size_t i = 0; i < sizeof SLOTS; i++)
        file[4 + 4 * SLOTS[i]] = data[i] % 4;
    memcpy(file + HEADER_SIZE, data + sizeof SLOTS, sample.size - sizeof SLOTS);
    sample.data = file;
    sample.size += HEADER_SIZE - sizeof SLOTS;
    sample.game = "iv";
    try_game_file(&sample);
    free(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sample sample;

    if (!sample_of(&sample, "a.wpl", data, size))
        return 0;
    if (sample.size > 0 && data[GAME_BYTES] == 3)
        try_game_file(&sample);
    else
        try_with_header(sample);
    return 0;
}
