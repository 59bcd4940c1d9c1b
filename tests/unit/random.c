/* SplitMix64. */
#include "support.h"

static uint64_t state;

void seed_random(uint64_t seed)
{
    state = seed;
}

uint64_t random_bits(void)
{
    state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = (state ^ state >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

int random_between(int low, int high)
{
    return low + (int)(random_bits() % (uint64_t)(high - low + 1));
}
