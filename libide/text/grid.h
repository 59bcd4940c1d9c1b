/* The cells of a table, from CSV or from a workbook, under a header that names the columns. */
#ifndef IDE_GRID_H
#define IDE_GRID_H

#include "map/map.h"

enum { HEADER_SEARCH_ROWS = 100, LONGEST_COLUMN_NAME = 63, MAX_NAMED_COLUMNS = 256, COLUMN_LETTERS_SIZE = 4 };

/* What a workbook knows of a cell. */
enum cell_type { CELL_TEXT, CELL_NUMBER, CELL_DATE, CELL_TRUTH, CELL_ERROR, CELL_UNCOMPUTED };

struct cell_tag {
    uint16_t column;
    uint8_t type; /* enum cell_type */
};

struct sheet_row {
    uint32_t line;
    struct span text; /* its first line, in CSV */
    size_t first_cell;
    size_t cell_count;
};

/* In any cell, a leading ' only says that the rest is text. */
struct sheet {
    const char *name;  /* in messages */
    char delimiter;    /* 0 if its cells have types */
    bool is_code_page; /* it was not Unicode, and is taken as Windows-1252 */
    const char *title; /* the name of its file or its tab */
    uint32_t number;   /* in a workbook; as a rule, a sheet that was added later has a higher one */
    struct heap *heap;
    struct sheet_row header;
    text_list columns; /* in lower case, with _ for spaces; empty or starting with _ where they are to be ignored */
    LIST(struct sheet_row) rows;
    text_list cells;
    LIST(struct cell_tag) tags; /* one for each cell if they have types; the empty cells are then left out */
};

static inline bool sheet_has_types(const struct sheet *sheet)
{
    return sheet->delimiter == '\0';
}

/* Adds a cell with a type, after all others. `text` lasts as long as the sheet. */
void sheet_add_cell(struct sheet *sheet, uint32_t line, struct cell_tag tag, const char *text);

/* The cell that stands for exactly this text, which lasts as long as the heap. */
const char *sheet_literal(struct heap *heap, struct span text);

/* "Draw Distance" and "draw-distance" are draw_distance. */
void sheet_plain_name(struct span cell, char name[LONGEST_COLUMN_NAME + 1]);

/* Drops the rows above the first with the most names that `is_known`, and gives their number. */
size_t sheet_seek_header(struct sheet *sheet, bool (*is_known)(const char *column));

/* Names the columns after the first row. */
void sheet_take_header(struct sheet *sheet);

/* Then leaves only the rows with data. False after an error. */
bool sheet_take_rows(struct map *map, struct sheet *sheet);

/* The position of the column, or -1. */
int sheet_column(const struct sheet *sheet, const char *name);

/* Empty for a column of -1, and past the end of a short row. */
const char *sheet_cell(const struct sheet *sheet, const struct sheet_row *row, int column);
enum cell_type sheet_cell_type(const struct sheet *sheet, const struct sheet_row *row, int column);

/* With the cell marked, unless the column is -1. */
struct place sheet_place(const struct sheet *sheet, const struct sheet_row *row, int column);

/* A for 0, and AA for 26. */
const char *column_letters(unsigned column, char letters[COLUMN_LETTERS_SIZE]);

#endif
