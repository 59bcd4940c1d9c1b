/* Gathers the rows that share one fault, so that it is reported once, at the first of them. */
#ifndef IDE_REPEATS_H
#define IDE_REPEATS_H

#include "map/map.h"

struct repeat {
    const struct ide_record *first;
    size_t others;
};

/* Set the heap, and leave the rest zero. */
struct repeats {
    struct heap *heap;
    struct hash by_fault;
    LIST(struct repeat *) all;
};

/* Rows of different mods are kept apart, since each has its own author. */
void repeats_add(struct repeats *repeats, const struct ide_record *record, const char *fault);

/* " (and in 3 more rows)", or nothing. */
const char *repeat_text(struct heap *heap, const struct repeat *repeat);

#endif
