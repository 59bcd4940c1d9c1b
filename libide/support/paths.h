/* Paths as text. Either slash divides folders. */
#ifndef IDE_PATHS_H
#define IDE_PATHS_H

#include "support/heap.h"

const char *path_name(const char *path);
const char *path_extension(const char *path);
char *path_stem(struct heap *heap, const char *path);
char *path_folder(struct heap *heap, const char *path);
char *path_join(struct heap *heap, const char *folder, const char *name);
char *path_with_slashes(struct heap *heap, const char *path, char slash);

/* Whether the path names a file below the folder that it is relative to, on every system. */
bool path_stays_inside(const char *path);
char *path_with_extension(struct heap *heap, const char *path, const char *extension);

/* The one spelling of a relative path: forward slashes, and no . or .. that can be left out. */
char *path_plain(struct heap *heap, const char *path);

/* Why Windows cannot hold a file at this plain path, or NULL if it can. */
const char *path_windows_complaint(const char *path);

#endif
