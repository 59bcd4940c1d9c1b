/* Names that suit every archive and every system. */
#ifndef IDE_NEW_NAMES_H
#define IDE_NEW_NAMES_H

#include "support/names.h"

/* Whether an archive, and a folder on any system, can hold a file of this name. */
bool name_suits_archive(const char *name);

/* The start of a new name: letters, digits and _ of `name`, with `attempt` at the end from 1 on, in `room` bytes. */
const char *name_stem(struct heap *heap, struct span name, size_t room, unsigned attempt);

#endif
