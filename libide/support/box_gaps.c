/* A sweep from south to north. Between two neighbouring edges, the same boxes lie across the region. */
#include "support/boxes.h"

#include <stdlib.h>

typedef LIST(size_t) position_list;

struct sweep {
    struct heap *heap;
    struct box region;
    box_list across; /* from west to east */
    box_list *gaps;
    position_list open;   /* the gaps that reach the current band, from west to east */
    position_list opened; /* those that reach the next */
    size_t next_open;
};

static int compare_reals(double a, double b)
{
    return (a > b) - (a < b);
}

static int by_south(const void *a, const void *b)
{
    return compare_reals(((const struct box *)a)->south, ((const struct box *)b)->south);
}

static int by_west(const void *a, const void *b)
{
    return compare_reals(((const struct box *)a)->west, ((const struct box *)b)->west);
}

/* Lengthens the gap to the south if that is just as wide. */
static void add_gap(struct sweep *sweep, struct box gap)
{
    const size_t *open = sweep->open.items;

    while (sweep->next_open < sweep->open.count && sweep->gaps->items[open[sweep->next_open]].west < gap.west)
        sweep->next_open++;

    struct box *before = sweep->next_open < sweep->open.count ? &sweep->gaps->items[open[sweep->next_open]] : NULL;
    if (before && before->west == gap.west && before->east == gap.east) {
        before->north = gap.north;
        LIST_PUSH(sweep->heap, sweep->opened, open[sweep->next_open]);
    } else {
        LIST_PUSH(sweep->heap, sweep->opened, sweep->gaps->count);
        LIST_PUSH(sweep->heap, *sweep->gaps, gap);
    }
}

static void sweep_band(struct sweep *sweep, double south, double north)
{
    const position_list spare = {sweep->open.items, 0, sweep->open.capacity};
    double west = sweep->region.west;

    FOR_EACH_ITEM (const struct box *, box, sweep->across) {
        if (box->west > west)
            add_gap(sweep, (struct box){west, south, box->west, north});
        west = fmax(west, box->east);
    }
    if (west < sweep->region.east)
        add_gap(sweep, (struct box){west, south, sweep->region.east, north});
    sweep->open = sweep->opened;
    sweep->opened = spare;
    sweep->next_open = 0;
}

/* Drops the boxes that end at `south`, and gives where the next of the others does. */
static double drop_ended(struct sweep *sweep, double south)
{
    double north = sweep->region.north;
    size_t kept = 0;

    FOR_EACH_ITEM (const struct box *, box, sweep->across) {
        if (box->north > south) {
            north = fmin(north, box->north);
            sweep->across.items[kept++] = *box;
        }
    }
    sweep->across.count = kept;
    return north;
}

void boxes_find_gaps(struct heap *heap, struct box region, const box_list *boxes, box_list *gaps)
{
    struct sweep sweep = {heap, region, .gaps = gaps};
    box_list ahead = {0};
    size_t next = 0;

    FOR_EACH_ITEM (const struct box *, box, *boxes)
        if (box_has_area(box_common(*box, region)))
            LIST_PUSH(heap, ahead, box_common(*box, region));
    if (ahead.count > 1)
        qsort(ahead.items, ahead.count, sizeof *ahead.items, by_south);
    for (double south = region.south; south < region.north;) {
        const size_t first = next;
        for (; next < ahead.count && ahead.items[next].south <= south; next++)
            LIST_PUSH(heap, sweep.across, ahead.items[next]);
        const double north = fmin(drop_ended(&sweep, south), next < ahead.count ? ahead.items[next].south : INFINITY);
        if (next > first)
            qsort(sweep.across.items, sweep.across.count, sizeof *sweep.across.items, by_west);
        sweep_band(&sweep, south, north);
        south = north;
    }
    heap_release(heap, ahead.items);
    heap_release(heap, sweep.across.items);
    heap_release(heap, sweep.open.items);
    heap_release(heap, sweep.opened.items);
}
