/* A zip as a source. Its entries have paths below its own, as if it were a folder; nothing is unpacked to disk. */
#ifndef IDE_ZIP_SOURCE_H
#define IDE_ZIP_SOURCE_H

#include "io/source.h"

enum { LONGEST_ZIP_PATH = 1024, DEEPEST_ZIP_PATH = 32 };

/* It lasts as long as `host`, the source of the file itself. NULL after an error. */
const struct source *zip_source_open(struct map *map, const struct source *host, const char *path);

/* Lets the source be reached by another path of the same file. */
void zip_source_alias(const struct source *zip, const char *path);

/* Whether the path is the zip's, or lies below it. */
bool zip_source_covers(const struct source *zip, struct heap *heap, const char *path);

/* Reports the entries that no path leads to. */
void zip_source_report(struct map *map, const struct source *zip);

#endif
