/* The reader forgives more than the games do. This warns where a game would misread a file's outline. */
#ifndef IDE_GAME_MISREADS_H
#define IDE_GAME_MISREADS_H

#include "map/map.h"

void warn_of_misreads(struct ide_map *map, const struct file *file);

/* How many bytes of a line, its end included, the game takes in one read. */
size_t line_buffer_size(enum game game, enum kind kind);

#endif
