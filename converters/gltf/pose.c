#include "gltf/pose.h"

#include "map/rotation.h"

#include <math.h>

enum { POSITION_DECIMALS = 4, ROTATION_DECIMALS = 8 };

static const double LEAST_TURN = 0.01 * DEGREE;

double vector_length(const double *vector, size_t count)
{
    double square = 0;

    for (size_t i = 0; i < count; i++)
        square += vector[i] * vector[i];
    return sqrt(square);
}

static bool hides_tilt(const struct ide_record *placement, const struct game_facts *game, const double stored[4])
{
    const bool has_flag = (bits_of(record_number(placement, F_INSTANCE_FLAGS)) & game->tilt_flag) != 0;

    return game->drops_small_tilts && !tilt_shows(stored[0], stored[1], has_flag);
}

struct pose pose_shown(const struct ide_record *placement, enum game game)
{
    struct pose pose = {.rotation[3] = 1};
    double stored[4] = {[3] = record_number(placement, F_ROT_W)};

    record_vector(placement, F_X, pose.position);
    record_vector(placement, F_ROT_X, stored);

    const bool is_upright = hides_tilt(placement, &GAMES[game], stored);
    const double *axis = is_upright ? (const double[]){0, 0, stored[2] < 0 ? -1 : 1} : stored;
    const double length = vector_length(axis, 3);
    if (length == 0)
        return pose;

    const bool goes_by_w = is_upright || GAMES[game].turns_by_w;
    const double cosine = goes_by_w ? fmax(-1, fmin(1, stored[3])) : stored[3] / vector_length(stored, 4);
    const double sine = goes_by_w ? sqrt(1 - cosine * cosine) : length / vector_length(stored, 4);
    /* A row holds the conjugate. */
    for (size_t i = 0; i < 3; i++)
        pose.rotation[i] = -axis[i] / length * sine;
    pose.rotation[3] = cosine;
    return pose;
}

/* Between the floats that a game and an editor hold, which are far apart far from the origin. */
static double offset_along(size_t axis, const struct pose *from, const struct pose *to)
{
    const double a = from->position[axis], b = to->position[axis];

    return fits_float(a) && fits_float(b) ? (double)(float)b - (double)(float)a : b - a;
}

double pose_distance(const struct pose *a, const struct pose *b)
{
    double offset[3];

    for (size_t axis = 0; axis < 3; axis++)
        offset[axis] = offset_along(axis, a, b);
    return vector_length(offset, 3);
}

static void multiply(const double a[4], const double b[4], double product[4])
{
    product[0] = a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1];
    product[1] = a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0];
    product[2] = a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3];
    product[3] = a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2];
}

/* a times the conjugate of b. */
static void divide(const double a[4], const double b[4], double quotient[4])
{
    multiply(a, (const double[]){-b[0], -b[1], -b[2], b[3]}, quotient);
}

bool pose_has_turned(const struct pose *from, const struct pose *to)
{
    double turn[4];

    divide(to->rotation, from->rotation, turn);
    return vector_length(turn, 3) >= sin(LEAST_TURN / 2);
}

struct pose pose_carried(const struct pose *part, const struct pose *from, const struct pose *to)
{
    struct pose carried;
    double turn[4] = {[3] = 1}, arm[4] = {0}, half_turned[4];

    if (pose_has_turned(from, to))
        divide(to->rotation, from->rotation, turn);
    for (size_t axis = 0; axis < 3; axis++)
        arm[axis] = part->position[axis] - from->position[axis];
    multiply(turn, arm, half_turned);
    divide(half_turned, turn, arm);
    for (size_t axis = 0; axis < 3; axis++)
        carried.position[axis] = to->position[axis] + arm[axis];
    multiply(turn, part->rotation, carried.rotation);
    return carried;
}

/* An editor's 2495.3 arrives as the nearest float, 2495.300049. */
static double typed_coordinate(double value)
{
    return fits_float(value) ? round_to(widen_float((float)value), POSITION_DECIMALS) : value;
}

static void keep_tilt(struct ide_record *placement, const struct game_facts *game, union value *xy)
{
    union value *flags = record_value(placement, game->drops_small_tilts ? F_INSTANCE_FLAGS : F_IV_INSTANCE_FLAGS);
    const enum tilt tilt = rotation_tilt(xy[0].number, xy[1].number);

    if (!flags || tilt == TILT_NONE || (tilt == TILT_LARGE && game->drops_small_tilts))
        return;
    if (!(bits_of(flags->number) & game->tilt_flag))
        flags->number += game->tilt_flag;
    for (size_t axis = 0; axis < 2 && game->drops_small_tilts; axis++)
        xy[axis].number = xy[axis].number == 0 ? SMALLEST_TILT : xy[axis].number;
}

static void store_rotation(struct ide_record *placement, enum game game, const double rotation[4])
{
    union value *xyzw = record_value(placement, F_ROT_X);
    const bool is_tilted = vector_length(rotation, 2) >= sin(LEAST_TURN / 2);
    const double stored[] = {is_tilted ? -rotation[0] : 0, is_tilted ? -rotation[1] : 0, -rotation[2], rotation[3]};
    const double length = copysign(vector_length(stored, 4), stored[3]);

    for (size_t i = 0; i < COUNT_OF(stored); i++)
        xyzw[i].number = round_to(stored[i] / length, ROTATION_DECIMALS);
    keep_tilt(placement, &GAMES[game], xyzw);
}

void pose_store(struct ide_record *placement, enum game game, const struct pose *pose)
{
    const struct pose old = pose_shown(placement, game);
    union value *xyz = record_value(placement, F_X);

    for (size_t axis = 0; axis < 3 && pose_distance(&old, pose) >= POSE_LEAST_MOVE; axis++)
        if (fabs(offset_along(axis, &old, pose)) >= POSE_LEAST_MOVE / 2)
            xyz[axis].number = typed_coordinate(pose->position[axis]);
    if (pose_has_turned(&old, pose))
        store_rotation(placement, game, pose->rotation);
}
