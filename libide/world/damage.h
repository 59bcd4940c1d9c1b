#ifndef IDE_DAMAGE_H
#define IDE_DAMAGE_H

#include <stdint.h>

/* Why a file cannot be used. */
struct damage {
    const char *why; /* NULL if it can */
    uint32_t line;   /* of a text file; otherwise 0 */
};

#endif
