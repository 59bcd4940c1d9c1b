#include "map/motion.h"

#include "map/rotation.h"

struct motion motion_of(double degrees, double x, double y, const double offset[3])
{
    const double angle = remainder(degrees, 360) * DEGREE;
    const bool is_quarter = remainder(degrees, 90) == 0;

    return (struct motion){is_quarter ? round(cos(angle)) : cos(angle),
                           is_quarter ? round(sin(angle)) : sin(angle),
                           {x, y},
                           {offset[0], offset[1], offset[2]},
                           is_quarter};
}

bool motion_is_none(const struct motion *motion)
{
    return motion->cos == 1 && motion->sin == 0 && motion->offset[0] == 0 && motion->offset[1] == 0 &&
           motion->offset[2] == 0;
}

void motion_turn(const struct motion *motion, double direction[2])
{
    const double x = direction[0];
    const double y = direction[1];

    direction[0] = x * motion->cos - y * motion->sin;
    direction[1] = x * motion->sin + y * motion->cos;
}

void motion_apply(const struct motion *motion, double point[2])
{
    double arm[2] = {point[0] - motion->center[0], point[1] - motion->center[1]};

    motion_turn(motion, arm);
    for (int axis = 0; axis < 2; axis++)
        point[axis] = motion->center[axis] + arm[axis] + motion->offset[axis];
}

void motion_undo(const struct motion *motion, double point[2])
{
    const double x = point[0] - motion->offset[0] - motion->center[0];
    const double y = point[1] - motion->offset[1] - motion->center[1];

    point[0] = motion->center[0] + x * motion->cos + y * motion->sin;
    point[1] = motion->center[1] + y * motion->cos - x * motion->sin;
}

struct box motion_box(const struct motion *motion, struct box box)
{
    struct box moved = NO_BOX;

    for (int corner = 0; corner < 4 && box_exists(box); corner++) {
        double point[2] = {corner % 2 ? box.east : box.west, corner / 2 ? box.north : box.south};
        motion_apply(motion, point);
        moved = box_around(moved, box_at(point));
    }
    return moved;
}
