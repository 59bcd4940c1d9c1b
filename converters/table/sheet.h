/* A table as spreadsheets save it: in any encoding, with any delimiter, perhaps with a title and empty rows. */
#ifndef IDE_SHEET_H
#define IDE_SHEET_H

#include "text/grid.h"

/* The header is the first line with the most names that `is_known`. False after an error. */
bool sheet_read(struct map *map, const char *name, struct span bytes, bool (*is_known)(const char *column),
                struct sheet *sheet);

/* Adds text as a cell: quoted if need be, and after a ' if a spreadsheet would run it or change its type. */
void sheet_add_text(struct buffer *out, const char *text);

#endif
