/* A turn about the vertical through a point, and then a shift: what --rotate and --move do to the world. */
#ifndef IDE_MOTION_H
#define IDE_MOTION_H

#include "support/boxes.h"

struct motion {
    double cos, sin;
    double center[2];
    double offset[3];
    bool is_quarter; /* or a multiple of one; the sine and the cosine are then exact */
};

static const struct motion NO_MOTION = {.cos = 1, .is_quarter = true};

/* The turn is counter-clockwise. */
struct motion motion_of(double degrees, double x, double y, const double offset[3]);

bool motion_is_none(const struct motion *motion);

/* These change x and y only. */
void motion_turn(const struct motion *motion, double direction[2]);
void motion_apply(const struct motion *motion, double point[2]);
void motion_undo(const struct motion *motion, double point[2]);

/* The box around where the box ends up. */
struct box motion_box(const struct motion *motion, struct box box);

#endif
