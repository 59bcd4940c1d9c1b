/* A placement's rotation. The readers have refused any number that is not finite. */
#include "check/rules.h"
#include "dialects/flags.h"
#include "map/links.h"
#include "map/rotation.h"
#include "support/numbers.h"

#include <float.h>
#include <math.h>

/* The sine of half a degree: a lost tilt of under one degree is not worth a warning. */
static const double VISIBLE_TILT = 0.0087;

/* No slip of scale gives a number this large, and no angle exceeds a full turn. */
static const double LEAST_ANGLE = 5;
static const double FULL_TURN = 360;

static bool is_angle(double number)
{
    return fabs(number) >= LEAST_ANGLE && fabs(number) <= FULL_TURN;
}

/* People type three angles over the first three numbers, or a heading, perhaps with its axis, over the last. */
static enum field_id find_degrees(const double axis[3], double w, double angles[3])
{
    size_t largest = 0;

    for (size_t i = 0; i < 3; i++) {
        largest = fabs(axis[i]) > fabs(axis[largest]) ? i : largest;
        angles[i] = axis[i];
    }
    if (is_angle(axis[largest]) && fabs(w) <= 1)
        return (enum field_id)(F_ROT_X + largest);
    if (!is_angle(w) || fabs(axis[largest]) > 1)
        return NO_FIELD;
    memset(angles, 0, 3 * sizeof *angles);
    angles[fabs(axis[largest]) == 1 ? largest : 2] = axis[largest] == -1 ? -w : w;
    return F_ROT_W;
}

static bool report_degrees(struct map *map, const struct ide_record *placement, const double axis[3], double w)
{
    double angles[3];
    double stored[4];
    struct buffer cure = {map->heap};
    const enum field_id field = find_degrees(axis, w, angles);

    if (field == NO_FIELD)
        return false;
    rotation_from_angles(angles, stored);
    for (size_t i = 0; i < COUNT_OF(stored); i++)
        buffer_add_item(&cure, ", ", real_text(map->heap, round_to(stored[i], 6) + 0.0));
    report(map, field == F_ROT_W ? C_BAD_ROTATION : C_ROTATION_LENGTH, place_of(placement, field),
           "%s is %s, which looks like degrees, but the four numbers are a quaternion; for that turn, write %s",
           FIELDS[field].name, real_text(map->heap, record_number(placement, field)), buffer_finish(&cure));
    return true;
}

static void check_rotation(const struct checker *checker, const struct ide_record *placement)
{
    struct map *map = checker->map;
    const double w = record_number(placement, F_ROT_W);
    double axis[3];

    record_vector(placement, F_ROT_X, axis);
    const double length = sqrt(axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2] + w * w);
    if (report_degrees(map, placement, axis, w))
        return;
    if (length < FLT_MIN)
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

static bool loses_tilt(const struct ide_record *placement)
{
    const double x = record_number(placement, F_ROT_X);
    const double y = record_number(placement, F_ROT_Y);
    const bool asks_to_keep = bits_of(record_number(placement, F_INSTANCE_FLAGS)) & SA_INSTANCE_KEEP_TILT;

    return rotation_tilt(x, y) == TILT_SMALL && hypot(x, y) >= VISIBLE_TILT && !tilt_shows(x, y, asks_to_keep);
}

static void report_tilt(struct map *map, const struct ide_record *placement, size_t others)
{
    const double x = record_number(placement, F_ROT_X);
    const double y = record_number(placement, F_ROT_Y);
    const double degrees = 2 * asin(hypot(x, y)) / DEGREE;
    struct buffer cure = {map->heap};

    if (!(bits_of(record_number(placement, F_INSTANCE_FLAGS)) & SA_INSTANCE_KEEP_TILT))
        buffer_format(&cure, "set KEEP_TILT (%d in the interior column)", SA_INSTANCE_KEEP_TILT);
    if (x == 0 || y == 0)
        buffer_add_item(&cure, " and ",
                        x == 0 ? "give rot_x a tiny value, such as 0.0001" : "give rot_y a tiny value, such as 0.0001");
    report(map, C_TILT_IGNORED, place_of(placement, fabs(x) >= fabs(y) ? F_ROT_X : F_ROT_Y),
           "sa drops this tilt of %s degrees%s; to keep it, %s", real_text(map->heap, round_to(degrees, 1)),
           others > 0 ? arena_format(map->heap, ", and %zu more in this stream", others) : "", buffer_finish(&cure));
}

/* A stream gets one warning, because the game's own hold hundreds of such rows. */
static void check_tilts_in(struct map *map, const struct file *file)
{
    const bool is_summed_up = is_streamed(file);
    const struct ide_record *first = NULL;
    size_t others = 0;

    FOR_EACH_RECORD (placement, file, S_INST) {
        if (!loses_tilt(placement))
            continue;
        if (!is_summed_up)
            report_tilt(map, placement, 0);
        else if (first)
            others++;
        else
            first = placement;
    }
    if (first)
        report_tilt(map, first, others);
}

void check_tilts(const struct checker *checker)
{
    FOR_EACH (const struct file *, file, checker->map->files)
        check_tilts_in(checker->map, file);
}
