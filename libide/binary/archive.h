/* The directory of an IMG archive. The archive itself may be a gigabyte, and is never read whole. */
#ifndef IDE_ARCHIVE_H
#define IDE_ARCHIVE_H

#include "map/map.h"

struct archive_entry {
    const char *name;
    uint64_t offset;
    uint64_t size; /* no more than the archive holds */
    bool is_cut_short;
};

typedef LIST(struct archive_entry) archive_directory;

/*
 * Reads version 2's own directory, or version 1's from `dir_path`, which may be NULL; so may `img_path`, if there is
 * only the directory. False after an error.
 */
bool archive_list(struct ide_map *map, const char *img_path, const char *dir_path, archive_directory *entries);

#endif
