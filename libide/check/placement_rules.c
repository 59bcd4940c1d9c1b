/* A placement's position and rotation. */
#include "check/rules.h"
#include "dialects/flags.h"
#include "map/rotation.h"
#include "support/numbers.h"

#include <float.h>
#include <math.h>

/* Lets a quaternion that was typed with two decimals pass. */
static const double LENGTH_TOLERANCE = 0.01;

/* The sine of half a degree: a lost tilt of under one degree is not worth a warning. */
static const double VISIBLE_TILT = 0.0087;

/* Only a binary IPL can hold such a value. */
static enum field_id first_not_finite(const struct ide_record *record, enum field_id first, enum field_id last)
{
    for (enum field_id field = first; field <= last; field++)
        if (!isfinite(record_number(record, field)))
            return field;
    return NO_FIELD;
}

void check_positions(const struct checker *checker)
{
    FOR_EACH_IN_SECTION (placement, checker->map, S_INST) {
        const enum field_id field = first_not_finite(placement, F_X, F_Z);
        if (field != NO_FIELD)
            report(checker->map, C_BAD_POSITION, place_of(placement, field),
                   "%s is not a finite number; export the placement again", FIELDS[field].name);
    }
}

static void check_rotation(const struct checker *checker, const struct ide_record *placement)
{
    struct ide_map *map = checker->map;
    const double w = record_number(placement, F_ROT_W);
    double axis[3];

    record_vector(placement, F_ROT_X, axis);
    const double length = sqrt(axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2] + w * w);
    if (!isfinite(length))
        report(map, C_BAD_ROTATION, place_of(placement, first_not_finite(placement, F_ROT_X, F_ROT_W)),
               "the rotation is not finite; no rotation is 0, 0, 0, 1");
    else if (length < FLT_MIN)
        report(map, C_BAD_ROTATION, place_of(placement, F_ROT_W), "the rotation is zero; no rotation is 0, 0, 0, 1");
    /* The engine takes acos(w), as a float, without normalising. */
    else if (fabs(w) > 1 + (double)FLT_EPSILON / 2)
        report(map, C_BAD_ROTATION, place_of(placement, F_ROT_W), "rot_w is %s; it must lie between -1 and 1",
               real_text(map->heap, w));
    else if (fabs(length - 1) > LENGTH_TOLERANCE)
        report(map, C_ROTATION_LENGTH, place_of(placement, F_ROT_W),
               "the rotation has length %s instead of 1; divide its four numbers by that",
               real_text(map->heap, round_to(length, 6)));
}

void check_rotations(const struct checker *checker)
{
    FOR_EACH_IN_SECTION (placement, checker->map, S_INST)
        check_rotation(checker, placement);
}

static void check_tilt(const struct checker *checker, const struct ide_record *placement)
{
    const double x = record_number(placement, F_ROT_X);
    const double y = record_number(placement, F_ROT_Y);

    if (rotation_tilt(x, y) != TILT_SMALL || !(hypot(x, y) >= VISIBLE_TILT))
        return;
    if (bits_of(record_number(placement, F_INSTANCE_FLAGS)) & SA_INSTANCE_KEEP_TILT && x != 0 && y != 0)
        return;
    const double degrees = asin(hypot(x, y)) * 180 / asin(1);
    report(checker->map, C_TILT_IGNORED, place_of(placement, fabs(x) >= fabs(y) ? F_ROT_X : F_ROT_Y),
           "sa drops this tilt of %s degrees; to keep it, set KEEP_TILT (%d in the interior column) and make neither "
           "rot_x nor rot_y 0",
           real_text(checker->heap, round_to(degrees, 1)), SA_INSTANCE_KEEP_TILT);
}

void check_tilts(const struct checker *checker)
{
    FOR_EACH_IN_SECTION (placement, checker->map, S_INST)
        check_tilt(checker, placement);
}
