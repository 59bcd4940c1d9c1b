#include "world/water_cells.h"

#include "support/little_endian.h"
#include "support/numbers.h"

enum { HEIGHTS_AT = 4, LEFTOVERS_AT = HEIGHTS_AT + 4 * WATER_HEIGHTS };

static bool is_dry(uint8_t cell)
{
    return cell >= DRY_CELL;
}

static const char *check_grid(struct heap *heap, const struct water_cells *cells, struct span grid)
{
    for (const char *at = grid.start; at < span_end(grid); at++) {
        const uint8_t cell = (uint8_t)*at;
        if (!is_dry(cell) && cell >= cells->height_count)
            return arena_format(heap, "a cell of water has height number %u, but the file counts %u", cell + 1U,
                                (unsigned)cells->height_count);
        if (!is_dry(cell) && !isfinite(cells->heights[cell]))
            return "one of the water's heights is no number";
    }
    return NULL;
}

const char *water_cells_read(struct heap *heap, struct span bytes, struct water_cells *cells)
{
    if (bytes.length < WATER_CELLS_BYTES)
        return arena_format(heap, "the water file is cut short: it has %zu of its %d bytes", bytes.length,
                            WATER_CELLS_BYTES);
    cells->height_count = read_u32(bytes.start);
    if (cells->height_count > WATER_HEIGHTS)
        return arena_format(heap, "the water file counts %u heights, but holds %d at most",
                            (unsigned)cells->height_count, WATER_HEIGHTS);

    const char *grids = bytes.start + LEFTOVERS_AT + sizeof cells->leftovers;
    for (size_t i = 0; i < WATER_HEIGHTS; i++)
        cells->heights[i] = read_f32(bytes.start + HEIGHTS_AT + 4 * i);
    memcpy(cells->leftovers, bytes.start + LEFTOVERS_AT, sizeof cells->leftovers);
    memcpy(cells->coarse, grids, sizeof cells->coarse);
    memcpy(cells->fine, grids + sizeof cells->coarse, sizeof cells->fine);
    return check_grid(heap, cells, (struct span){grids, sizeof cells->coarse + sizeof cells->fine});
}

void water_cells_write(const struct water_cells *cells, struct buffer *out)
{
    char head[LEFTOVERS_AT];

    write_u32(head, cells->height_count);
    for (size_t i = 0; i < WATER_HEIGHTS; i++)
        write_f32(head + HEIGHTS_AT + 4 * i, cells->heights[i]);
    buffer_add(out, head, sizeof head);
    buffer_add(out, cells->leftovers, sizeof cells->leftovers);
    buffer_add(out, cells->coarse, sizeof cells->coarse);
    buffer_add(out, cells->fine, sizeof cells->fine);
}

size_t water_cells_heights(struct span bytes)
{
    return read_u32(bytes.start);
}

void water_cells_clear(struct water_cells *cells)
{
    memset(cells, 0, sizeof *cells);
    memset(cells->coarse, DRY_CELL, sizeof cells->coarse);
    memset(cells->fine, DRY_CELL, sizeof cells->fine);
}

uint8_t water_cells_number(struct water_cells *cells, double height)
{
    for (uint32_t i = 0; i < cells->height_count; i++)
        if (same_height(cells->heights[i], height))
            return (uint8_t)i;
    if (cells->height_count == WATER_HEIGHTS || !fits_float(height))
        return DRY_CELL;
    cells->heights[cells->height_count] = (float)height;
    return (uint8_t)cells->height_count++;
}

void water_cells_set(struct water_cells *cells, size_t column, size_t row, uint8_t number)
{
    uint8_t *large = &cells->coarse[column / 2][row / 2];

    if (cells->fine[column][row] == number)
        return;
    cells->fine[column][row] = number;
    /* As the game's own builder does, it takes the first that is wet. */
    *large = DRY_CELL;
    for (size_t corner = SOUTH_WEST; corner < CORNER_COUNT && is_dry(*large); corner++)
        *large = cells->fine[column / 2 * 2 + corner % 2][row / 2 * 2 + corner / 2];
}

struct box small_cell_box(const struct world_facts *facts, size_t column, size_t row)
{
    const double west = facts->water.west + (double)column * SMALL_CELL_UNITS;
    const double south = facts->water.south + (double)row * SMALL_CELL_UNITS;

    return (struct box){west, south, west + SMALL_CELL_UNITS, south + SMALL_CELL_UNITS};
}

void water_cells_outline(struct heap *heap, const struct water_cells *cells, const struct world_facts *facts,
                         shape_list *shapes)
{
    size_t started[SMALL_CELLS] = {0}; /* by row: the last shape that starts there, from 1 */

    for (size_t column = 0; column < SMALL_CELLS; column++) {
        for (size_t row = 0, end = 0; row < SMALL_CELLS; row = end) {
            const uint8_t cell = cells->fine[column][row];
            while (end < SMALL_CELLS && cells->fine[column][end] == cell)
                end++;
            if (is_dry(cell))
                continue;

            const struct box run =
                box_around(small_cell_box(facts, column, row), small_cell_box(facts, column, end - 1));
            const double z = widen_float(cells->heights[cell]);
            struct water_shape *before = started[row] > 0 ? &shapes->items[started[row] - 1] : NULL;
            if (before && before->box.east == run.west && before->box.north == run.north && before->corners->z == z) {
                before->box.east = run.east;
            } else {
                LIST_PUSH(heap, *shapes, water_shape_at(run, z, same_height(z, facts->sea)));
                started[row] = shapes->count;
            }
        }
    }
}
