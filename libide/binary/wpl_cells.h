/* The columns of one WPL record, to and from its bytes. */
#ifndef IDE_WPL_CELLS_H
#define IDE_WPL_CELLS_H

#include "dialects/wpl_slots.h"

struct cell {
    const char *text; /* NULL for a number */
    double number;
};

struct cells {
    struct cell items[MAX_COLUMNS];
    size_t count;
};

/* A byte that no row could hold in a name becomes % and two hexadecimal digits. */
void cells_decode(struct heap *heap, const struct wpl_slot *slot, const char *bytes, struct cells *cells);

/* As the text of a token. What is not a number becomes 0. */
const char *cell_text(struct heap *heap, struct cell cell);

/* Changes only the column's own bytes. Gives why it cannot hold the value, or NULL. */
const char *cell_encode(const struct wpl_column *column, struct cell cell, char *bytes);

#endif
