/* A workbook's cells have types, which show what a spreadsheet has made of the text that was typed. */
#ifndef IDE_TYPED_CELLS_H
#define IDE_TYPED_CELLS_H

#include "records/raw_record.h"
#include "text/grid.h"

enum column_use {
    USE_ANY, /* a number there is read as it would be typed */
    USE_NUMBER,
    USE_NAME,
    USE_QUOTED,  /* as USE_NAME, and its spaces count */
    USE_VERBATIM /* as USE_ANY, and its spaces count */
};

enum column_use column_use_of(enum game game, enum section_id section, const char *column);

/* Refines the datum that holds the cell's text. False after an error. */
bool take_typed_cell(struct map *map, const struct sheet *sheet, const struct sheet_row *row, int column,
                     enum column_use use, struct datum *datum);

#endif
