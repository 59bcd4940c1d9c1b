#include "place/room.h"

#include "dialects/world_facts.h"

enum {
    FINEST_CELL = 20,
    MOST_CELLS = 1200, /* along a side */
    EDGE_REACH = 300   /* how far beyond the world's edge a map goes, if it can */
};

/* The cells of a region that land enters. */
struct chart {
    struct box region;
    double cell;
    size_t columns, rows;
    int32_t *sums; /* of such cells to the south-west of each corner */
};

/* The last are not included. */
struct cells {
    size_t west, south, east, north;
};

static int32_t *corner_at(const struct chart *chart, size_t column, size_t row)
{
    return &chart->sums[row * (chart->columns + 2) + column];
}

static size_t clamped(double cell, size_t least, size_t most)
{
    return (size_t)fmax((double)least, fmin((double)most, cell));
}

/* Even a point has one. */
static struct cells cells_of(const struct chart *chart, struct box box)
{
    const struct box from = box_shifted(box, -chart->region.west, -chart->region.south);
    struct cells cells = {clamped(floor(from.west / chart->cell), 0, chart->columns - 1),
                          clamped(floor(from.south / chart->cell), 0, chart->rows - 1)};

    cells.east = clamped(ceil(from.east / chart->cell), cells.west + 1, chart->columns);
    cells.north = clamped(ceil(from.north / chart->cell), cells.south + 1, chart->rows);
    return cells;
}

/* Turns each corner's value into the sum of all up to it, with `most` as the most that one adds. */
static void accumulate(const struct chart *chart, int32_t most)
{
    for (size_t row = 1; row <= chart->rows; row++) {
        int32_t in_row = 0;
        for (size_t column = 1; column <= chart->columns; column++) {
            int32_t *corner = corner_at(chart, column, row);
            in_row += *corner < most ? *corner : most;
            *corner = in_row + *corner_at(chart, column, row - 1);
        }
    }
}

/* Only its corners are marked, so that a large box costs no more than a small one. */
static void mark(const struct chart *chart, struct box box)
{
    if (!box_exists(box_common(box, chart->region)))
        return;

    const struct cells cells = cells_of(chart, box);
    ++*corner_at(chart, cells.west + 1, cells.south + 1);
    --*corner_at(chart, cells.east + 1, cells.south + 1);
    --*corner_at(chart, cells.west + 1, cells.north + 1);
    ++*corner_at(chart, cells.east + 1, cells.north + 1);
}

static struct chart chart_of(struct heap *heap, struct box region, const struct land *land, struct box barred)
{
    const double cell = FINEST_CELL * ceil(fmax(box_width(region), box_height(region)) / (FINEST_CELL * MOST_CELLS));
    struct chart chart = {box_rounded_out(region, cell), cell};

    chart.columns = (size_t)(box_width(chart.region) / cell);
    chart.rows = (size_t)(box_height(chart.region) / cell);
    chart.sums = heap_zeroed(heap, (chart.columns + 2) * (chart.rows + 2), sizeof *chart.sums);
    FOR_EACH_ITEM (const struct box *, box, land->boxes)
        mark(&chart, *box);
    mark(&chart, barred);
    accumulate(&chart, INT32_MAX);
    accumulate(&chart, 1);
    return chart;
}

static bool is_free(const struct chart *chart, struct cells cells)
{
    return *corner_at(chart, cells.east, cells.north) - *corner_at(chart, cells.west, cells.north) ==
           *corner_at(chart, cells.east, cells.south) - *corner_at(chart, cells.west, cells.south);
}

/* The shifts that leave one box within the other. */
static struct box shifts_within(struct box inner, struct box outer)
{
    if (!box_exists(inner))
        return EVERYWHERE;
    return (struct box){outer.west - inner.west, outer.south - inner.south, outer.east - inner.east,
                        outer.north - inner.north};
}

/* The least of the shifts, in whole cells, that puts the box on free ones. */
static struct room nearest_room(const struct chart *chart, struct box wanted, struct box shifts)
{
    const double first[2] = {ceil(shifts.west / chart->cell), ceil(shifts.south / chart->cell)};
    const double last[2] = {floor(shifts.east / chart->cell), floor(shifts.north / chart->cell)};
    struct room room = {false};
    double least = INFINITY;

    for (size_t row = 0; row <= chart->rows && first[1] + (double)row <= last[1]; row++) {
        for (size_t column = 0; column <= chart->columns && first[0] + (double)column <= last[0]; column++) {
            const double x = (first[0] + (double)column) * chart->cell;
            const double y = (first[1] + (double)row) * chart->cell;
            if (x * x + y * y < least && is_free(chart, cells_of(chart, box_shifted(wanted, x, y)))) {
                room = (struct room){true, {x + 0.0, y + 0.0}};
                least = x * x + y * y;
            }
        }
    }
    return room;
}

static void offer_box(const struct chart *chart, size_t columns, size_t rows, double largest[2])
{
    /* A map goes by whole cells, so it may need one more than it fills. */
    const double width = ((double)columns - 1) * chart->cell - 2 * SEA_MARGIN;
    const double height = ((double)rows - 1) * chart->cell - 2 * SEA_MARGIN;

    if (width > 0 && width * height > largest[0] * largest[1]) {
        largest[0] = width;
        largest[1] = height;
    }
}

/* For each row, the free cells to its south stand like the bars of a histogram. */
static void find_largest(struct heap *heap, const struct chart *chart, double largest[2])
{
    size_t *bars = heap_zeroed(heap, chart->columns + 1, sizeof *bars);
    size_t *rising = heap_zeroed(heap, chart->columns + 1, sizeof *rising);

    for (size_t row = 0; row < chart->rows; row++) {
        for (size_t column = 0, count = 0; column <= chart->columns; column++) {
            const bool is_sea =
                column < chart->columns && is_free(chart, (struct cells){column, row, column + 1, row + 1});
            bars[column] = is_sea ? bars[column] + 1 : 0;
            for (; count > 0 && bars[rising[count - 1]] >= bars[column]; count--)
                offer_box(chart, count > 1 ? column - rising[count - 2] - 1 : column, bars[rising[count - 1]], largest);
            rising[count++] = column;
        }
    }
    heap_release(heap, bars);
    heap_release(heap, rising);
}

static bool meets_land(struct box box, const struct land *land)
{
    FOR_EACH_ITEM (const struct box *, other, land->boxes)
        if (boxes_meet(box, *other))
            return true;
    return false;
}

static struct box shifts_for(const struct room_request *request, struct box region, struct box world)
{
    return box_common(shifts_within(box_grown(request->ground, SEA_MARGIN), region),
                      shifts_within(request->positions, box_grown(world, -1)));
}

/* Where its paths still work, if it fits there; else right beside the edge; else as near to that as there is room. */
static struct room room_beyond(struct heap *heap, const struct room_request *request, const struct land *land)
{
    const struct box wanted = box_grown(request->ground, SEA_MARGIN);
    const struct box widest = box_of_square(request->widest_world);
    const double across[2] = {box_width(wanted) + EDGE_REACH / 2.0, box_height(wanted) + EDGE_REACH / 2.0};
    const struct box beside = {request->world.west - across[0], request->world.south - across[1],
                               request->world.east + across[0], request->world.north + across[1]};
    const struct box regions[] = {box_common(box_common(beside, widest), box_of_square(2 * PATH_REACH)),
                                  box_common(beside, widest), widest};
    struct room room = {false};

    for (size_t i = 0; i < COUNT_OF(regions) && !room.is_found; i++) {
        const struct chart chart = chart_of(heap, regions[i], land, request->world);
        room = nearest_room(&chart, wanted, shifts_for(request, regions[i], widest));
        heap_release(heap, chart.sums);
    }
    return room;
}

/* It needs no sea, but must lie inside the world, or inside the widest if it is too large for that. */
static struct room room_without_ground(const struct room_request *request)
{
    struct box shifts = shifts_for(request, EVERYWHERE, request->world);

    if (!box_exists(shifts) && request->widest_world > 0)
        shifts = shifts_for(request, EVERYWHERE, box_of_square(request->widest_world));
    return (struct room){box_exists(shifts),
                         {fmax(ceil(shifts.west), fmin(floor(shifts.east), 0)) + 0.0,
                          fmax(ceil(shifts.south), fmin(floor(shifts.north), 0)) + 0.0},
                         {box_width(request->world), box_height(request->world)}};
}

struct room room_find(struct heap *heap, const struct room_request *request, const struct land *land)
{
    const struct box wanted = box_grown(request->ground, SEA_MARGIN);

    if (box_holds(request->world, box_around(wanted, request->positions)) && !meets_land(wanted, land))
        return (struct room){true};
    if (!box_exists(request->ground))
        return room_without_ground(request);

    const struct chart chart = chart_of(heap, request->world, land, NO_BOX);
    struct room room = nearest_room(&chart, wanted, shifts_for(request, request->world, request->world));
    if (!room.is_found && request->widest_world > 0)
        room = room_beyond(heap, request, land);
    if (!room.is_found)
        find_largest(heap, &chart, room.largest);
    heap_release(heap, chart.sums);
    return room;
}

static bool shares_land(const struct box_index *index, const struct land *land, struct box box)
{
    struct box_search search = box_search_start(index, box_grown(box, SEA_MARGIN));

    /* A point on the line between two boxes of land is on land. */
    for (size_t i = 0; box_search_next(&search, &i);)
        if (i < land->ground_count ? boxes_meet(search.wanted, land->boxes.items[i])
                                   : boxes_meet(box, land->boxes.items[i]) || box_holds(land->boxes.items[i], box))
            return true;
    return false;
}

struct overlap overlap_find(struct heap *heap, const footprint_list *footprints, const struct land *land, double sea)
{
    const struct box_index index = box_index_build(heap, &land->boxes);
    struct overlap overlap = {0};

    FOR_EACH_ITEM (const struct footprint *, footprint, *footprints)
        if (stands_on_ground(footprint, sea) && shares_land(&index, land, footprint->box) && overlap.count++ == 0)
            overlap.first = footprint;
    box_index_release(heap, &index);
    return overlap;
}
