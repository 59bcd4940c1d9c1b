/* A zip's list of entries, through minizip. */
#include "io/window.h"
#include "io/zip.h"

#include <minizip/unzip.h>

enum { WINDOW_BYTES = 4096, LONGEST_NAME = UINT16_MAX, FLAG_ENCRYPTED = 1, MODE_TYPE = 0xF000, MODE_LINK = 0xA000 };

/* The upper half of the code page that a name has unless it is UTF-8. */
static const uint16_t CODE_PAGE_437[128] = {
    0xC7,   0xFC,   0xE9,   0xE2,   0xE4,   0xE0,   0xE5,   0xE7,   0xEA,   0xEB,   0xE8,   0xEF,   0xEE,
    0xEC,   0xC4,   0xC5,   0xC9,   0xE6,   0xC6,   0xF4,   0xF6,   0xF2,   0xFB,   0xF9,   0xFF,   0xD6,
    0xDC,   0xA2,   0xA3,   0xA5,   0x20A7, 0x192,  0xE1,   0xED,   0xF3,   0xFA,   0xF1,   0xD1,   0xAA,
    0xBA,   0xBF,   0x2310, 0xAC,   0xBD,   0xBC,   0xA1,   0xAB,   0xBB,   0x2591, 0x2592, 0x2593, 0x2502,
    0x2524, 0x2561, 0x2562, 0x2556, 0x2555, 0x2563, 0x2551, 0x2557, 0x255D, 0x255C, 0x255B, 0x2510, 0x2514,
    0x2534, 0x252C, 0x251C, 0x2500, 0x253C, 0x255E, 0x255F, 0x255A, 0x2554, 0x2569, 0x2566, 0x2560, 0x2550,
    0x256C, 0x2567, 0x2568, 0x2564, 0x2565, 0x2559, 0x2558, 0x2552, 0x2553, 0x256B, 0x256A, 0x2518, 0x250C,
    0x2588, 0x2584, 0x258C, 0x2590, 0x2580, 0x3B1,  0xDF,   0x393,  0x3C0,  0x3A3,  0x3C3,  0xB5,   0x3C4,
    0x3A6,  0x398,  0x3A9,  0x3B4,  0x221E, 0x3C6,  0x3B5,  0x2229, 0x2261, 0xB1,   0x2265, 0x2264, 0x2320,
    0x2321, 0xF7,   0x2248, 0xB0,   0x2219, 0xB7,   0x221A, 0x207F, 0xB2,   0x25A0, 0xA0};

/* minizip reads a byte at a time, by turns from the directory and from an entry's own header. */
struct stream {
    struct open_file *file;
    uint64_t size, position;
    struct window windows[2]; /* the one that was used last comes first */
    bool has_ended;
};

static voidpf ZCALLBACK open_stream(voidpf context, const void *name, int mode)
{
    (void)name;
    (void)mode;
    return context;
}

static uLong ZCALLBACK read_stream(voidpf context, voidpf handle, void *out, uLong size)
{
    struct stream *stream = context;
    uLong count = 0;

    (void)handle;
    for (stream->has_ended = false; count < size && !stream->has_ended;) {
        if (!window_holds(&stream->windows[0], stream->position)) {
            const struct window other = stream->windows[1];
            stream->windows[1] = stream->windows[0];
            stream->windows[0] = other;
        }
        const struct span bytes = window_at(&stream->windows[0], stream->file, stream->position, WINDOW_BYTES);
        const uLong taken = bytes.length < size - count ? (uLong)bytes.length : size - count;
        memcpy((char *)out + count, bytes.start, taken);
        count += taken;
        stream->position += taken;
        stream->has_ended = taken == 0;
    }
    return count;
}

static ZPOS64_T ZCALLBACK tell_stream(voidpf context, voidpf handle)
{
    (void)handle;
    return ((const struct stream *)context)->position;
}

static long ZCALLBACK seek_stream(voidpf context, voidpf handle, ZPOS64_T offset, int origin)
{
    struct stream *stream = context;
    const uint64_t base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                          : origin == ZLIB_FILEFUNC_SEEK_CUR ? stream->position
                                                             : stream->size;

    (void)handle;
    if (base > stream->size || offset > stream->size - base)
        return -1;
    stream->position = base + offset;
    return 0;
}

static int ZCALLBACK close_stream(voidpf context, voidpf handle)
{
    (void)context;
    (void)handle;
    return 0;
}

/* minizip asks this after a short read, and would otherwise go on with zeros. */
static int ZCALLBACK has_ended(voidpf context, voidpf handle)
{
    (void)handle;
    return ((const struct stream *)context)->has_ended;
}

static void close_reader(void *reader)
{
    unzClose(reader);
}

static const char *decoded_name(struct heap *heap, const char *name)
{
    struct buffer decoded = {heap};

    if (is_utf8(span_of(name)))
        return path_with_slashes(heap, name, '/');
    for (const unsigned char *at = (const unsigned char *)name; *at; at++)
        utf8_add(&decoded, *at < 0x80 ? *at : CODE_PAGE_437[*at - 0x80]);
    return path_with_slashes(heap, buffer_finish(&decoded), '/');
}

/* Returns why the current entry's bytes cannot be had, or NULL. */
static const char *locate(unzFile reader, const unz_file_info64 *facts, uint64_t *start)
{
    if (facts->flag & FLAG_ENCRYPTED)
        return "it has a password; unpack the zip, and name the folder";
    if (facts->compression_method != 0 && facts->compression_method != Z_DEFLATED)
        return "it is packed by another method than Deflate; unpack the zip, and name the folder";
    if (unzOpenCurrentFile2(reader, NULL, NULL, 1) != UNZ_OK)
        return ZIP_ENTRY_DAMAGED;
    *start = unzGetCurrentFileZStreamPos64(reader);
    unzCloseCurrentFile(reader);
    return NULL;
}

static bool add_entry(struct zip *zip, unzFile reader, char *name)
{
    unz_file_info64 facts;

    if (unzGetCurrentFileInfo64(reader, &facts, name, LONGEST_NAME + 1, NULL, 0, NULL, 0) != UNZ_OK)
        return false;
    if (!*path_name(name))
        return true;

    struct zip_entry entry = {decoded_name(zip->heap, name),
                              .packed_size = facts.compressed_size,
                              .size = facts.uncompressed_size,
                              .checksum = (uint32_t)facts.crc,
                              .is_stored = facts.compression_method == 0,
                              .is_link = (facts.external_fa >> 16 & MODE_TYPE) == MODE_LINK};
    entry.fault = locate(reader, &facts, &entry.start);
    LIST_PUSH(zip->heap, zip->entries, entry);
    return true;
}

static enum zip_listing list_entries(struct zip *zip, unzFile reader, char *name)
{
    unz_global_info64 facts;

    if (unzGetGlobalInfo64(reader, &facts) != UNZ_OK)
        return ZIP_DAMAGED;
    if (facts.number_entry > MAX_ZIP_ENTRIES)
        return ZIP_TOO_MANY_ENTRIES;
    for (uint64_t i = 0; i < facts.number_entry; i++)
        if ((i == 0 ? unzGoToFirstFile(reader) : unzGoToNextFile(reader)) != UNZ_OK || !add_entry(zip, reader, name))
            return ZIP_DAMAGED;
    /* Some programs write the largest count that 16 bits hold, and then more entries. */
    for (uint64_t i = facts.number_entry; facts.number_entry == UINT16_MAX && unzGoToNextFile(reader) == UNZ_OK; i++)
        if (i == MAX_ZIP_ENTRIES || !add_entry(zip, reader, name))
            return i == MAX_ZIP_ENTRIES ? ZIP_TOO_MANY_ENTRIES : ZIP_DAMAGED;
    return ZIP_LISTED;
}

static bool entries_overlap(const struct zip *zip, uint64_t file_size)
{
    FOR_EACH_ITEM (const struct zip_entry *, entry, zip->entries) {
        if (entry->packed_size > file_size)
            return true;
        file_size -= entry->packed_size;
    }
    return false;
}

enum zip_listing zip_list(struct zip *zip, struct heap *heap, struct open_file *file, uint64_t file_size)
{
    char *room = heap_resize(heap, NULL, 2 * WINDOW_BYTES + LONGEST_NAME + 1, 1);
    struct stream stream = {file, file_size, .windows = {{room}, {room + WINDOW_BYTES}}};
    zlib_filefunc64_def functions = {open_stream, read_stream,  NULL,      tell_stream,
                                     seek_stream, close_stream, has_ended, &stream};
    unzFile reader = unzOpen2_64("", &functions);
    enum zip_listing listing = ZIP_DAMAGED;

    *zip = (struct zip){heap};
    if (reader) {
        heap_push_cleanup(heap, close_reader, reader);
        listing = list_entries(zip, reader, room + 2 * WINDOW_BYTES);
        heap_pop_cleanup(heap);
    }
    heap_release(heap, room);
    return listing == ZIP_LISTED && entries_overlap(zip, file_size) ? ZIP_DAMAGED : listing;
}
