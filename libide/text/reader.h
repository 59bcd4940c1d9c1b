/* Turns the rows of an outlined text file into records of map->game. */
#ifndef IDE_READER_H
#define IDE_READER_H

#include "map/map.h"

void text_read(struct map *map, struct file *file);

/* Reads a row that is in no file yet. NULL after an error. */
struct ide_record *text_read_row(struct map *map, struct file *file, enum section_id section, const char *row);

/* Whether the record's row would be read with the same columns, and its extra fields as extra. */
bool text_keeps_extra(struct map *map, const struct ide_record *record);

#endif
