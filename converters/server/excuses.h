/* A text that was found in a folder, and cannot be read, costs only itself. */
#ifndef IDE_EXCUSES_H
#define IDE_EXCUSES_H

#include "io/unreadable.h"
#include "server/server_text.h"

/*
 * Turns the errors since the mark into losses, if all say that the file is damaged, and takes the text out of the map.
 * `text` was the last to be opened, or is NULL if that failed. False if there was nothing to excuse.
 */
bool excuse_text(struct map *map, const struct server_text *text, struct log_mark mark);

/* An error if no text that places anything has been left. */
void require_readable_text(struct map *map);

#endif
