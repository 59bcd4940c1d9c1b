#include "world/water_shape.h"

static const double HEIGHT_TOLERANCE = 0.01;

struct water_shape water_shape_at(struct box box, double z, bool is_sea)
{
    /* Those of most of San Andreas's sea. */
    const struct surface surface = {z, .waves = {is_sea ? 0.199 : 0, is_sea ? 0.241 : 0}};

    return (struct water_shape){box, {surface, surface, surface, surface}, NO_CORNER, WATER_VISIBLE};
}

void corner_position(struct box box, enum corner corner, double point[2])
{
    point[0] = corner == SOUTH_EAST || corner == NORTH_EAST ? box.east : box.west;
    point[1] = corner == NORTH_WEST || corner == NORTH_EAST ? box.north : box.south;
}

static double share_of(double value, double low, double high)
{
    return high > low ? fmax(0, fmin(1, (value - low) / (high - low))) : 0;
}

static struct surface between(struct surface a, struct surface b, double share)
{
    a.z += (b.z - a.z) * share;
    for (int i = 0; i < 2; i++) {
        a.flow[i] += (b.flow[i] - a.flow[i]) * share;
        a.waves[i] += (b.waves[i] - a.waves[i]) * share;
    }
    return a;
}

struct surface shape_surface(const struct water_shape *shape, const double point[2])
{
    const struct surface *corners = shape->corners;
    const double east = share_of(point[0], shape->box.west, shape->box.east);

    return between(between(corners[SOUTH_WEST], corners[SOUTH_EAST], east),
                   between(corners[NORTH_WEST], corners[NORTH_EAST], east),
                   share_of(point[1], shape->box.south, shape->box.north));
}

struct water_shape shape_part(const struct water_shape *shape, struct box box)
{
    struct water_shape part = {box, .lacks = NO_CORNER, .flags = shape->flags};

    for (enum corner corner = SOUTH_WEST; corner < CORNER_COUNT; corner++) {
        double point[2];
        corner_position(box, corner, point);
        part.corners[corner] = shape_surface(shape, point);
    }
    return part;
}

bool shape_holds(const struct water_shape *shape, const double point[2])
{
    const struct box box = shape->box;
    double lacking[2];

    if (!(point[0] >= box.west && point[0] < box.east && point[1] >= box.south && point[1] < box.north))
        return false;
    if (shape->lacks == NO_CORNER)
        return true;
    corner_position(box, shape->lacks, lacking);
    return fabs(point[0] - lacking[0]) / box_width(box) + fabs(point[1] - lacking[1]) / box_height(box) >= 1;
}

bool same_height(double a, double b)
{
    return fabs(a - b) < HEIGHT_TOLERANCE;
}

bool shape_is_level(const struct water_shape *shape)
{
    for (enum corner corner = SOUTH_EAST; corner < CORNER_COUNT; corner++)
        if (!same_height(shape->corners[corner].z, shape->corners[SOUTH_WEST].z))
            return false;
    return true;
}

bool shape_is_sea(const struct water_shape *shape, double sea)
{
    return same_height(shape->corners[SOUTH_WEST].z, sea) && shape_is_level(shape);
}

box_list shape_boxes(struct heap *heap, const shape_list *shapes)
{
    box_list boxes = {0};

    FOR_EACH_ITEM (const struct water_shape *, shape, *shapes)
        LIST_PUSH(heap, boxes, shape->box);
    return boxes;
}
