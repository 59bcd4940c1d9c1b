/* San Andreas's binary IPL. A record's `line` is its number in the file, from 1. */
#ifndef IDE_BINARY_IPL_H
#define IDE_BINARY_IPL_H

#include "map/map.h"

bool is_binary_ipl(struct span bytes);

/* Takes the bytes as the file's source. False, after an error, if they are fewer than the counts need. */
bool binary_accept(struct map *map, struct file *file, struct span bytes);

void binary_read(struct map *map, struct file *file);

/* Expects the links to be numbered, and only sections that binary_holds(). */
void binary_write(struct map *map, const struct file *file, struct buffer *out);

bool binary_holds(enum section_id section);

#endif
