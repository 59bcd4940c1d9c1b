/* The number parser and printer, against the C library's. */
#include "support.h"

#include "map/rotation.h"
#include "support/numbers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { TRIALS = 100000 };

/* Check records every passing assertion, which is too slow for these loops. */
#define REQUIRE(condition, ...)                                                                                        \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            ck_abort_msg(__VA_ARGS__);                                                                                 \
    } while (0)

static const char *printed(char *(*print)(char *out, double value), double value)
{
    static char text[NUMBER_SIZE + 1];

    *print(text, value) = '\0';
    return text;
}

static double parsed(const char *text)
{
    double value = 0;

    REQUIRE(parse_real(span_of(text), &value), "%s was refused", text);
    return value;
}

static const char *random_decimal(int most_digits)
{
    static char text[64];
    const int digits = random_between(1, most_digits);
    const int point = random_between(0, digits);
    char *at = text;

    if (random_between(0, 1))
        *at++ = '-';
    for (int i = 0; i < digits; i++) {
        if (i == point)
            *at++ = '.';
        *at++ = (char)random_between('0', '9');
    }
    *at = '\0';
    if (random_between(0, 3) == 0)
        snprintf(at, 8, "e%+04d", random_between(-30, 12));
    return text;
}

static int significant_digits(const char *text)
{
    int seen = 0;
    int significant = 0;

    for (const char *at = text + strspn(text, "-0."); *at && *at != 'e'; at++) {
        seen += is_digit(*at);
        significant = is_digit(*at) && *at != '0' ? seen : significant;
    }
    return significant;
}

START_TEST(parsing_rounds_as_strtod_does)
{
    seed_random(1);
    for (int i = 0; i < TRIALS; i++) {
        const char *text = random_decimal(24);
        REQUIRE(parsed(text) == strtod(text, NULL), "%s gave %.17g", text, parsed(text));
    }
}
END_TEST

START_TEST(up_to_15_digits_read_back_the_same_and_never_grow)
{
    seed_random(2);
    for (int i = 0; i < TRIALS; i++) {
        const char *typed = random_decimal(15);
        const double value = strtod(typed, NULL);
        const char *text = printed(print_real, value);
        REQUIRE(strtod(text, NULL) == value && significant_digits(text) <= significant_digits(typed), "%s became %s",
                typed, text);
    }
}
END_TEST

START_TEST(any_double_printed_exactly_reads_back_the_same)
{
    seed_random(3);
    for (int i = 0; i < TRIALS; i++) {
        const double value = ldexp((double)(random_bits() >> 11), random_between(-200, 70)) * (i % 2 ? -1 : 1);
        const char *text = printed(print_exact, value);
        REQUIRE(strtod(text, NULL) == value && parsed(text) == value, "%.17g became %s", value, text);
    }
}
END_TEST

START_TEST(any_float_survives_as_text)
{
    seed_random(4);
    for (int i = 0; i < TRIALS; i++) {
        const uint32_t bits = (uint32_t)random_bits();
        float value = 0;
        memcpy(&value, &bits, sizeof value);
        if (!isfinite(value))
            continue;
        const char *text = printed(print_real, widen_float(value));
        REQUIRE((float)parsed(text) == value && significant_digits(text) <= 9, "%.9g became %s", value, text);
    }
}
END_TEST

START_TEST(new_numbers_are_spelled_plainly)
{
    ck_assert_str_eq(printed(print_real, 2495.3), "2495.3");
    ck_assert_str_eq(printed(print_real, 0.1 + 0.2), "0.3");
    ck_assert_str_eq(printed(print_real, 299), "299");
    ck_assert_str_eq(printed(print_real, -0.001), "-0.001");
    ck_assert_str_eq(printed(print_real, 4294967295), "4294967295");
    ck_assert_str_eq(printed(print_real, widen_float(0.7F)), "0.7");
}
END_TEST

START_TEST(what_is_no_finite_number_is_refused)
{
    static const char *const TEXTS[] = {"",   "-",   ".",   "e5",  "1e",       "1e+",   "1.2.3", "1,5",
                                        "1 ", "--1", "nan", "inf", "-1.#QNAN", "1e999", "0x10"};
    double value = 0;

    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        ck_assert_msg(!parse_real(span_of(TEXTS[i]), &value), "\"%s\" gave %g", TEXTS[i], value);
}
END_TEST

START_TEST(bits_fit_32_with_or_without_a_sign)
{
    uint32_t bits = 0;
    double value = 0;

    ck_assert(parse_bits(span_of("4294967295"), &bits) && bits == UINT32_MAX);
    ck_assert(parse_bits(span_of("-2147483648"), &bits) && bits == 0x80000000U);
    ck_assert(parse_bits(span_of("0x80"), &bits) && bits == 128);
    ck_assert(!parse_bits(span_of("4294967296"), &bits));
    ck_assert(!parse_bits(span_of("1.5"), &bits));
    ck_assert(parse_hex(span_of("10"), &value) && value == 16);
    ck_assert(!parse_hex(span_of("100000000"), &value));
}
END_TEST

/* The first three are what open.mp's and MTA's own routines give. The last is at gimbal lock. */
static const struct {
    double stored[4], angles[3];
} ROTATIONS[] = {
    {{0, 0, -0.7071068, 0.7071068}, {0, 0, 90}},
    {{0.2931525, -0.2459842, 0.5938583, 0.7077328}, {-45, 0, -80}},
    {{0.5, 0.5, 0.5, 0.5}, {0, -90, -90}},
    {{-0.5, -0.5, -0.5, 0.5}, {90, 0, 90}},
};

START_TEST(angles_follow_the_convention_of_mta)
{
    double angles[3];
    double stored[4];

    rotation_to_angles(ROTATIONS[_i].stored, angles);
    rotation_from_angles(ROTATIONS[_i].angles, stored);
    for (size_t i = 0; i < 3; i++)
        ck_assert_double_eq_tol(angles[i], ROTATIONS[_i].angles[i], 1e-3);
    for (size_t i = 0; i < 4; i++)
        ck_assert_double_eq_tol(stored[i], ROTATIONS[_i].stored[i], 1e-6);
}
END_TEST

START_TEST(any_rotation_survives_as_angles)
{
    seed_random(5);
    for (int i = 0; i < TRIALS; i++) {
        const double pitch = i % 4 == 0 ? 90 * random_between(-1, 1) : random_between(-9000, 9000) / 100.0;
        const double first[3] = {pitch, random_between(-180, 180), random_between(-180, 180)};
        double angles[3];
        double a[4];
        double b[4];
        rotation_from_angles(first, a);
        rotation_to_angles(a, angles);
        rotation_from_angles(angles, b);
        const double agreement = fabs(a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]);
        REQUIRE(fabs(agreement - 1) < 2e-6, "%g %g %g became %g %g %g", first[0], first[1], first[2], angles[0],
                angles[1], angles[2]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, parsing_rounds_as_strtod_does);
    tcase_add_test(tests, up_to_15_digits_read_back_the_same_and_never_grow);
    tcase_add_test(tests, any_double_printed_exactly_reads_back_the_same);
    tcase_add_test(tests, any_float_survives_as_text);
    tcase_add_test(tests, new_numbers_are_spelled_plainly);
    tcase_add_test(tests, what_is_no_finite_number_is_refused);
    tcase_add_test(tests, bits_fit_32_with_or_without_a_sign);
    tcase_add_loop_test(tests, angles_follow_the_convention_of_mta, 0, COUNT_OF(ROTATIONS));
    tcase_add_test(tests, any_rotation_survives_as_angles);
}
