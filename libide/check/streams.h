/* Streams and their parents, across a map and the install beneath it. */
#ifndef IDE_CHECK_STREAMS_H
#define IDE_CHECK_STREAMS_H

#include "map/map.h"

/* Whether SA loads the file on demand, so that its rows take no lasting room. */
bool is_streamed(const struct file *file);

/* Adds the IPLs of `map` (which may be NULL) to a table of possible parents. Of two with one name, the first stays. */
void parents_add(struct heap *heap, struct hash *parents, const struct ide_map *map);

/* The stream's parent in its own map, or else in the table; NULL if it has none. */
const struct file *parent_of(struct heap *heap, const struct hash *parents, const struct file *stream);

#endif
