/* Compares two maps of one game by value. */
#ifndef IDE_DIFF_H
#define IDE_DIFF_H

#include "records/changes.h"

/* Fills the list from the two sides, for the sections that the new one wants. */
void changes_find(struct heap *heap, double tolerance, struct changes *changes);

/* An output_writer for people, whose subject is a struct changes. */
void changes_write_text(struct map *map, const void *subject, struct buffer *out);

#endif
