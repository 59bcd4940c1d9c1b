#include "support/numbers.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUND_TRIP_DIGITS = 17, KEPT_DIGITS = 60, USUAL_DECIMALS = 6 };

const double POWERS_OF_TEN[LARGEST_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                                 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static const char PAIRS[] =
    "000102030405060708091011121314151617181920212223242526272829303132333435363738394041424344454647484950515253545556"
    "57585960616263646566676869707172737475767778798081828384858687888990919293949596979899";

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

/* Writes exactly `count` digits, with leading zeros. */
static inline char *print_digits(char *out, uint64_t value, int count)
{
    int left = count;

    for (; left >= 2; left -= 2, value /= 100)
        memcpy(out + left - 2, PAIRS + value % 100 * 2, 2);
    if (left > 0)
        out[0] = (char)('0' + value);
    return out + count;
}

/* Without a branch on the length, which the processor could not predict. It writes four bytes regardless. */
static inline char *print_below_10000(char *out, size_t value)
{
    const size_t count = (size_t)2 + (value > 99) + (value > 999);
    const size_t high = value * 5243 >> 19; /* divides by 100 */
    const unsigned char *first = (const unsigned char *)PAIRS + high * 2;
    const unsigned char *second = (const unsigned char *)PAIRS + (value - high * 100) * 2;
    const uint32_t digits =
        ((first[0] | (uint32_t)first[1] << 8) | (second[0] | (uint32_t)second[1] << 8) << 16) >> (4 - count) * 8;

    out[0] = (char)digits;
    out[1] = (char)(digits >> 8);
    out[2] = (char)(digits >> 16);
    out[3] = (char)(digits >> 24);
    return out + count;
}

static char *print_large(char *out, uint64_t value)
{
    int count = 5;

    for (uint64_t limit = 100000; value >= limit && count < 19; limit *= 10)
        count++;
    return print_digits(out, value, count);
}

static inline char *print_unsigned(char *out, uint64_t value)
{
    if (value >= 10)
        return value < 10000 ? print_below_10000(out, (size_t)value) : print_large(out, value);
    *out = (char)('0' + value);
    return out + 1;
}

char *print_integer(char *out, int64_t value)
{
    *out = '-';
    return print_unsigned(out + (value < 0), value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

char *print_hex(char *out, uint32_t value)
{
    int shift = 28;

    while (shift > 0 && value >> shift == 0)
        shift -= 4;
    for (; shift >= 0; shift -= 4)
        *out++ = "0123456789abcdef"[value >> shift & 15];
    return out;
}

static inline char *trim_zeros(char *end)
{
    while (end[-1] == '0')
        end--;
    return end - (end[-1] == '.');
}

/* NULL unless 15 digits give back exactly this magnitude. */
static char *print_many_decimals(char *out, double magnitude)
{
    int decimals = EXACT_DIGITS;

    while (magnitude >= POWERS_OF_TEN[EXACT_DIGITS - decimals])
        decimals--;
    const uint64_t scaled = (uint64_t)llround(magnitude * POWERS_OF_TEN[decimals]);
    if (magnitude < 1e-5 || (double)scaled / POWERS_OF_TEN[decimals] != magnitude)
        return NULL;
    out = print_unsigned(out, scaled / (uint64_t)POWERS_OF_TEN[decimals]);
    *out = '.';
    return trim_zeros(print_digits(out + 1, scaled % (uint64_t)POWERS_OF_TEN[decimals], decimals));
}

static inline char *print_quickly(char *out, double value)
{
    const double magnitude = fabs(value);

    if (!(magnitude < POWERS_OF_TEN[EXACT_DIGITS - USUAL_DECIMALS]))
        return NULL;
    *out = '-';
    out += signbit(value) != 0;
    const int64_t millionths = (int64_t)(magnitude * POWERS_OF_TEN[USUAL_DECIMALS] + 0.5);
    if ((double)millionths / POWERS_OF_TEN[USUAL_DECIMALS] != magnitude)
        return print_many_decimals(out, magnitude);
    const uint32_t whole = (uint32_t)magnitude;
    const size_t fraction = (uint32_t)millionths - whole * 1000000U;
    out = print_unsigned(out, whole);
    if (fraction == 0)
        return out;
    const size_t high = fraction * 429497 >> 32; /* divides by 10,000 */
    const size_t low = fraction - high * 10000;
    const size_t middle = low * 5243 >> 19; /* divides by 100 */
    *out = '.';
    memcpy(out + 1, PAIRS + high * 2, 2);
    memcpy(out + 3, PAIRS + middle * 2, 2);
    memcpy(out + 5, PAIRS + (low - middle * 100) * 2, 2);
    return trim_zeros(out + 1 + USUAL_DECIMALS);
}

static char *print_slowly(char *out, double value, int digits)
{
    char text[NUMBER_SIZE];
    bool has_point = false;

    snprintf(text, sizeof text, "%.*g", digits, value);
    for (const char *at = text; *at; at++) {
        if (is_digit(*at) || strchr("+-einfa", *at)) {
            *out++ = *at;
        } else if (!has_point) {
            *out++ = '.';
            has_point = true;
        }
    }
    return out;
}

char *print_real(char *out, double value)
{
    char *end = print_quickly(out, value);

    return end ? end : print_slowly(out, value, EXACT_DIGITS);
}

char *print_exact(char *out, double value)
{
    char *end = print_quickly(out, value);

    for (int digits = EXACT_DIGITS; !end; digits++) {
        double back = 0;
        end = print_slowly(out, value, digits);
        if (digits < ROUND_TRIP_DIGITS && (!parse_real(span_between(out, end), &back) || back != value))
            end = NULL;
    }
    return end;
}

void buffer_add_integer(struct buffer *out, int64_t value)
{
    buffer_commit(out, print_integer(buffer_reserve(out, NUMBER_SIZE), value));
}

void buffer_add_real(struct buffer *out, double value)
{
    buffer_commit(out, print_real(buffer_reserve(out, NUMBER_SIZE), value));
}

const char *real_text(struct heap *heap, double value)
{
    char text[NUMBER_SIZE];

    return arena_copy(heap, text, (size_t)(print_real(text, value) - text));
}

bool is_whole(double value)
{
    return floor(value) == value;
}

bool fits_32_bits(double value)
{
    return value >= INT32_MIN && value <= UINT32_MAX && (double)(int64_t)value == value;
}

bool fits_float(double value)
{
    return fabs(value) <= (double)FLT_MAX;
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
