/* Names for models and their files that an IDE, an archive, a server's list and every file system can hold. */
#ifndef IDE_NAME_SET_H
#define IDE_NAME_SET_H

#include "support/hash.h"

/* Set `room` and leave the rest zero. */
struct name_set {
    size_t room;       /* the most bytes in a name */
    struct hash taken; /* in any case; each with the last number that was tried after it */
};

/* `wanted` if it is plain and free, and otherwise the nearest name that is. It is never a number. */
char *name_set_add(struct heap *heap, struct name_set *set, const char *wanted);

#endif
