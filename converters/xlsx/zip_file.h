/* A zip file in memory. The only use of minizip. */
#ifndef IDE_ZIP_FILE_H
#define IDE_ZIP_FILE_H

#include "map/map.h"

/* Workbooks shrink to about a tenth, so a file that grows far more is made to exhaust its reader. */
enum { UNPACKED_BYTES_ALLOWED = 32 << 20, UNPACKED_PER_BYTE = 100, MAX_UNPACKED_BYTES = 1 << 30 };

struct zip_file {
    struct map *map;
    const char *name; /* in messages */
    void *handle;
    struct span bytes;
    size_t position;

    /* Reading */
    struct hash entries;
    size_t allowance; /* of bytes that may still be unpacked */
    char *piece;

    /* Writing */
    struct buffer written;
    struct buffer entry; /* what is added to it goes into the entry that was begun last */
    bool has_failed;
};

/* After either of these, and unless it gave false, the caller ends with heap_pop_cleanup() or zip_finish(). */
bool zip_open(struct zip_file *zip, struct map *map, const char *name, struct span bytes);
void zip_create(struct zip_file *zip, struct map *map);

/* Entries' names ignore letter case. */
bool zip_has(const struct zip_file *zip, const char *entry);

/* Makes the entry the one that zip_next_piece() reads. False after an error. */
bool zip_select(struct zip_file *zip, const char *entry);

/* An xml_source whose context is a struct zip_file. */
bool zip_next_piece(void *context, struct span *piece);

/* Counts bytes against the limit on what is unpacked. False after an error. */
bool zip_spend(struct zip_file *zip, size_t bytes);

/* Ends the last entry, and gives the buffer of a new one. */
struct buffer *zip_begin(struct zip_file *zip, const char *entry);

/* The bytes of the file, which are the same on every run. */
struct span zip_finish(struct zip_file *zip);

#endif
