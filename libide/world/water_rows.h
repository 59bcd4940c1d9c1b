/* San Andreas's water.dat: a row of text for each rectangle or triangle. */
#ifndef IDE_WATER_ROWS_H
#define IDE_WATER_ROWS_H

#include "support/buffer.h"
#include "world/damage.h"
#include "world/water_shape.h"

/* What gtamap refuses to read or to write. Stock has 307. */
enum { MAX_WATER_ROWS = 30000 };

struct damage water_rows_read(struct heap *heap, struct span bytes, shape_list *shapes);

/*
 * Writes `before`, which may be empty, without the rows that are not among the shapes, and then the other shapes.
 * Those that were read from it must come first, in their order.
 */
void water_rows_write(struct span before, const shape_list *shapes, struct buffer *out);

/* What the shapes take of the game's tables. */
struct water_use {
    size_t quads, triangles, vertices;
    size_t listed; /* the entries for blocks that several shapes enter */
};

struct water_use water_rows_use(struct heap *heap, const shape_list *shapes);

/* The width of the water map that they need, or of the widest if none holds them. */
unsigned water_rows_size(const shape_list *shapes);

#endif
