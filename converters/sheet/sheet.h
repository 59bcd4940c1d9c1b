/* A table as spreadsheets save it: in any encoding, with any delimiter, perhaps with a title and empty rows. */
#ifndef IDE_SHEET_H
#define IDE_SHEET_H

#include "map/map.h"

struct sheet_row {
    uint32_t line;
    struct span text; /* its first line */
    size_t first_cell;
    size_t cell_count;
};

struct sheet {
    const char *name;
    char delimiter;
    bool is_code_page; /* it was not Unicode, and is taken as Windows-1252 */
    struct sheet_row header;
    text_list columns; /* in lower case, with _ for spaces; empty or starting with _ where they are to be ignored */
    LIST(struct sheet_row) rows;
    text_list cells;
};

/* The header is the first line with the most names that `is_known`. False after an error. */
bool sheet_read(struct map *map, const char *name, struct span bytes, bool (*is_known)(const char *column),
                struct sheet *sheet);

/* The position of the column, or -1. */
int sheet_column(const struct sheet *sheet, const char *name);

/* Empty for a column of -1, and past the end of a short row. */
const char *sheet_cell(const struct sheet *sheet, const struct sheet_row *row, int column);

/* With the cell marked, unless the column is -1. */
struct place sheet_place(const struct sheet *sheet, const struct sheet_row *row, int column);

/* Adds text as a cell: quoted if need be, and after a ' if a spreadsheet would run it or change its type. */
void sheet_add_text(struct buffer *out, const char *text);

#endif
