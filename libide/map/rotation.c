#include "map/rotation.h"

#include "support/numbers.h"

#include <math.h>

/* Angles keep as many decimals as a quaternion of 6 digits can tell. */
enum { ANGLE_DECIMALS = 4, QUATERNION_DECIMALS = 9 };

static const double GIMBAL_LOCK = 0.999999;
static const double TILT_NOISE = 1e-5;

const char *const ANGLE_NAMES[3] = {"angle_x", "angle_y", "angle_z"};

void rotation_to_angles(const double stored[4], double angles[3])
{
    const double length = hypot(hypot(stored[0], stored[1]), hypot(stored[2], stored[3]));
    const double scale = length > 1e-30 ? 1 / length : 0;
    const double x = stored[0] * scale;
    const double y = stored[1] * scale;
    const double z = stored[2] * scale;
    const double w = stored[3] * scale;
    const double sine = 2 * (y * z - x * w);

    if (fabs(sine) > GIMBAL_LOCK) {
        angles[0] = copysign(90 * DEGREE, sine);
        angles[1] = 0;
        angles[2] = atan2(2 * (x * y - z * w), 1 - 2 * (y * y + z * z));
    } else {
        angles[0] = asin(sine);
        angles[1] = atan2(-2 * (x * z + y * w), 1 - 2 * (x * x + y * y));
        angles[2] = atan2(-2 * (x * y + z * w), 1 - 2 * (x * x + z * z));
    }
    for (int axis = 0; axis < 3; axis++) {
        angles[axis] = round_to(angles[axis] / DEGREE, ANGLE_DECIMALS);
        if (angles[axis] == -180)
            angles[axis] = 180;
    }
}

void record_angles(const struct ide_record *record, double angles[3])
{
    double stored[4];

    record_vector(record, F_ROT_X, stored);
    stored[3] = record_number(record, F_ROT_W);
    rotation_to_angles(stored, angles);
}

void rotation_from_angles(const double angles[3], double stored[4])
{
    double c[3];
    double s[3];

    for (int axis = 0; axis < 3; axis++) {
        c[axis] = cos(-angles[axis] * DEGREE / 2);
        s[axis] = sin(-angles[axis] * DEGREE / 2);
    }
    stored[0] = round_to(s[0] * c[1] * c[2] + c[0] * s[1] * s[2], QUATERNION_DECIMALS);
    stored[1] = round_to(c[0] * s[1] * c[2] - s[0] * c[1] * s[2], QUATERNION_DECIMALS);
    stored[2] = round_to(c[0] * c[1] * s[2] - s[0] * s[1] * c[2], QUATERNION_DECIMALS);
    stored[3] = round_to(c[0] * c[1] * c[2] + s[0] * s[1] * s[2], QUATERNION_DECIMALS);
}

enum tilt rotation_tilt(double x, double y)
{
    const double larger = fabs(x) > fabs(y) ? fabs(x) : fabs(y);

    if (larger > LARGEST_SMALL_TILT)
        return TILT_LARGE;
    return larger > TILT_NOISE ? TILT_SMALL : TILT_NONE;
}

bool tilt_shows(double x, double y, bool has_flag)
{
    return rotation_tilt(x, y) == TILT_LARGE || (has_flag && x != 0 && y != 0);
}
