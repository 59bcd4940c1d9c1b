#include "dialects/wpl_slots.h"
#include "dialects/layouts.h"

/* clang-format off */
#define REALS_2(at) {WPL_REAL, at}, {WPL_REAL, (at) + 4}
#define REALS_3(at) REALS_2(at), {WPL_REAL, (at) + 8}
#define REALS_4(at) REALS_2(at), REALS_2((at) + 8)
#define INTEGERS_2(at) {WPL_INTEGER, at}, {WPL_INTEGER, (at) + 4}
#define BOX REALS_3(0), REALS_3(12)
#define LISTED(i) {WPL_LISTED, 68 + 32 * (i), 32, 28 + 4 * (i)}
#define SLOT(size, section, ...) \
    {size, section, (const struct wpl_column[]){__VA_ARGS__}, COUNT_OF(((const struct wpl_column[]){__VA_ARGS__}))}

const struct wpl_slot WPL_SLOTS[WPL_SLOT_COUNT] = {
    [0] = SLOT(48, S_INST, REALS_3(0), REALS_4(12), {WPL_MODEL, 28}, {WPL_UNSIGNED, 32}, INTEGERS_2(36), {WPL_REAL, 44}),
    [2] = SLOT(48, S_GRGE, REALS_3(0), REALS_2(12), REALS_3(20), INTEGERS_2(32), {WPL_NAME, 40, 8}),
    [3] = SLOT(56, S_GENERATORS, REALS_3(0), REALS_3(12), {WPL_HASH, 24}, INTEGERS_2(28), INTEGERS_2(36), INTEGERS_2(44),
               {WPL_INTEGER, 52}),
    [4] = SLOT(44, S_TCYC, BOX, REALS_2(24), INTEGERS_2(32), {WPL_HASH, 40}),
    [8] = SLOT(64, S_MLOP, {WPL_NAME, 0, 24}, {WPL_UNSIGNED, 24}, {WPL_UNSIGNED, 28}, {WPL_UNSIGNED, 32}, REALS_3(36),
               REALS_4(48)),
    [9] = SLOT(388, S_IPL_LODM, BOX, {WPL_COUNT, 24}, {WPL_ZERO}, LISTED(0), LISTED(1), LISTED(2), LISTED(3), LISTED(4),
               LISTED(5), LISTED(6), LISTED(7), LISTED(8), LISTED(9)),
    [10] = SLOT(24, S_SLOW, BOX),
    [15] = SLOT(132, S_BLOK, {WPL_UNSIGNED, 0}, {WPL_QUOTED, 4, 92}, {WPL_UNSIGNED, 96}, REALS_4(100), REALS_4(116)),
};

const struct token_form TOKEN_FORMS[] = {
    {S_GENERATORS, 14, 14, false, {IV, COLUMNS(IV_GENERATOR)}}, /* with a name in place of the hash */
    {S_MLOP, 11, 11, true, {IV, COLUMNS(XYZ(F_), XYZW(F_ROT_))}},
    {S_IPL_LODM, 7, 18, false, {IV, COLUMNS(XYZ(F_MIN_), XYZ(F_MAX_))}},
    {S_BLOK, 11, MAX_COLUMNS, true, {IV, COLUMNS(XY(F_), XY(F_), XY(F_), XY(F_))}},
    {NO_SECTION},
};
/* clang-format on */
