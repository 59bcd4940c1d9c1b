/* Reading files and folders. Each function reports its own failure. */
#ifndef IDE_FILES_H
#define IDE_FILES_H

#include "map/map.h"

/* The whole file, and a NUL after it; start is NULL after an error. */
struct span disk_read(struct ide_map *map, const char *path);

/* A heap block, or NULL after an error. */
char *disk_read_part(struct ide_map *map, const char *path, uint64_t offset, uint64_t size);

/* Notes that the file is an input, which no output may replace unasked. */
void disk_protect(struct ide_map *map, const char *path);

/* The names in a folder, sorted. `must_open` makes a failure an error. */
text_list disk_list(struct ide_map *map, const char *folder, bool must_open);

/* The paths of all files below a folder, relative to it and sorted. */
text_list disk_walk(struct ide_map *map, const char *folder, bool must_open);

/*
 * The spelling on disk of a path below `root` that is written in any case and with either slash, or NULL if it does
 * not exist. `listings` remembers the folders, and starts as all zeros.
 */
const char *disk_resolve(struct ide_map *map, struct hash *listings, const char *root, const char *path);

#endif
