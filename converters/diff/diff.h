/* Compares two maps of one game by value. */
#ifndef IDE_DIFF_H
#define IDE_DIFF_H

#include "records/changes.h"
#include "session/format.h"

/* Fills the list from the two sides, for the sections that the new one wants. */
void changes_find(struct heap *heap, double tolerance, struct changes *changes);

/* For people. It is no row of the table of formats, where "text" means the games' own files. */
extern const struct format CHANGES_FORMAT;

#endif
