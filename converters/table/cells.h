/* The only use of libcsv. */
#ifndef IDE_CELLS_H
#define IDE_CELLS_H

#include "table/sheet.h"

/* Adds the rows and cells of `text`, which starts at line `line`, to the sheet. False after an error. */
bool cells_parse(struct map *map, struct span text, uint32_t line, struct sheet *sheet);

#endif
