/* The bytes of a zip's entry, one piece at a time and in any order. Failures are those of zip_read(). */
#ifndef IDE_ZIP_PIECES_H
#define IDE_ZIP_PIECES_H

#include "io/zip.h"

enum { ZIP_PIECE_BYTES = 64 << 10 };

struct zip_reading {
    struct zip *zip;
    struct zip_entry *entry;
    struct open_file *file;
};

/* Only the last is shorter than ZIP_PIECE_BYTES. */
static inline size_t zip_piece_size(const struct zip_entry *entry, uint64_t start)
{
    return entry->size - start < ZIP_PIECE_BYTES ? (size_t)(entry->size - start) : ZIP_PIECE_BYTES;
}

/* `start` is a multiple of ZIP_PIECE_BYTES. Whatever piece comes next in the entry's sum is added to it on the way. */
bool zip_take_piece(const struct zip_reading *reading, uint64_t start, char *out);

#endif
