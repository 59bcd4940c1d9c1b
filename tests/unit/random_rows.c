#include "random_rows.h"

#include "support.h"

#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "map/rotation.h"
#include "support/numbers.h"

static bool one_in(int chances)
{
    return random_between(1, chances) == 1;
}

static double random_real(int low, int high)
{
    return random_between(low * 100, high * 100) / 100.0;
}

/* Few bits, so that many rows lose none of them. */
static double random_flags(enum flag_set set, enum game game)
{
    const uint32_t reach = flags_reach(set, game) | 0xFF;
    uint32_t bits = 0;

    for (int i = random_between(0, 3); i > 0; i--)
        bits |= UINT32_C(1) << random_between(0, one_in(2) ? 10 : 30) & reach;
    return bits;
}

/* NULL if the field is no enumeration. */
static const struct meaning *random_meaning(enum field_id field, enum game game, const struct layout *layout)
{
    const struct meaning *chosen = NULL;
    int seen = 0;

    for (const struct meaning *meaning = MEANINGS; meaning < MEANINGS + MEANING_COUNT; meaning++)
        if (meaning->field == field && game_in(game, meaning->games) &&
            (field != F_VEHICLE_TYPE || !layout->types || name_in(meaning->name, layout->types)) && one_in(++seen))
            chosen = meaning;
    return chosen;
}

static double random_number(enum field_id id, enum game game)
{
    const struct field *field = &FIELDS[id];

    if (field->role == ROLE_DEFINES_ID || id == F_MODEL_ID)
        return RANDOM_MODEL_ID;
    if (id == F_LOD || (field->fallback == FALLBACK_NEUTRAL && !one_in(3) && field->flags == FLAGS_NONE))
        return field->fallback_value.number;
    if (field->flags != FLAGS_NONE)
        return random_flags(field->flags, game);
    if (field->role == ROLE_REFERS_TO_ID)
        return random_between(160, 256);
    if (id == F_INTERIOR)
        return random_between(game == GAME_SA ? 0 : -1, one_in(2) ? 18 : 255);
    if (field->min != field->max)
        return random_between((int)field->min, (int)field->max);
    if (id == F_HOUR_MASK)
        return one_in(3) ? (double)(random_bits() >> 39)
                         : 0xFFFFFF & ~((1 << random_between(12, 23)) - (1 << random_between(0, 11)));
    if (id == F_DRAW_DISTANCE)
        return random_real(0, one_in(6) ? 4 : 500) * (game == GAME_LCS && one_in(4) ? -1 : 1);
    if (field->role == ROLE_WORLD)
        return random_real(-1000, 1000);
    return field->type == TYPE_REAL ? random_real(1, 90) : random_between(0, 4);
}

static union value random_value(enum field_id field, enum game game, const struct layout *layout)
{
    const struct meaning *meaning = random_meaning(field, game, layout);

    if (!type_is_text(FIELDS[field].type))
        return (union value){meaning ? meaning->number : random_number(field, game)};
    if (meaning)
        return (union value){.text = meaning->name};
    if (FIELDS[field].fallback == FALLBACK_NEUTRAL && FIELDS[field].fallback_value.text[0] && one_in(2))
        return FIELDS[field].fallback_value;
    if (FIELDS[field].type == TYPE_NUMBERS)
        return (union value){.text = "1 2 3 4"};
    return (union value){.text = field == F_MODEL ? RANDOM_MODEL : TEXT("WORD%d", random_between(0, 99))};
}

/* Values that depend on each other: a unit quaternion, a box with sorted corners, two edges at a right angle. */
static void fix_geometry(struct row *row)
{
    const int tilt = one_in(2) ? 0 : 80 / random_between(1, 30);
    const double angles[3] = {random_real(-tilt, tilt), one_in(2) ? 0 : random_real(-tilt, tilt),
                              random_real(-180, 180)};
    const double sideways = one_in(2) ? 0 : random_between(-20, 20);
    const double ahead = random_between(1, 40);
    double stored[4];

    rotation_from_angles(angles, stored);
    for (unsigned axis = 0; axis < 4; axis++)
        row_set_number(row, F_ROT_X + axis, round_to(stored[axis], 7));
    for (unsigned axis = 0; axis < 3; axis++)
        row_set_number(row, F_MAX_X + axis, row_number(row, F_MIN_X + axis) + random_real(1, 200));
    row_set_number(row, F_TOP_Z, row_number(row, F_BOTTOM_Z) + random_real(1, 50));
    row_set_number(row, F_HALF_A_X, sideways);
    row_set_number(row, F_HALF_A_Y, ahead);
    row_set_number(row, F_HALF_B_X, ahead * 2);
    row_set_number(row, F_HALF_B_Y, -sideways * 2);
}

static const char *token(enum field_id field, union value value)
{
    if (FIELDS[field].type == TYPE_QUOTED)
        return TEXT("\"%s\"", value.text);
    if (FIELDS[field].type == TYPE_HEX)
        return TEXT("%x", (unsigned)value.number);
    return type_is_text(FIELDS[field].type) ? value.text : TEXT("%.12g", value.number);
}

const char *random_row(enum game game, const struct layout *layout)
{
    struct row row = {0};
    union value values[MAX_COLUMNS];
    struct buffer line = {.heap = test_heap};

    do {
        for (size_t i = 0; i < layout->count; i++) {
            const uint32_t column = layout->columns[i];
            row_set(&row, column_field(column),
                    column & COLUMN_FIXED ? (union value){column >> COLUMN_VALUE_SHIFT}
                                          : random_value(column_field(column), game, layout));
        }
        fix_geometry(&row);
        for (size_t i = 0; i < layout->count; i++)
            values[i] = row.values[column_field(layout->columns[i])];
    } while (!layout_accepts(layout, values, layout->count));

    for (size_t i = 0; i < layout->count; i++) {
        if (i + 1 < layout->count && layout->columns[i + 1] & COLUMN_PACKED)
            values[i].number += bits_of(values[i + 1].number) & ~(uint32_t)PACKED_LOW_BITS;
        if (column_has_token(layout->columns[i]))
            buffer_add_item(&line, ", ", token(column_field(layout->columns[i]), values[i]));
    }
    return buffer_finish(&line);
}
