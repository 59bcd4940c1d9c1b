/* Settings files: those of limit adjusters and of Mod Loader, and limits.ini. */
#ifndef IDE_INI_H
#define IDE_INI_H

#include "map/map.h"

/* A line below a section's title. One without an equals sign is all key. */
struct ini_line {
    struct span section, key, value; /* as UTF-8, without the spaces around them */
    bool has_value;
    struct place place;
};

typedef LIST(struct ini_line) ini_lines;

/* Any of `comment_marks` hides the rest of its line. */
ini_lines ini_read(struct heap *heap, const char *path, struct span bytes, const char *comment_marks);

#endif
