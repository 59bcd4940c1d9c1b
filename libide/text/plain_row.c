#include "text/plain_row.h"

#include "support/little_endian.h"
#include "support/numbers.h"

enum { PACKED_TYPE = UINT8_MAX, MOST_INTEGER_DIGITS = 9 };

void plain_form_of(const struct matcher *matcher, const struct layout *layout, struct plain_form *form)
{
    const struct candidate *own = matcher->candidates;

    form->layout = NULL;
    form->has_conditions = layout->accepts || layout->types;
    while (own->layout != layout)
        own++;
    for (const struct candidate *earlier = matcher->candidates; earlier < own; earlier++)
        if (candidate_takes(earlier, own->most))
            return;
    for (size_t i = 0; i < layout->count; i++) {
        const enum field_type type = FIELDS[column_field(layout->columns[i])].type;
        if (type == TYPE_HEX || type > TYPE_NAME || layout->columns[i] & COLUMN_IMPLIED)
            return;
        form->has_conditions |= (layout->columns[i] & COLUMN_FIXED) != 0;
        form->types[i] = (uint8_t)(layout->columns[i] & COLUMN_PACKED ? PACKED_TYPE : type);
    }
    form->layout = layout;
}

static inline bool is_gap(char byte)
{
    return byte == ',' || byte == ' ' || byte == '\t';
}

/* Two digits a round halve the work on the loop itself. */
static inline const char *read_digits(const char *at, uint64_t *number)
{
    for (;; at += 2) {
        const uint64_t first = (uint64_t)(unsigned char)at[0] - '0';
        if (first > 9)
            return at;
        const uint64_t second = (uint64_t)(unsigned char)at[1] - '0';
        if (second > 9) {
            *number = *number * 10 + first;
            return at + 1;
        }
        *number = *number * 100 + first * 10 + second;
    }
}

/* Most fractions have six digits, which fit one word and need no loop. `at` has eight readable bytes. */
static inline const char *read_fraction(const char *at, uint64_t *number)
{
    const uint64_t word = (read_u32(at) | (uint64_t)read_u32(at + 4) << 32) << 16 ^ UINT64_C(0x3030303030300000);

    if (((word + UINT64_C(0x7676767676760000)) | word) & UINT64_C(0x8080808080800000))
        return read_digits(at, number);
    const uint64_t pairs = (word * 10 + (word >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    const uint64_t fours = (pairs * 100 + (pairs >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *number = *number * 1000000 + (uint32_t)(fours * 10000 + (fours >> 32));
    return read_digits(at + 6, number);
}

/* The readers give the end of the token, or NULL. */
static inline const char *read_real(const char *at, const char *end, double *value)
{
    static const double SIGNS[2] = {1, -1};

    if (is_digit(at[0]) && at[1] == ',') {
        *value = at[0] - '0';
        return at + 1;
    }
    const bool negative = *at == '-';
    const char *first = at + negative;
    uint64_t mantissa = 0;

    at = read_digits(first, &mantissa);
    if (at == first)
        return NULL;
    if (*at != '.') {
        *value = SIGNS[negative] * (double)(int64_t)mantissa;
        return at - first <= EXACT_DIGITS ? at : NULL;
    }
    const char *fraction = at + 1;
    at = end - fraction >= 8 ? read_fraction(fraction, &mantissa) : read_digits(fraction, &mantissa);
    if (at - first > EXACT_DIGITS)
        return NULL;
    *value = SIGNS[negative] * (double)(int64_t)mantissa / POWERS_OF_TEN[at - fraction];
    return at;
}

static inline const char *read_integer(const char *at, bool has_sign, double *value)
{
    const bool negative = has_sign && *at == '-';
    const char *first = at + negative;
    uint64_t number = 0;

    at = read_digits(first, &number);
    if (at == first || at - first > MOST_INTEGER_DIGITS)
        return NULL;
    *value = (double)(negative ? -(int64_t)number : (int64_t)number);
    return at;
}

static inline const char *read_name(struct heap *heap, const char *at, const char **text)
{
    const char *start = at;

    while ((unsigned char)(*at - '0') < 0x80 - '0' && *at != ';')
        at++;
    *text = arena_copy(heap, start, (size_t)(at - start));
    return at > start ? at : NULL;
}

/* NULL unless a gap and another token follow. */
static inline const char *skip_gap(const char *at)
{
    if (at[0] == ',' && at[1] == ' ' && at[2] > ',')
        return at + 2;
    if (!is_gap(*at))
        return NULL;
    while (is_gap(*at))
        at++;
    return at;
}

bool plain_read(struct heap *heap, const struct plain_form *form, struct span line, union value *values)
{
    const size_t count = form->layout->count;
    const char *at = line.start;

    while (is_gap(*at))
        at++;
    for (size_t i = 0; i < count; i++) {
        const uint8_t type = form->types[i];
        if (type == PACKED_TYPE) {
            values[i].number = bits_of(values[i - 1].number) & ~(uint32_t)PACKED_LOW_BITS;
            values[i - 1].number = bits_of(values[i - 1].number) & PACKED_LOW_BITS;
            continue;
        }
        at = i > 0 ? skip_gap(at) : at;
        if (!at)
            return false;
        if (type == TYPE_REAL)
            at = read_real(at, span_end(line), &values[i].number);
        else if (type == TYPE_NAME)
            at = read_name(heap, at, &values[i].text);
        else
            at = read_integer(at, type == TYPE_INTEGER || type == TYPE_LINK, &values[i].number);
        if (!at)
            return false;
    }
    while (is_gap(*at))
        at++;
    return (at == span_end(line) || *at == '\r' || *at == '\n') &&
           (!form->has_conditions || layout_accepts(form->layout, values, count));
}
