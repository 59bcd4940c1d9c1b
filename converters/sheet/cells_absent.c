/* Linked in place of cells.c where the toolchain has no libcsv. */
#include "sheet/cells.h"

bool cells_parse(struct map *map, struct span text, uint32_t line, struct sheet *sheet)
{
    (void)text;
    (void)line;
    report(map, C_USAGE, place_at(sheet->name, 0), "this build cannot import CSV, because it was made without libcsv");
    return false;
}
