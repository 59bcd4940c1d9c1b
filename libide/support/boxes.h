/* Rectangles along the axes, seen from above. */
#ifndef IDE_BOXES_H
#define IDE_BOXES_H

#include "support/heap.h"

#include <math.h>

struct box {
    double west, south, east, north;
};

typedef LIST(struct box) box_list;

/* Holds no point, so the box around it and another is that other. */
static const struct box NO_BOX = {INFINITY, INFINITY, -INFINITY, -INFINITY};
static const struct box EVERYWHERE = {-INFINITY, -INFINITY, INFINITY, INFINITY};

static inline struct box box_at(const double point[2])
{
    return (struct box){point[0], point[1], point[0], point[1]};
}

static inline struct box box_of_square(double side)
{
    return (struct box){-side / 2, -side / 2, side / 2, side / 2};
}

/* Whether it holds a point at least. */
static inline bool box_exists(struct box box)
{
    return box.west <= box.east && box.south <= box.north;
}

static inline bool box_has_area(struct box box)
{
    return box.west < box.east && box.south < box.north;
}

static inline double box_width(struct box box)
{
    return box.east - box.west;
}

static inline double box_height(struct box box)
{
    return box.north - box.south;
}

/* The farthest that it goes from the origin along an axis. */
static inline double box_reach(struct box box)
{
    return fmax(fmax(-box.west, box.east), fmax(-box.south, box.north));
}

static inline struct box box_grown(struct box box, double by)
{
    return (struct box){box.west - by, box.south - by, box.east + by, box.north + by};
}

static inline struct box box_shifted(struct box box, double x, double y)
{
    return (struct box){box.west + x, box.south + y, box.east + x, box.north + y};
}

static inline struct box box_around(struct box a, struct box b)
{
    return (struct box){a.west < b.west ? a.west : b.west, a.south < b.south ? a.south : b.south,
                        a.east > b.east ? a.east : b.east, a.north > b.north ? a.north : b.north};
}

static inline struct box box_common(struct box a, struct box b)
{
    return (struct box){a.west > b.west ? a.west : b.west, a.south > b.south ? a.south : b.south,
                        a.east < b.east ? a.east : b.east, a.north < b.north ? a.north : b.north};
}

/* The least box around it whose sides are multiples of `step`. */
static inline struct box box_rounded_out(struct box box, double step)
{
    return (struct box){floor(box.west / step) * step, floor(box.south / step) * step, ceil(box.east / step) * step,
                        ceil(box.north / step) * step};
}

/* Boxes that only touch do not meet. */
static inline bool boxes_meet(struct box a, struct box b)
{
    return a.west < b.east && b.west < a.east && a.south < b.north && b.south < a.north;
}

static inline bool box_holds(struct box outer, struct box inner)
{
    return outer.west <= inner.west && inner.east <= outer.east && outer.south <= inner.south &&
           inner.north <= outer.north;
}

/* Adds to `gaps` what the boxes leave of the region, as few boxes that do not meet. */
void boxes_find_gaps(struct heap *heap, struct box region, const box_list *boxes, box_list *gaps);

/* Finds the boxes at a place without looking at them all. It keeps the caller's list. */
struct box_index {
    const struct box *boxes;
    struct box extent;
    size_t side;     /* in cells */
    size_t *firsts;  /* of each cell's items. One more cell holds the boxes that are too large for the others */
    uint32_t *items; /* positions in the list */
};

struct box_search {
    const struct box_index *index;
    struct box wanted;
    size_t first_column, first_row, last_column, last_row;
    size_t cell, next;
};

struct box_index box_index_build(struct heap *heap, const box_list *boxes);
void box_index_release(struct heap *heap, const struct box_index *index);

struct box_search box_search_start(const struct box_index *index, struct box wanted);

/* Gives each box that meets or touches the wanted one, once and in no order. False when there is none left. */
bool box_search_next(struct box_search *search, size_t *position);

/* Whether any of the boxes does more than touch this one. */
bool box_index_meets(const struct box_index *index, struct box box);

#endif
