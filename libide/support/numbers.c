#include "support/numbers.h"

#include <math.h>

const double POWERS_OF_TEN[LARGEST_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                                 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

bool is_whole(double value)
{
    return floor(value) == value;
}

bool fits_32_bits(double value)
{
    return value >= INT32_MIN && value <= UINT32_MAX && (double)(int64_t)value == value;
}

/* The largest float's shortest decimal lies above it, and rounds back to it. */
bool fits_float(double value)
{
    return fabs(value) < 0x1.FFFFFFp127;
}

double widen_float(float value)
{
    const double wide = value;
    const int magnitude = wide == 0 ? 0 : (int)floor(log10(fabs(wide)));

    for (int digits = 1; digits <= 9 && wide != 0; digits++) {
        const int decimals = digits - 1 - magnitude;
        char text[NUMBER_SIZE];
        char *end = print_integer(text, llround(wide * pow(10, decimals)));
        double shorter = 0;
        *end++ = 'e';
        if (parse_real(span_between(text, print_integer(end, -decimals)), &shorter) && fits_float(shorter) &&
            (float)shorter == value)
            return shorter;
    }
    return wide;
}

double round_to(double value, int decimals)
{
    const double scaled = value * POWERS_OF_TEN[decimals];

    /* Adding zero turns -0 into 0. */
    return fabs(scaled) < POWERS_OF_TEN[EXACT_DIGITS] ? round(scaled) / POWERS_OF_TEN[decimals] + 0.0 : value;
}
