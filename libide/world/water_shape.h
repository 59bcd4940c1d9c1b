/* A surface of water over a rectangle, or over half of one. */
#ifndef IDE_WATER_SHAPE_H
#define IDE_WATER_SHAPE_H

#include "dialects/world_facts.h"
#include "support/names.h"

enum corner { SOUTH_WEST, SOUTH_EAST, NORTH_WEST, NORTH_EAST, CORNER_COUNT, NO_CORNER = CORNER_COUNT };

enum water_flag {
    WATER_VISIBLE = 1,
    WATER_SHALLOW = 2 /* a pool: what lies well below it stays dry */
};

struct surface {
    double z;
    double flow[2];
    double waves[2]; /* big, and small */
};

struct water_shape {
    struct box box;
    struct surface corners[CORNER_COUNT]; /* the one that a triangle lacks lies in its plane */
    enum corner lacks;                    /* NO_CORNER unless it is a triangle */
    unsigned flags;
    struct span row; /* that it was read from, without the line end; start is NULL for any other */
};

typedef LIST(struct water_shape) shape_list;

/* Level and visible, with the waves of the sea or with none. */
struct water_shape water_shape_at(struct box box, double z, bool is_sea);

void corner_position(struct box box, enum corner corner, double point[2]);

/* The point may lie outside the shape's box, and then counts as on its edge. */
struct surface shape_surface(const struct water_shape *shape, const double point[2]);

/* The rectangle of the same surface over a part of the shape's box. */
struct water_shape shape_part(const struct water_shape *shape, struct box box);

/* Of a box's sides, the west and the south one belong to it. */
bool shape_holds(const struct water_shape *shape, const double point[2]);

bool shape_is_level(const struct water_shape *shape);
bool shape_is_sea(const struct water_shape *shape, double sea);
bool same_height(double a, double b);

static inline bool shape_is_indoors(const struct water_shape *shape)
{
    return shape->corners[SOUTH_WEST].z > INDOOR_WATER;
}

/* The box of each shape, in their order. */
box_list shape_boxes(struct heap *heap, const shape_list *shapes);

#endif
