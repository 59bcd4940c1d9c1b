/* A square grid, in each cell of which the boxes that enter it are listed. */
#include "support/boxes.h"

enum {
    LARGEST_SIDE = 512,
    MOST_CELLS_OF_A_BOX = 1024,
    FARTHEST_CELL = 24000 /* a stray box beyond any world must not make the cells coarse */
};

/* Both ends are included. */
struct cells {
    size_t first_column, first_row, last_column, last_row;
};

static size_t cell_along(double value, double low, double high, size_t side)
{
    const double cell = high > low ? (value - low) / (high - low) * (double)side : 0;

    if (!(cell > 0))
        return 0;
    return cell < (double)side ? (size_t)cell : side - 1;
}

static struct cells cells_of(const struct box_index *index, struct box box)
{
    const struct box all = index->extent;

    return (struct cells){cell_along(box.west, all.west, all.east, index->side),
                          cell_along(box.south, all.south, all.north, index->side),
                          cell_along(box.east, all.west, all.east, index->side),
                          cell_along(box.north, all.south, all.north, index->side)};
}

static size_t large_cell(const struct box_index *index)
{
    return index->side * index->side;
}

/* Counts the box in each of its cells or, once there is room for the items, lists it there. */
static void enter(const struct box_index *index, size_t position)
{
    struct cells cells = cells_of(index, index->boxes[position]);

    if (!box_exists(index->boxes[position]))
        return;
    if ((cells.last_column - cells.first_column + 1) * (cells.last_row - cells.first_row + 1) > MOST_CELLS_OF_A_BOX)
        cells = (struct cells){0, index->side, 0, index->side};
    for (size_t row = cells.first_row; row <= cells.last_row; row++) {
        for (size_t column = cells.first_column; column <= cells.last_column; column++) {
            size_t *first = &index->firsts[row * index->side + column];
            if (index->items)
                index->items[--*first] = (uint32_t)position;
            else
                ++*first;
        }
    }
}

/* About one box in a cell, but cells no smaller than the boxes are. */
static size_t side_for(const box_list *boxes, struct box extent)
{
    double sizes = 1;

    FOR_EACH_ITEM (const struct box *, box, *boxes)
        if (box_exists(box_common(*box, extent)))
            sizes += box_width(box_common(*box, extent)) + box_height(box_common(*box, extent));

    const double across = (box_width(extent) + box_height(extent)) * (double)boxes->count / sizes;
    return box_exists(extent) ? (size_t)fmin(LARGEST_SIDE, 1 + fmin(sqrt((double)boxes->count), across)) : 1;
}

struct box_index box_index_build(struct heap *heap, const box_list *boxes)
{
    struct box_index index = {boxes->items, NO_BOX};

    FOR_EACH_ITEM (const struct box *, box, *boxes)
        index.extent = box_around(index.extent, *box);
    index.extent = box_common(index.extent, box_of_square(2 * FARTHEST_CELL));
    index.side = side_for(boxes, index.extent);
    index.firsts = heap_zeroed(heap, large_cell(&index) + 2, sizeof *index.firsts);
    for (size_t i = 0; i < boxes->count; i++)
        enter(&index, i);
    for (size_t cell = 1; cell <= large_cell(&index) + 1; cell++)
        index.firsts[cell] += index.firsts[cell - 1];
    index.items = heap_zeroed(heap, index.firsts[large_cell(&index)] + 1, sizeof *index.items);
    for (size_t i = boxes->count; i-- > 0;)
        enter(&index, i);
    return index;
}

void box_index_release(struct heap *heap, const struct box_index *index)
{
    heap_release(heap, index->firsts);
    heap_release(heap, index->items);
}

struct box_search box_search_start(const struct box_index *index, struct box wanted)
{
    const struct cells cells = cells_of(index, wanted);
    const size_t cell = box_exists(wanted) ? cells.first_row * index->side + cells.first_column : large_cell(index);

    return (struct box_search){index,          wanted, cells.first_column, cells.first_row, cells.last_column,
                               cells.last_row, cell,   index->firsts[cell]};
}

/* False after the cell of the large boxes, which is the last. */
static bool enter_next_cell(struct box_search *search)
{
    const size_t side = search->index->side;

    if (search->cell == large_cell(search->index))
        return false;
    if (search->cell % side < search->last_column)
        search->cell++;
    else if (search->cell / side < search->last_row)
        search->cell = (search->cell / side + 1) * side + search->first_column;
    else
        search->cell = large_cell(search->index);
    search->next = search->index->firsts[search->cell];
    return true;
}

/* A box may lie in several cells. It counts in the one where it starts to touch the wanted one. */
static bool counts_here(const struct box_search *search, struct box box)
{
    const struct box common = box_common(box, search->wanted);

    if (!box_exists(common) || search->cell == large_cell(search->index))
        return box_exists(common);

    const struct cells cells = cells_of(search->index, common);
    return search->cell == cells.first_row * search->index->side + cells.first_column;
}

bool box_search_next(struct box_search *search, size_t *position)
{
    const struct box_index *index = search->index;

    do {
        while (search->next < index->firsts[search->cell + 1]) {
            *position = index->items[search->next++];
            if (counts_here(search, index->boxes[*position]))
                return true;
        }
    } while (enter_next_cell(search));
    return false;
}

bool box_index_meets(const struct box_index *index, struct box box)
{
    struct box_search search = box_search_start(index, box);

    for (size_t i = 0; box_search_next(&search, &i);)
        if (boxes_meet(box, index->boxes[i]))
            return true;
    return false;
}
