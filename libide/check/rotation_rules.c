/* A placement's rotation. The readers have refused any number that is not finite. */
#include "check/rules.h"
#include "dialects/flags.h"
#include "map/links.h"
#include "map/rotation.h"
#include "support/numbers.h"

#include <float.h>
#include <math.h>

/* Lets a quaternion that was typed with two decimals pass. */
static const double LENGTH_TOLERANCE = 0.01;

/* The sine of half a degree: a lost tilt of under one degree is not worth a warning. */
static const double VISIBLE_TILT = 0.0087;

static void check_rotation(const struct checker *checker, const struct ide_record *placement)
{
    struct map *map = checker->map;
    const double w = record_number(placement, F_ROT_W);
    double axis[3];

    record_vector(placement, F_ROT_X, axis);
    const double length = sqrt(axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2] + w * w);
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

    return rotation_tilt(x, y) == TILT_SMALL && hypot(x, y) >= VISIBLE_TILT && !(asks_to_keep && x != 0 && y != 0);
}

static void report_tilt(struct map *map, const struct ide_record *placement, size_t others)
{
    const double x = record_number(placement, F_ROT_X);
    const double y = record_number(placement, F_ROT_Y);
    const double degrees = asin(hypot(x, y)) * 180 / asin(1);

    report(map, C_TILT_IGNORED, place_of(placement, fabs(x) >= fabs(y) ? F_ROT_X : F_ROT_Y),
           "sa drops this tilt of %s degrees%s; to keep it, set KEEP_TILT (%d in the interior column) and make neither "
           "rot_x nor rot_y 0",
           real_text(map->heap, round_to(degrees, 1)),
           others > 0 ? arena_format(map->heap, ", and %zu more in this stream", others) : "", SA_INSTANCE_KEEP_TILT);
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
