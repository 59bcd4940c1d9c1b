#include "support/numbers.h"

#include <float.h>
#include <stdlib.h>

enum { KEPT_DIGITS = 60 };

static bool parse_exponent(const char *at, const char *end, int64_t *exponent)
{
    if (lower(*at++) != 'e')
        return false;
    const bool negative = at < end && *at == '-';
    at += at < end && (negative || *at == '+');
    if (at == end)
        return false;
    for (; at < end; at++) {
        if (!is_digit(*at))
            return false;
        if (*exponent < 100000)
            *exponent = *exponent * 10 + (*at - '0');
    }
    if (negative)
        *exponent = -*exponent;
    return true;
}

/* Gives strtod the digits without their point, which is the only part that depends on the locale. */
static double scale_slowly(struct span digits, int64_t exponent)
{
    char text[KEPT_DIGITS + NUMBER_SIZE] = "0";
    size_t length = 1;

    for (const char *at = digits.start; at < span_end(digits); at++) {
        if (*at == '.' || (*at == '0' && length == 1))
            continue;
        if (length < KEPT_DIGITS)
            text[length++] = *at;
        else
            exponent++;
    }
    text[length++] = 'e';
    *print_integer(text + length, exponent) = '\0';
    return strtod(text, NULL);
}

bool parse_real(struct span text, double *value)
{
    const char *at = text.start;
    const char *end = span_end(text);
    const bool negative = at < end && *at == '-';
    uint64_t mantissa = 0;
    int64_t exponent = 0;
    int64_t decimals = 0;

    at += at < end && (negative || *at == '+');
    const char *first = at;
    for (; at < end && is_digit(*at); at++)
        mantissa = mantissa * 10 + (uint64_t)(*at - '0');
    int64_t digits = at - first;
    if (at < end && *at == '.') {
        const char *fraction = ++at;
        for (; at < end && is_digit(*at); at++)
            mantissa = mantissa * 10 + (uint64_t)(*at - '0');
        decimals = at - fraction;
        digits += decimals;
    }
    if (digits == 0 || (at < end && !parse_exponent(at, end, &exponent)))
        return false;
    exponent -= decimals;

    double magnitude = (double)(int64_t)mantissa;
    if (digits > EXACT_DIGITS || exponent < -LARGEST_POWER || exponent > LARGEST_POWER)
        magnitude = scale_slowly(span_between(first, at), exponent);
    else if (exponent < 0)
        magnitude /= POWERS_OF_TEN[-exponent];
    else
        magnitude *= POWERS_OF_TEN[exponent];
    *value = negative ? -magnitude : magnitude;
    return magnitude <= DBL_MAX;
}

static bool has_hex_prefix(struct span text)
{
    return text.length > 2 && text.start[0] == '0' && lower(text.start[1]) == 'x';
}

bool parse_hex(struct span text, double *value)
{
    uint64_t number = 0;

    for (size_t i = has_hex_prefix(text) ? 2 : 0; i < text.length; i++) {
        const char digit = lower(text.start[i]);
        if (!is_digit(digit) && (digit < 'a' || digit > 'f'))
            return false;
        number = number * 16 + (uint64_t)(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
        if (number > UINT32_MAX)
            return false;
    }
    *value = (double)number;
    return text.length > 0;
}

bool parse_bits(struct span text, uint32_t *value)
{
    double number = 0;

    if (!(has_hex_prefix(text) ? parse_hex(text, &number) : parse_real(text, &number)) || !fits_32_bits(number))
        return false;
    *value = bits_of(number);
    return true;
}
