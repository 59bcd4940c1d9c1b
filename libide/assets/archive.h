/* The directory of an IMG archive. The archive itself may be a gigabyte, and is never read whole. */
#ifndef IDE_ARCHIVE_H
#define IDE_ARCHIVE_H

#include "io/source.h"

/* Version 2 starts with its signature and a count. Each entry has its sector, its size and its name. */
#define IMG_SIGNATURE "VER2"
enum { IMG_HEADER_SIZE = 8, IMG_ENTRY_SIZE = 32, IMG_NAME_AT = 8, IMG_NAME_SIZE = 24 };

typedef LIST(struct asset) archive_directory;

/*
 * Fills an empty list from the archive's own directory or, for version 1, from `dir_path`, which may be NULL; so may
 * `img_path`, if there is only the directory. A compressed or encrypted entry has no source. False after an error.
 */
bool archive_list(struct map *map, const struct source *source, const char *img_path, const char *dir_path,
                  archive_directory *entries);

/* 2 if the archive holds its own directory, as fastman92's do too; otherwise 1. */
unsigned archive_version(struct map *map, const struct source *source, const char *img_path);

#endif
