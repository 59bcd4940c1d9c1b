/* The names that stand for a plain number: macros, and variables that are set where they are declared and never again.
 */
#ifndef IDE_CONSTANTS_H
#define IDE_CONSTANTS_H

#include "pawn/code.h"

/* Set the first two and leave the rest zero. */
struct constants {
    struct heap *heap;
    const char *code; /* bare */
    bool is_read;
    struct hash by_name;
};

/* The number that a name in the code has where it stands, as it is written; otherwise the name. */
struct span constant_value(struct constants *constants, struct span name);

#endif
