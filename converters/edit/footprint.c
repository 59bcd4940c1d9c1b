#include "edit/footprint.h"

#include "map/rotation.h"

#include <math.h>

/* The centre plus or minus each half edge. */
struct parallelogram {
    double center[2], a[2], b[2];
};

static bool is_apart_along(const struct parallelogram *shape, const struct area *area, double x, double y)
{
    const double center = shape->center[0] * x + shape->center[1] * y;
    const double reach = fabs(shape->a[0] * x + shape->a[1] * y) + fabs(shape->b[0] * x + shape->b[1] * y);
    const double low = (x > 0 ? area->min[0] : area->max[0]) * x + (y > 0 ? area->min[1] : area->max[1]) * y;
    const double high = (x > 0 ? area->max[0] : area->min[0]) * x + (y > 0 ? area->max[1] : area->min[1]) * y;

    return center + reach < low || center - reach > high;
}

/* Two convex shapes that do not touch are apart across an edge of one of them. */
static bool overlaps(struct parallelogram shape, const struct area *area)
{
    return !is_apart_along(&shape, area, 1, 0) && !is_apart_along(&shape, area, 0, 1) &&
           !is_apart_along(&shape, area, -shape.a[1], shape.a[0]) &&
           !is_apart_along(&shape, area, -shape.b[1], shape.b[0]);
}

static bool box_overlaps(const struct ide_record *record, enum field_id low, const struct area *area)
{
    for (unsigned axis = 0; axis < 2; axis++) {
        const double first = record_number(record, low + axis);
        const double second = record_number(record, box_high_field(low + axis));
        if (fmax(first, second) < area->min[axis] || fmin(first, second) > area->max[axis])
            return false;
    }
    return true;
}

/* The shape that the record's other fields give it around its position. */
static struct parallelogram shape_at(const struct ide_record *record, double x, double y)
{
    struct parallelogram shape = {{x, y}};
    double *edge = shape.a;

    for (size_t i = 0; i + 1 < record->count; i++) {
        const struct field *field = &FIELDS[record_field(record, i)];
        if (field->axis != 0 || (field->outline != OUTLINE_HALF_EDGE && field->outline != OUTLINE_NEXT_CORNER))
            continue;
        const bool is_corner = field->outline == OUTLINE_NEXT_CORNER;
        edge[0] = is_corner ? (record->values[i].number - x) / 2 : record->values[i].number;
        edge[1] = is_corner ? (record->values[i + 1].number - y) / 2 : record->values[i + 1].number;
        shape.center[0] += is_corner ? edge[0] : 0;
        shape.center[1] += is_corner ? edge[1] : 0;
        edge = shape.b;
    }
    if (record_has(record, F_WIDTH)) {
        const double angle = record_number(record, F_ANGLE) * DEGREE;
        const double width = record_number(record, F_WIDTH) / 2;
        const double length = record_number(record, F_LENGTH) / 2;
        return (struct parallelogram){
            {x, y}, {cos(angle) * width, sin(angle) * width}, {-sin(angle) * length, cos(angle) * length}};
    }
    return shape;
}

static bool position_overlaps(const struct ide_record *record, size_t column, const struct area *area)
{
    const struct field *field = &FIELDS[record_field(record, column)];
    const double unit = field_unit(field);
    const double x = record->values[column].number / unit;
    const double y = record->values[column + 1].number / unit;
    const double beside_x = fmax(0, fmax(area->min[0] - x, x - area->max[0]));
    const double beside_y = fmax(0, fmax(area->min[1] - y, y - area->max[1]));

    if (record_has(record, F_RADIUS))
        return hypot(beside_x, beside_y) <= fabs(record_number(record, F_RADIUS));
    return overlaps(shape_at(record, x, y), area);
}

enum verdict record_in_area(const struct ide_record *record, const struct area *area)
{
    size_t position = SIZE_MAX;
    bool has_box = false;

    for (size_t i = 0; i + 1 < record->count; i++) {
        const struct field *field = &FIELDS[record_field(record, i)];
        if (field->axis != 0 || (field->role != ROLE_WORLD && field->role != ROLE_LOCAL))
            continue;
        if (field->outline == OUTLINE_LOW && box_overlaps(record, record_field(record, i), area))
            return INSIDE;
        has_box |= field->outline == OUTLINE_LOW;
        position = position == SIZE_MAX ? i : position;
    }
    if (position == SIZE_MAX)
        return UNPLACED;
    return !has_box && position_overlaps(record, position, area) ? INSIDE : OUTSIDE;
}
