/* --rotate and --move. The roles of the fields say what changes, so no section is named here. */
#include "edit/edit.h"

#include "dialects/meanings.h"
#include "map/motion.h"
#include "map/rotation.h"
#include "map/token_view.h"
#include "support/numbers.h"

#include <math.h>

/* Sums keep all that was typed. A sine has no end, and is cut to what a float can tell. */
enum { EXACT_DECIMALS = 9, TURNED_DECIMALS = 6 };

struct transform {
    struct map *map;
    double degrees; /* from -180 to 180 */
    struct motion motion;
    double half_cos, half_sin;
    int decimals;
};

static void turn_direction(const struct transform *transform, union value *xy)
{
    double direction[2] = {xy[0].number, xy[1].number};

    motion_turn(&transform->motion, direction);
    for (unsigned axis = 0; axis < 2; axis++)
        xy[axis].number = round_to(direction[axis], transform->decimals);
}

static void turn_point(const struct transform *transform, union value *xy, double unit)
{
    const double *center = transform->motion.center;
    double arm[2] = {xy[0].number - center[0] * unit, xy[1].number - center[1] * unit};

    motion_turn(&transform->motion, arm);
    for (unsigned axis = 0; axis < 2; axis++)
        xy[axis].number = round_to(center[axis] * unit + arm[axis], transform->decimals);
}

/* Corners that are the wrong way round stay so, since some games then ignore the box. */
static void turn_box(const struct transform *transform, union value *low, union value *high)
{
    const bool swaps = fabs(transform->motion.sin) > fabs(transform->motion.cos);
    const bool is_inverted[2] = {low[swaps].number > high[swaps].number, low[!swaps].number > high[!swaps].number};
    union value corners[4][2] = {{low[0], low[1]}, {low[0], high[1]}, {high[0], low[1]}, {high[0], high[1]}};

    for (size_t i = 0; i < COUNT_OF(corners); i++)
        turn_point(transform, corners[i], 1);
    for (unsigned axis = 0; axis < 2; axis++) {
        double least = corners[0][axis].number;
        double most = least;
        for (size_t i = 1; i < COUNT_OF(corners); i++) {
            least = fmin(least, corners[i][axis].number);
            most = fmax(most, corners[i][axis].number);
        }
        low[axis].number = is_inverted[axis] ? most : least;
        high[axis].number = is_inverted[axis] ? least : most;
    }
}

/* Within half a circle of 0 if it was negative, and otherwise not below 0. */
static double turned_heading(const struct transform *transform, double heading, double circle)
{
    const double turned = remainder(heading + transform->degrees / 360 * circle, circle);

    return round_to(heading >= 0 && turned < 0 ? turned + circle : turned,
                    circle == 360 ? EXACT_DECIMALS : TURNED_DECIMALS);
}

static void turn_quaternion(const struct transform *transform, union value *xyzw)
{
    const double c = transform->half_cos;
    const double s = transform->half_sin;
    const double q[4] = {xyzw[0].number, xyzw[1].number, xyzw[2].number, xyzw[3].number};
    const double turned[4] = {q[0] * c - q[1] * s, q[1] * c + q[0] * s, q[2] * c - q[3] * s, q[3] * c + q[2] * s};

    /* Rounded sources add up to a little over 1, and the games take the arc cosine of w as it is. */
    for (unsigned i = 0; i < 4; i++)
        xyzw[i].number = fabs(turned[i]) > 1 && (i == 3 || fabs(turned[i]) < 1.001)
                             ? copysign(1, turned[i])
                             : round_to(turned[i], EXACT_DECIMALS);
}

/* Whether the game applies a tilt depends on x and y apart, and a turn mixes the two. */
static void turn_rotation(const struct transform *transform, struct ide_record *record, union value *xyzw)
{
    const struct game_facts *game = &GAMES[transform->map->game];
    union value *flags = game->drops_small_tilts ? record_value(record, F_INSTANCE_FLAGS) : NULL;
    const uint32_t bits = flags ? bits_of(flags->number) : 0;
    const bool showed = tilt_shows(xyzw[0].number, xyzw[1].number, bits & game->tilt_flag);
    const bool is_tilted = rotation_tilt(xyzw[0].number, xyzw[1].number) != TILT_NONE;

    turn_quaternion(transform, xyzw);
    if (!flags || !is_tilted || showed == tilt_shows(xyzw[0].number, xyzw[1].number, bits & game->tilt_flag))
        return;

    const double excess =
        fmax(1, fmax(fabs(xyzw[0].number), fabs(xyzw[1].number)) / (LARGEST_SMALL_TILT - SMALLEST_TILT));
    flags->number = showed ? bits | game->tilt_flag : bits & ~game->tilt_flag;
    for (unsigned axis = 0; axis < 2; axis++) {
        if (!showed)
            xyzw[axis].number = round_to(xyzw[axis].number / excess, EXACT_DECIMALS);
        else if (xyzw[axis].number == 0)
            xyzw[axis].number = SMALLEST_TILT;
    }
}

static bool is_world_coordinate(const struct field *field, bool locals_count)
{
    return field->role == ROLE_WORLD || (field->role == ROLE_LOCAL && locals_count);
}

static double along_normal(const struct ide_record *record, double x, double y, double z)
{
    return record_number(record, F_NORMAL_X) * x + record_number(record, F_NORMAL_Y) * y +
           record_number(record, F_NORMAL_Z) * z;
}

/* The columns of one vector stand together, with x first. */
static void turn_record(const struct transform *transform, struct ide_record *record, bool locals_count)
{
    union value *plane = record_value(record, F_PLANE_DISTANCE);
    const double normal_at_center =
        plane ? along_normal(record, transform->motion.center[0], transform->motion.center[1], 0) : 0;
    bool has_box = false;

    for (size_t i = 0; i < record->count; i++) {
        const struct field *field = &FIELDS[record_field(record, i)];
        union value *value = &record->values[i];
        if (field->axis != 0 || field->outline == OUTLINE_HIGH)
            continue;
        has_box |= field->outline == OUTLINE_LOW;
        if (field->outline == OUTLINE_LOW)
            turn_box(transform, value, record_value(record, box_high_field(record_field(record, i))));
        else if (is_world_coordinate(field, locals_count))
            turn_point(transform, value, field_unit(field));
        else if (field->role == ROLE_DIRECTION)
            turn_direction(transform, value);
        else if (field->role == ROLE_HEADING)
            value->number = turned_heading(transform, value->number, full_turn(field));
        else if (field->role == ROLE_ROTATION)
            turn_rotation(transform, record, value);
    }
    if (plane)
        plane->number = round_to(plane->number - normal_at_center +
                                     along_normal(record, transform->motion.center[0], transform->motion.center[1], 0),
                                 transform->decimals);
    if (has_box && !transform->motion.is_quarter)
        report(transform->map, C_BOX_ENLARGED, place_of(record, NO_FIELD),
               "this box cannot turn, so it becomes the box around it; quarter turns lose nothing");
}

static void move_record(struct ide_record *record, const double offset[3], bool locals_count)
{
    for (size_t i = 0; i < record->count; i++) {
        const struct field *field = &FIELDS[record_field(record, i)];
        double shift = 0;
        if (is_world_coordinate(field, locals_count))
            shift = offset[field->axis] * field_unit(field);
        else if (field == &FIELDS[F_PLANE_DISTANCE])
            shift = along_normal(record, offset[0], offset[1], offset[2]);
        if (shift != 0)
            record->values[i].number = round_to(record->values[i].number + shift, EXACT_DECIMALS);
    }
}

static void transform_section(const struct transform *transform, const struct file *file, enum section_id section)
{
    bool locals_count = false;

    FOR_EACH (struct ide_record *, row, file->records[section]) {
        struct ide_record *view = token_view(transform->map->heap, row);
        struct ide_record *record = view ? view : row;
        const bool is_opaque = !record->layout || record_has(record, F_TOKENS) || record_has(record, F_POINTS);
        if (is_opaque && file->kind == KIND_IPL)
            report(transform->map, C_NOT_UPDATED, place_of(record, NO_FIELD),
                   "not all of this row's columns are known, so positions in it may not have moved");
        if (record->layout && record->layout->part == PART_HEAD)
            locals_count = local_is_world(record);
        /* What lies on a model turns with its placements. An unused path node keeps its zeros. */
        if (!record->layout || !(locals_count || file->kind == KIND_IPL) ||
            (record->layout->part == PART_NODE && record_number(record, F_NODE_TYPE) == NODE_UNUSED))
            continue;
        if (transform->degrees != 0)
            turn_record(transform, record, locals_count);
        move_record(record, transform->motion.offset, locals_count);
        if (view)
            token_view_store(transform->map->heap, view, row);
    }
}

void transform_map(struct map *map, const struct turn *turn, const struct shift *shift)
{
    const double degrees = remainder(turn->degrees, 360);
    const double angle = degrees * DEGREE;
    const struct motion motion = motion_of(degrees, turn->x, turn->y, shift->by);
    const struct transform transform = {
        map, degrees, motion, cos(angle / 2), sin(angle / 2), motion.is_quarter ? EXACT_DECIMALS : TURNED_DECIMALS};

    if (!turn->is_set && !shift->is_set)
        return;
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            transform_section(&transform, file, section);
    map->edited = true;
}
