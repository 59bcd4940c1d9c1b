/* IV's WPL. Its records have the layouts of an OPL's, and a record's `line` is its number in the file, from 1. */
#ifndef IDE_WPL_H
#define IDE_WPL_H

#include "map/map.h"

/* The format has no signature, but no text starts as it does. */
bool is_wpl(struct span bytes);

/* Takes the bytes as the file's source. False, after an error, if they do not fit the layout. */
bool wpl_accept(struct map *map, struct file *file, struct span bytes);

void wpl_read(struct map *map, struct file *file);

/* Expects the links to be numbered. Reports each row that a WPL cannot hold. */
void wpl_write(struct map *map, const struct file *file, struct buffer *out);

bool wpl_holds(enum section_id section);

#endif
