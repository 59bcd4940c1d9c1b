/* Rows must not overlap, so each that the patch touches is cut into the rectangles around it. */
#include "place/water_files.h"

#include "assets/bytes.h"
#include "world/water_rows.h"

enum { SMALLEST_TRIANGLE = 8 };

struct cutter {
    struct heap *heap;
    box_list holes;
    struct box_index index;
    shape_list pieces; /* of the rows that are cut */
};

static box_list holes_in(const struct cutter *cutter, struct box box)
{
    struct box_search search = box_search_start(&cutter->index, box);
    box_list holes = {0};

    for (size_t i = 0; cutter->holes.count > 0 && box_search_next(&search, &i);)
        if (boxes_meet(box, cutter->holes.items[i]))
            LIST_PUSH(cutter->heap, holes, cutter->holes.items[i]);
    return holes;
}

static bool has_hole(const struct cutter *cutter, struct box box)
{
    return box_has_area(box) && box_index_meets(&cutter->index, box);
}

static void cut_rectangle(struct cutter *cutter, const struct water_shape *shape, struct box part)
{
    const box_list holes = holes_in(cutter, part);
    box_list rest = {0};

    boxes_find_gaps(cutter->heap, part, &holes, &rest);
    FOR_EACH_ITEM (const struct box *, box, rest)
        LIST_PUSH(cutter->heap, cutter->pieces, shape_part(shape, *box));
    heap_release(cutter->heap, holes.items);
    heap_release(cutter->heap, rest.items);
}

static struct box quarter_of(struct box box, enum corner corner)
{
    const double middle[2] = {2 * floor((box.west + box.east) / 4), 2 * floor((box.south + box.north) / 4)};
    double point[2];

    corner_position(box, corner, point);
    return box_around(box_at(middle), box_at(point));
}

/* A triangle is a rectangle and two triangles of half the size. */
static void cut_triangle(struct cutter *cutter, const struct water_shape *shape)
{
    box_list waiting = {0};

    LIST_PUSH(cutter->heap, waiting, shape->box);
    while (waiting.count > 0) {
        const struct box box = waiting.items[--waiting.count];
        if (!has_hole(cutter, box)) {
            LIST_PUSH(cutter->heap, cutter->pieces, shape_part(shape, box));
            cutter->pieces.items[cutter->pieces.count - 1].lacks = shape->lacks;
        } else if (fmin(box_width(box), box_height(box)) >= SMALLEST_TRIANGLE) {
            cut_rectangle(cutter, shape, quarter_of(box, shape->lacks ^ NORTH_EAST));
            LIST_PUSH(cutter->heap, waiting, quarter_of(box, shape->lacks ^ SOUTH_EAST));
            LIST_PUSH(cutter->heap, waiting, quarter_of(box, shape->lacks ^ NORTH_WEST));
        }
    }
    heap_release(cutter->heap, waiting.items);
}

/* False if the row stays whole. */
static bool cut(struct cutter *cutter, const struct water_shape *shape)
{
    if (shape_is_indoors(shape) || !has_hole(cutter, shape->box))
        return false;
    if (shape->lacks == NO_CORNER)
        cut_rectangle(cutter, shape, shape->box);
    else
        cut_triangle(cutter, shape);
    return true;
}

/* Beyond the water map there is sea without any row. A wider one needs rows for all that it adds. */
static shape_list sea_added(struct heap *heap, const struct water *base, const shape_list *lakes, const box_list *holes)
{
    struct box extent = base->extent;
    double reach = box_reach(extent);
    box_list ring = {0};
    shape_list sea = {0};

    FOR_EACH_ITEM (const struct water_shape *, lake, *lakes)
        reach = fmax(reach, box_reach(lake->box));
    FOR_EACH_ITEM (const struct box *, hole, *holes)
        reach = fmax(reach, box_reach(*hole));
    boxes_find_gaps(heap, box_of_square(map_size_holding(reach)), &(box_list){&extent, 1, 1}, &ring);
    FOR_EACH_ITEM (const struct box *, box, ring)
        LIST_PUSH(heap, sea, water_shape_at(*box, base->sea, true));
    return sea;
}

/* Whether the game has just that water there already, as when a map goes back into the game that it came from. */
static bool is_there(struct heap *heap, const struct water *base, const struct box_index *index,
                     const struct water_shape *lake)
{
    struct box_search search = box_search_start(index, lake->box);
    box_list same = {0};
    box_list rest = {0};

    for (size_t i = 0; box_search_next(&search, &i);) {
        const struct water_shape *shape = &base->shapes.items[i];
        const struct box common = box_common(shape->box, lake->box);
        const double middle[2] = {(common.west + common.east) / 2, (common.south + common.north) / 2};
        if (shape->flags == lake->flags && shape->lacks == NO_CORNER &&
            same_height(shape_surface(shape, middle).z, shape_surface(lake, middle).z))
            LIST_PUSH(heap, same, common);
    }
    boxes_find_gaps(heap, lake->box, &same, &rest);
    heap_release(heap, same.items);
    heap_release(heap, rest.items);
    return rest.count == 0;
}

static shape_list new_lakes(struct heap *heap, const struct water *base, const struct water_patch *patch)
{
    const box_list boxes = shape_boxes(heap, &base->shapes);
    const struct box_index index = box_index_build(heap, &boxes);
    shape_list lakes = {0};

    FOR_EACH_ITEM (const struct water_shape *, lake, patch->lakes)
        if (!is_there(heap, base, &index, lake))
            LIST_PUSH(heap, lakes, *lake);
    box_index_release(heap, &index);
    heap_release(heap, boxes.items);
    return lakes;
}

static void add_shapes(struct heap *heap, shape_list *shapes, const shape_list *more)
{
    FOR_EACH_ITEM (const struct water_shape *, shape, *more)
        LIST_PUSH(heap, *shapes, *shape);
}

struct span patched_rows(struct map *map, const struct water *base, const struct water_patch *patch, struct place from)
{
    struct heap *heap = map->heap;
    const shape_list lakes = new_lakes(heap, base, patch);
    struct cutter cutter = {heap};
    struct buffer out = {heap};
    shape_list shapes = {0};

    FOR_EACH_ITEM (const struct box *, box, patch->dry)
        LIST_PUSH(heap, cutter.holes, *box);
    FOR_EACH_ITEM (const struct water_shape *, lake, lakes)
        if (!shape_is_indoors(lake))
            LIST_PUSH(heap, cutter.holes, lake->box);
    cutter.index = box_index_build(heap, &cutter.holes);
    FOR_EACH_ITEM (const struct water_shape *, shape, base->shapes)
        if (!cut(&cutter, shape))
            LIST_PUSH(heap, shapes, *shape);

    const shape_list ring = sea_added(heap, base, &lakes, &cutter.holes);
    if (shapes.count == base->shapes.count && lakes.count + ring.count == 0 && base->bytes.start)
        return (struct span){NULL, 0};
    FOR_EACH_ITEM (const struct water_shape *, shape, ring)
        cut_rectangle(&cutter, shape, shape->box);
    add_shapes(heap, &shapes, &cutter.pieces);
    add_shapes(heap, &shapes, &lakes);
    if (shapes.count > MAX_WATER_ROWS)
        report(
            map, C_WATER_DROPPED, from,
            "the map's water is left out: it would take %zu rows, and gtamap writes %d at most; a quarter turn needs "
            "far fewer than any other",
            shapes.count, MAX_WATER_ROWS);
    else
        water_rows_write(base->bytes, &shapes, &out);
    return buffer_span(&out);
}
