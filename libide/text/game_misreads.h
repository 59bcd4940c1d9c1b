/* The reader forgives more than the games do. This warns where a game would misread a file's outline. */
#ifndef IDE_GAME_MISREADS_H
#define IDE_GAME_MISREADS_H

#include "map/map.h"

void warn_of_misreads(struct map *map, const struct file *file);

/* Warns if an IDE or IPL ends inside a section, from a map of any role. */
void warn_if_cut_short(struct map *map, const struct file *file);

/* How many bytes of a line, its end included, the game takes in one read. */
size_t line_buffer_size(enum game game, enum kind kind);

/* The same for a record that has no line yet. */
void warn_of_misread_record(struct map *map, const struct ide_record *record, struct place place);

#endif
