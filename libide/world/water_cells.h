/* waterpro.dat: two grids of cells, each of which is dry or has one of a few heights. */
#ifndef IDE_WATER_CELLS_H
#define IDE_WATER_CELLS_H

#include "support/buffer.h"
#include "world/water_shape.h"

enum {
    WATER_HEIGHTS = 48,
    SMALL_CELLS = 128, /* along a side */
    LARGE_CELLS = SMALL_CELLS / 2,
    SMALL_CELL_UNITS = 32,
    DRY_CELL = 0x80,
    WATER_CELLS_BYTES = 4 + WATER_HEIGHTS * 5 * 4 + LARGE_CELLS * LARGE_CELLS + SMALL_CELLS * SMALL_CELLS
};

/* A cell holds the number of a height. Columns come first, from the west; rows are from the south. */
struct water_cells {
    uint32_t height_count;
    float heights[WATER_HEIGHTS];
    char leftovers[WATER_HEIGHTS * 4 * 4];    /* from building the file; nothing in play reads them */
    uint8_t coarse[LARGE_CELLS][LARGE_CELLS]; /* where water is drawn */
    uint8_t fine[SMALL_CELLS][SMALL_CELLS];   /* where things float */
};

/* Returns why the file is unusable, or NULL. */
const char *water_cells_read(struct heap *heap, struct span bytes, struct water_cells *cells);
void water_cells_write(const struct water_cells *cells, struct buffer *out);

/* How many heights a usable file counts. */
size_t water_cells_heights(struct span bytes);

/* Without any water. */
void water_cells_clear(struct water_cells *cells);

/* The number of the height, which is added if it is new. DRY_CELL if there is no room for it. */
uint8_t water_cells_number(struct water_cells *cells, double height);

/* Sets a small cell, and the large one around it if that changes anything. */
void water_cells_set(struct water_cells *cells, size_t column, size_t row, uint8_t number);

struct box small_cell_box(const struct world_facts *facts, size_t column, size_t row);

/* Adds the small cells that are wet, joined to rectangles. */
void water_cells_outline(struct heap *heap, const struct water_cells *cells, const struct world_facts *facts,
                         shape_list *shapes);

#endif
