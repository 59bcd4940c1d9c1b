/* Packs a workbook's parts in memory, through minizip. */
#ifndef IDE_ZIP_WRITER_H
#define IDE_ZIP_WRITER_H

#include "map/map.h"

struct zip_writer {
    struct map *map;
    void *handle;
    struct span bytes;
    size_t position;
    struct buffer written;
    struct buffer entry; /* what is added to it goes into the entry that was begun last */
    bool has_failed;
};

/* zip_finish() must follow. */
void zip_create(struct zip_writer *zip, struct map *map);

/* Ends the last entry, and gives the buffer of a new one. */
struct buffer *zip_begin(struct zip_writer *zip, const char *entry);

/* The bytes of the file, which are the same on every run. */
struct span zip_finish(struct zip_writer *zip);

#endif
