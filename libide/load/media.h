/* The forms that a map file can have, and the reader and writer of each. */
#ifndef IDE_MEDIA_H
#define IDE_MEDIA_H

#include "map/map.h"

/* Takes the bytes as the file's source. They tell its medium and, if that is KIND_COUNT, its kind. False after an
 * error. */
bool file_accept(struct map *map, struct file *file, struct span bytes);

/* Turns the source into records of the map's game. */
void file_parse(struct map *map, struct file *file);

/* An output_writer whose subject is a file. It expects the links to be numbered. */
void file_write(struct map *map, const void *subject, struct buffer *out);

/* The map as it would be read back from its own output, so that sources show the records again. */
struct map *map_as_written(struct map *map);

/* The last number that a record's `line` can have: in a binary file, the count of its records. */
size_t file_last_line(const struct file *file);

#endif
