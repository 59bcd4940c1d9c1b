#include "support/numbers.h"

#include <math.h>
#include <stdio.h>

/* Keeps a rare path out of line, so that the usual one saves no registers for it. */
#ifdef __GNUC__
#define RARE __attribute__((noinline))
#else
#define RARE
#endif

enum { ROUND_TRIP_DIGITS = 17, USUAL_DECIMALS = 6 };

static const char PAIRS[] =
    "000102030405060708091011121314151617181920212223242526272829303132333435363738394041424344454647484950515253545556"
    "57585960616263646566676869707172737475767778798081828384858687888990919293949596979899";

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

/* Divides a number below 10,000 by 100. */
static inline size_t hundreds(size_t value)
{
    return value * 5243 >> 19;
}

/* Without a branch on the length, which the processor could not predict. It writes four bytes regardless. */
static inline char *print_below_10000(char *out, size_t value)
{
    const size_t count = (size_t)2 + (value > 99) + (value > 999);
    const size_t high = hundreds(value);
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
    int count = 9;

    if (value < 100000000) {
        const size_t high = (uint32_t)value / 10000;
        const size_t low = (size_t)value - high * 10000;
        const size_t middle = hundreds(low);
        out = high < 10 ? print_digits(out, high, 1) : print_below_10000(out, high);
        memcpy(out, PAIRS + middle * 2, 2);
        memcpy(out + 2, PAIRS + (low - middle * 100) * 2, 2);
        return out + 4;
    }
    for (uint64_t limit = 1000000000; value >= limit && count < 19; limit *= 10)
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
static RARE char *print_many_decimals(char *out, double magnitude)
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
    const size_t high = (uint32_t)fraction / 10000;
    const size_t low = fraction - high * 10000;
    const size_t middle = hundreds(low);
    *out = '.';
    memcpy(out + 1, PAIRS + high * 2, 2);
    memcpy(out + 3, PAIRS + middle * 2, 2);
    memcpy(out + 5, PAIRS + (low - middle * 100) * 2, 2);
    return trim_zeros(out + 1 + USUAL_DECIMALS);
}

static RARE char *print_slowly(char *out, double value, int digits)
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

static RARE char *print_all_digits(char *out, double value)
{
    for (int digits = EXACT_DIGITS;; digits++) {
        char *end = print_slowly(out, value, digits);
        double back = 0;
        if (digits == ROUND_TRIP_DIGITS || (parse_real(span_between(out, end), &back) && back == value))
            return end;
    }
}

char *print_real(char *out, double value)
{
    char *end = print_quickly(out, value);

    return end ? end : print_slowly(out, value, EXACT_DIGITS);
}

char *print_exact(char *out, double value)
{
    char *end = print_quickly(out, value);

    return end ? end : print_all_digits(out, value);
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
