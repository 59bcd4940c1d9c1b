/* Rotations. An IPL holds the conjugate of a model's rotation, as x, y, z, w. */
#ifndef IDE_ROTATION_H
#define IDE_ROTATION_H

#include "map/record.h"

#define DEGREE (3.14159265358979323846 / 180)

/* Of x and y in a quaternion. The least is too small to see, but not zero. */
#define LARGEST_SMALL_TILT 0.05
#define SMALLEST_TILT 1e-6

/* Lets a quaternion that was typed with two decimals pass. */
#define LENGTH_TOLERANCE 0.01

enum tilt {
    TILT_NONE,
    TILT_SMALL, /* SA drops it, unless KEEP_TILT is set and neither x nor y is zero */
    TILT_LARGE
};

/* The names of the three angles in JSON and CSV. */
extern const char *const ANGLE_NAMES[3];

/* Degrees, applied as Rz * Rx * Ry, as in MTA and SA-MP. */
void rotation_to_angles(const double stored[4], double angles[3]);
void rotation_from_angles(const double angles[3], double stored[4]);

void record_angles(const struct ide_record *record, double angles[3]);

enum tilt rotation_tilt(double x, double y);

/* Whether a game that drops small tilts applies this one. */
bool tilt_shows(double x, double y, bool has_flag);

/* In the unit of a heading. */
static inline double full_turn(const struct field *heading)
{
    return heading->in_radians ? 360 * DEGREE : 360;
}

#endif
