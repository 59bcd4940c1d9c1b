/* The one writer of game text. It copies the lines that are no records, and fills the others in row order. */
#ifndef IDE_WRITER_H
#define IDE_WRITER_H

#include "map/map.h"

/* Expects the links to be numbered. */
void text_write(struct map *map, const struct file *file, struct buffer *out);

/* Whether the record holds a line of its own in the file's source. */
static inline bool record_has_slot(const struct ide_record *record, const struct file *file)
{
    if (record->origin != file || record->line == 0 || record->line > file->lines.count)
        return false;
    const struct line *info = file_line_info(file, record->line);
    return info->role == LINE_ROW && info->section == record->section;
}

#endif
