/* The reader of zip files, for mods and workbooks. minizip finds the entries, and zlib unpacks any part of one. */
#ifndef IDE_ZIP_H
#define IDE_ZIP_H

#include "io/source.h"

/* Mods and workbooks shrink to about a tenth at best, so a zip that grows far more is made to exhaust its reader. */
enum { ZIP_ALLOWED_BYTES = 32 << 20, ZIP_ALLOWED_RATIO = 100, MAX_ZIP_ENTRIES = 250000 };

#define ZIP_SIGNATURE "PK\3\4"
#define ZIP_ENTRY_DAMAGED "the zip is damaged there; download it again"

struct zip_entry {
    const char *name;  /* in UTF-8, with forward slashes; it may lead anywhere */
    const char *fault; /* why it cannot be read, once that is known */
    uint64_t start;    /* of its packed bytes */
    uint64_t packed_size, size;
    uint32_t checksum;
    bool is_stored, is_link;

    uint64_t summed; /* the bytes that `sum` covers so far */
    uint32_t sum;
    bool is_verified;
    struct cursor **bookmarks; /* once it has been read out of order */
};

struct zip {
    struct heap *heap; /* owns all, so there is nothing to close */
    LIST(struct zip_entry) entries;
    struct inflater *inflater;
    struct piece_cache *cache;
};

enum zip_listing { ZIP_LISTED, ZIP_DAMAGED, ZIP_TOO_MANY_ENTRIES };

/* The most that a zip file of this size may unpack to. No entry is unpacked beyond its stated size. */
static inline uint64_t zip_allowance(uint64_t file_size)
{
    return ZIP_ALLOWED_BYTES + file_size * ZIP_ALLOWED_RATIO;
}

/* zip_directory.c. Folders are left out. */
enum zip_listing zip_list(struct zip *zip, struct heap *heap, struct open_file *file, uint64_t file_size);

/*
 * zip_entries.c. The part must lie within the entry. If these fail, the entry has a fault, or else errno tells why
 * `file` could not be read. What was read can be trusted only after zip_verify(), which unpacks the rest, once.
 */
bool zip_read(struct zip *zip, struct zip_entry *entry, struct open_file *file, uint64_t offset, char *out,
              size_t size);
bool zip_verify(struct zip *zip, struct zip_entry *entry, struct open_file *file);

#endif
