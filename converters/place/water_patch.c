#include "place/water_patch.h"

enum {
    STEP = 2,
    STRIP = 8 /* what does not lie along the axes becomes strips of this height */
};

struct carrier {
    struct heap *heap;
    const struct motion *motion;
    struct box from; /* only water within it is taken */
    struct box to;   /* and put down only within this */
    bool keeps_triangles;
};

struct stretch {
    double west, east;
};

static double even(double value)
{
    return floor(value / STEP + 0.5) * STEP + 0.0;
}

static struct box even_box(struct box box)
{
    return (struct box){even(box.west), even(box.south), even(box.east), even(box.north)};
}

/* The piece of the shape that ends up over the box. */
static struct water_shape piece_over(const struct motion *motion, const struct water_shape *shape, struct box box)
{
    struct water_shape piece = {box, .lacks = NO_CORNER, .flags = shape->flags};

    for (enum corner corner = SOUTH_WEST; corner < CORNER_COUNT; corner++) {
        double point[2];
        corner_position(box, corner, point);
        motion_undo(motion, point);
        piece.corners[corner] = shape_surface(shape, point);
        piece.corners[corner].z += motion->offset[2];
        motion_turn(motion, piece.corners[corner].flow);
    }
    return piece;
}

/* Narrows the stretch to where value + slope * x is not negative. */
static void narrow(struct stretch *stretch, double value, double slope)
{
    if (slope > 0)
        stretch->west = fmax(stretch->west, -value / slope);
    else if (slope < 0)
        stretch->east = fmin(stretch->east, -value / slope);
    else if (value < 0)
        stretch->east = -INFINITY;
}

/* Where the moved shape crosses the line from west to east at `y`. */
static struct stretch stretch_at(const struct carrier *carrier, const struct water_shape *shape, double y)
{
    const struct box box = box_common(shape->box, carrier->from);
    const double step[2] = {carrier->motion->cos, -carrier->motion->sin};
    struct stretch stretch = {carrier->to.west, carrier->to.east};
    double start[2] = {0, y};

    motion_undo(carrier->motion, start);
    narrow(&stretch, start[0] - box.west, step[0]);
    narrow(&stretch, box.east - start[0], -step[0]);
    narrow(&stretch, start[1] - box.south, step[1]);
    narrow(&stretch, box.north - start[1], -step[1]);
    if (shape->lacks != NO_CORNER) {
        double lacking[2];
        double opposite[2];
        corner_position(shape->box, shape->lacks, lacking);
        corner_position(shape->box, shape->lacks ^ NORTH_EAST, opposite);
        const double across[2] = {opposite[0] - lacking[0], opposite[1] - lacking[1]};
        narrow(&stretch, (start[0] - lacking[0]) / across[0] + (start[1] - lacking[1]) / across[1] - 1,
               step[0] / across[0] + step[1] / across[1]);
    }
    return stretch;
}

/* All shapes share the strips' lines, so that neighbours still meet exactly. */
static void carry_in_strips(const struct carrier *carrier, const struct water_shape *shape, struct box moved,
                            shape_list *carried)
{
    const struct box strips = box_rounded_out(moved, STRIP);
    const struct box limit = carrier->motion->is_quarter ? moved : carrier->to;

    for (int strip = 0; strip < box_height(strips) / STRIP; strip++) {
        const double south = fmax(limit.south, strips.south + strip * STRIP);
        const double north = fmin(limit.north, strips.south + (strip + 1) * STRIP);
        const struct stretch stretch = stretch_at(carrier, shape, (south + north) / 2);
        const struct box box = {even(stretch.west), south, even(stretch.east), north};
        if (box_has_area(box))
            LIST_PUSH(carrier->heap, *carried, piece_over(carrier->motion, shape, box));
    }
}

static enum corner corner_after(const struct motion *motion, enum corner corner)
{
    double direction[2];

    corner_position(box_of_square(2), corner, direction);
    motion_turn(motion, direction);
    return (enum corner)((direction[0] > 0 ? SOUTH_EAST : SOUTH_WEST) + (direction[1] > 0 ? NORTH_WEST : SOUTH_WEST));
}

static void carry(const struct carrier *carrier, const struct water_shape *shape, shape_list *carried)
{
    const struct box taken = box_common(shape->box, carrier->from);
    const struct box whole = even_box(motion_box(carrier->motion, taken));
    const struct box moved = box_common(whole, carrier->to);
    const bool stays_triangle = carrier->keeps_triangles && box_holds(taken, shape->box) && box_holds(moved, whole);

    if (!box_has_area(taken) || !box_has_area(moved) || carried->count > MOST_PIECES)
        return;
    if (!carrier->motion->is_quarter || (shape->lacks != NO_CORNER && !stays_triangle)) {
        carry_in_strips(carrier, shape, moved, carried);
        return;
    }

    struct water_shape piece = piece_over(carrier->motion, shape, moved);
    piece.lacks = shape->lacks == NO_CORNER ? NO_CORNER : corner_after(carrier->motion, shape->lacks);
    LIST_PUSH(carrier->heap, *carried, piece);
}

static box_list gaps_in(struct heap *heap, struct box region, const box_list *boxes)
{
    box_list gaps = {0};

    boxes_find_gaps(heap, region, boxes, &gaps);
    return gaps;
}

/* Adds the sea that lies beyond the part of the source that is known. */
static void carry_open_sea(struct carrier carrier, struct box known, double sea, shape_list *carried)
{
    const box_list around = gaps_in(carrier.heap, box_of_square(4.0 * WIDEST_MAP), &(box_list){&known, 1, 1});

    carrier.from = EVERYWHERE;
    FOR_EACH_ITEM (const struct box *, box, around) {
        const struct water_shape shape = water_shape_at(*box, sea, true);
        carry(&carrier, &shape, carried);
    }
}

static void carry_lake(const struct carrier *carrier, const struct water_shape *shape, struct water_patch *patch)
{
    const size_t first = patch->lakes.count;

    carry(carrier, shape, &patch->lakes);
    if (patch->lakes.count > first && shape_is_indoors(shape) && !shape_is_indoors(&patch->lakes.items[first])) {
        patch->lakes.count = first;
        patch->lost_indoors++;
    }
}

static void find_dry(struct heap *heap, struct box region, const footprint_list *footprints, double sea,
                     struct water_patch *patch)
{
    box_list low = {0};

    FOR_EACH_ITEM (const struct footprint *, footprint, *footprints)
        if (footprint->bounds && !footprint->is_indoors && footprint->bottom < sea)
            LIST_PUSH(heap, low, box_rounded_out(footprint->box, STRIP));

    box_list others = gaps_in(heap, region, &low);
    FOR_EACH_ITEM (const struct box *, box, patch->sea)
        LIST_PUSH(heap, others, *box);
    FOR_EACH_ITEM (const struct water_shape *, lake, patch->lakes)
        if (!shape_is_indoors(lake))
            LIST_PUSH(heap, others, lake->box);
    patch->dry = gaps_in(heap, region, &others);
    heap_release(heap, low.items);
    heap_release(heap, others.items);
}

struct water_patch patch_for_port(struct heap *heap, const struct water *source, const struct motion *motion,
                                  const footprint_list *footprints, double target_sea)
{
    const struct box region = box_common(box_rounded_out(ground_box(footprints), STEP), box_of_square(WIDEST_MAP));
    const struct carrier carrier = {heap, motion, source->extent, region};
    struct water_patch patch = {0};
    shape_list sea = {0};

    if (!box_has_area(region))
        return patch;
    FOR_EACH_ITEM (const struct water_shape *, shape, source->shapes) {
        if (shape_is_sea(shape, source->sea))
            carry(&carrier, shape, &sea);
        else
            carry_lake(&carrier, shape, &patch);
    }
    carry_open_sea(carrier, source->extent, source->sea, &sea);
    if (sea.count + patch.lakes.count > MOST_PIECES)
        return (struct water_patch){.is_too_large = true};
    patch.sea = shape_boxes(heap, &sea);
    find_dry(heap, region, footprints, target_sea, &patch);
    heap_release(heap, sea.items);
    return patch;
}

/* Strips of sea that lie side by side become one. */
static shape_list joined_sea(struct heap *heap, const shape_list *strips, struct box extent, double height)
{
    const box_list boxes = shape_boxes(heap, strips);
    const box_list land = gaps_in(heap, extent, &boxes);
    const box_list joined = gaps_in(heap, extent, &land);
    shape_list sea = {0};

    FOR_EACH_ITEM (const struct box *, box, joined)
        LIST_PUSH(heap, sea, water_shape_at(*box, height, true));
    return sea;
}

struct water_patch patch_for_edit(struct heap *heap, const struct water *source, const struct motion *motion,
                                  struct box area, struct box extent)
{
    const struct box known = box_common(area, source->extent);
    struct carrier carrier = {heap, motion, known, box_of_square(WIDEST_MAP), true};
    struct water_patch patch = {0};
    shape_list sea = {0};

    FOR_EACH_ITEM (const struct water_shape *, shape, source->shapes)
        if (!shape_is_sea(shape, source->sea))
            carry_lake(&carrier, shape, &patch);
    carrier.to = extent;
    FOR_EACH_ITEM (const struct water_shape *, shape, source->shapes)
        if (shape_is_sea(shape, source->sea))
            carry(&carrier, shape, &sea);
    carry_open_sea(carrier, known, source->sea, &sea);
    if (sea.count + patch.lakes.count > MOST_PIECES)
        return (struct water_patch){.is_too_large = true};
    if (!motion->is_quarter)
        sea = joined_sea(heap, &sea, extent, source->sea + motion->offset[2]);
    FOR_EACH_ITEM (const struct water_shape *, shape, sea)
        LIST_PUSH(heap, patch.lakes, *shape);
    return patch;
}
