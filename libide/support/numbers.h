/* Numbers to and from text, the same in every locale. */
#ifndef IDE_NUMBERS_H
#define IDE_NUMBERS_H

#include "support/buffer.h"
#include "support/names.h"

#include <stdint.h>

/* Room for any number that these functions print. */
enum { NUMBER_SIZE = 40 };

/* A double holds so many digits and these powers exactly, so one multiplication or division rounds correctly. */
enum { EXACT_DIGITS = 15, LARGEST_POWER = 22 };
extern const double POWERS_OF_TEN[LARGEST_POWER + 1];

/* Each parser takes the whole span or fails. A real must be finite. */
bool parse_real(struct span text, double *value);
bool parse_hex(struct span text, double *value);

/* A whole decimal number, or a hexadecimal one after 0x, that fits 32 bits with or without a sign. */
bool parse_bits(struct span text, uint32_t *value);

/* Each printer returns the end of what it wrote, and adds no NUL. */
char *print_integer(char *out, int64_t value);
char *print_hex(char *out, uint32_t value);

/* The shortest decimal that reads back the same, within 15 digits. */
char *print_real(char *out, double value);

/* Takes up to 17 digits where 15 would change the value. */
char *print_exact(char *out, double value);

/* The last number printed in a column, which the next row mostly repeats. All zeros stands for a NaN, which no map
 * holds. */
struct last_real {
    uint64_t inverted_bits;
    size_t length; /* 0 until it has come twice: copying what was just printed stalls the processor */
    char text[NUMBER_SIZE];
};

static inline char *print_in_column(char *out, double value, struct last_real *last,
                                    char *(*print)(char *out, double value))
{
    uint64_t bits = 0;

    memcpy(&bits, &value, sizeof bits);
    if (~bits != last->inverted_bits) {
        last->inverted_bits = ~bits;
        last->length = 0;
        return print(out, value);
    }
    if (last->length == 0)
        last->length = (size_t)(print(last->text, value) - last->text);
    memcpy(out, last->text, sizeof last->text);
    return out + last->length;
}

void buffer_add_integer(struct buffer *out, int64_t value);
void buffer_add_real(struct buffer *out, double value);
const char *real_text(struct heap *heap, double value);

bool is_whole(double value);
bool fits_32_bits(double value);
bool fits_float(double value);

/* The shortest decimal that gives this float. */
double widen_float(float value);

/* Rounds away the noise of arithmetic, so that 0.1 + 0.2 is written as 0.3. */
double round_to(double value, int decimals);

static inline uint32_t bits_of(double value)
{
    return (uint32_t)(int64_t)value;
}

static inline int32_t signed_bits(uint32_t bits)
{
    return (int32_t)(bits > INT32_MAX ? (int64_t)bits - (INT64_C(1) << 32) : (int64_t)bits);
}

#endif
