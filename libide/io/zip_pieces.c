/*
 * Deflate can only be unpacked from its start, but an archive in a zip is read here and there. So a few cursors keep
 * their places, and a way that had to be gone again is marked with copies of zlib's state, to start from next time.
 */
#define ZLIB_CONST
#include "io/zip_pieces.h"

#include "io/window.h"

#include <errno.h>
#include <zlib.h>

/* A cursor or a bookmark takes 40 KB. */
enum { CURSOR_COUNT = 4, BOOKMARK_STEP = 4 * ZIP_PIECE_BYTES };

struct cursor {
    z_stream stream;
    const struct zip_entry *entry; /* NULL until it is first used */
    uint64_t taken, given;         /* packed and unpacked bytes */
    uint64_t last_use;
};

struct inflater {
    struct cursor cursors[CURSOR_COUNT];
    uint64_t uses;
    struct window packed;
};

/* If memory runs out, the session is over, so it does no harm to unwind through zlib. */
static voidpf allocate(voidpf heap, uInt count, uInt size)
{
    return heap_resize(heap, NULL, count, size);
}

static void release(voidpf heap, voidpf block)
{
    heap_release(heap, block);
}

static bool fail_as_damaged(struct zip_entry *entry)
{
    entry->fault = ZIP_ENTRY_DAMAGED;
    return false;
}

static bool fail_to_read(struct zip_entry *entry)
{
    return errno == 0 && fail_as_damaged(entry);
}

static void add_to_sum(struct zip_entry *entry, uint64_t start, const char *piece)
{
    if (start != entry->summed)
        return;
    entry->sum = (uint32_t)crc32(entry->sum, (const Bytef *)piece, (uInt)zip_piece_size(entry, start));
    entry->summed += zip_piece_size(entry, start);
}

/* Gives zlib the next packed bytes, which may be none at the end. */
static bool feed(const struct zip_reading *reading, struct cursor *cursor)
{
    const uint64_t left = reading->entry->packed_size - cursor->taken;
    const size_t most = left < ZIP_PIECE_BYTES ? (size_t)left : ZIP_PIECE_BYTES;
    const struct span bytes = most > 0 ? window_at(&reading->zip->inflater->packed, reading->file,
                                                   reading->entry->start + cursor->taken, most)
                                       : span_of("");

    cursor->stream.next_in = (const Bytef *)bytes.start;
    cursor->stream.avail_in = (uInt)(bytes.length < most ? bytes.length : most);
    return bytes.length > 0 || most == 0 || fail_to_read(reading->entry);
}

/* Asks for `size` bytes, of which the packed data must hold exactly `expected`. */
static bool inflate_exactly(const struct zip_reading *reading, struct cursor *cursor, char *out, size_t size,
                            size_t expected)
{
    z_stream *stream = &cursor->stream;
    int status = Z_OK;

    stream->next_out = (Bytef *)out;
    stream->avail_out = (uInt)size;
    while (stream->avail_out > 0 && status == Z_OK) {
        if (!feed(reading, cursor))
            return false;
        const uInt offered = stream->avail_in;
        status = inflate(stream, Z_NO_FLUSH);
        cursor->taken += offered - stream->avail_in;
    }
    return ((status == Z_OK || status == Z_STREAM_END) && size - stream->avail_out == expected) ||
           fail_as_damaged(reading->entry);
}

static bool inflate_piece(const struct zip_reading *reading, struct cursor *cursor, char *out)
{
    struct zip_entry *entry = reading->entry;
    const uint64_t start = cursor->given;
    const size_t size = zip_piece_size(entry, start);
    char beyond = 0;

    /* After a failure, it has no known place. */
    cursor->given = UINT64_MAX;
    if (!inflate_exactly(reading, cursor, out, size, size) ||
        (start + size == entry->size && !inflate_exactly(reading, cursor, &beyond, 1, 0)))
        return false;
    cursor->given = start + size;
    add_to_sum(entry, start, out);
    return true;
}

/* Without `from`, it goes to the entry's start. */
static void place_cursor(const struct zip_reading *reading, struct cursor *cursor, struct cursor *from)
{
    struct heap *heap = reading->zip->heap;

    if (cursor->entry)
        inflateEnd(&cursor->stream);
    *cursor = (struct cursor){{.zalloc = allocate, .zfree = release, .opaque = heap},
                              reading->entry,
                              from ? from->taken : 0,
                              from ? from->given : 0};
    if ((from ? inflateCopy(&cursor->stream, &from->stream) : inflateInit2(&cursor->stream, -MAX_WBITS)) != Z_OK)
        heap_exhausted(heap);
}

/* The nearest that is not past `start`, or NULL. */
static struct cursor *nearest_cursor(const struct zip_reading *reading, uint64_t start)
{
    struct cursor *cursors = reading->zip->inflater->cursors;
    struct cursor *best = NULL;

    for (struct cursor *cursor = cursors; cursor < cursors + CURSOR_COUNT; cursor++)
        if (cursor->entry == reading->entry && cursor->given <= start && (!best || cursor->given > best->given))
            best = cursor;
    return best;
}

/* The same among the bookmarks that lie after `reached`. */
static struct cursor *nearest_bookmark(const struct zip_entry *entry, uint64_t reached, uint64_t start)
{
    for (size_t step = (size_t)(start / BOOKMARK_STEP); entry->bookmarks && step > reached / BOOKMARK_STEP; step--)
        if (entry->bookmarks[step])
            return entry->bookmarks[step];
    return NULL;
}

/* One that has reached its entry's end, or else the one that has rested the longest. */
static struct cursor *spare_cursor(struct inflater *inflater, const struct cursor *needed)
{
    struct cursor *best = NULL;

    for (struct cursor *cursor = inflater->cursors; cursor < inflater->cursors + CURSOR_COUNT; cursor++) {
        if (cursor->entry && cursor->given >= cursor->entry->size)
            return cursor;
        if (cursor != needed && (!best || cursor->last_use < best->last_use))
            best = cursor;
    }
    return best;
}

/* Each is half as far from the goal as the last, so that no order of reading goes a long way often. */
static void leave_bookmark(const struct zip_reading *reading, struct cursor *cursor, uint64_t goal)
{
    struct heap *heap = reading->zip->heap;
    struct zip_entry *entry = reading->entry;
    const size_t step = (size_t)(cursor->given / BOOKMARK_STEP);
    const size_t steps_left = (size_t)(goal / BOOKMARK_STEP) - step;

    if (cursor->given % BOOKMARK_STEP != 0 || (steps_left & (steps_left - 1)) != 0)
        return;
    if (!entry->bookmarks)
        entry->bookmarks = heap_zeroed(heap, (size_t)(entry->size / BOOKMARK_STEP) + 1, sizeof *entry->bookmarks);
    if (!entry->bookmarks[step]) {
        entry->bookmarks[step] = arena_zeroed(heap, sizeof *cursor);
        place_cursor(reading, entry->bookmarks[step], cursor);
    }
}

static bool inflate_piece_at(const struct zip_reading *reading, uint64_t start, char *out)
{
    enum { LONG_WAY = 16 * BOOKMARK_STEP };
    struct inflater *inflater = reading->zip->inflater;
    struct cursor *cursor = nearest_cursor(reading, start);
    struct cursor *bookmark = nearest_bookmark(reading->entry, cursor ? cursor->given : 0, start);
    const bool jumps = !cursor || bookmark || start - cursor->given > LONG_WAY;

    if (jumps) {
        struct cursor *from = bookmark ? bookmark : cursor;
        cursor = spare_cursor(inflater, from);
        place_cursor(reading, cursor, from);
    }
    cursor->last_use = ++inflater->uses;
    while (cursor->given < start) {
        if (!inflate_piece(reading, cursor, inflater->packed.bytes + ZIP_PIECE_BYTES))
            return false;
        if (jumps)
            leave_bookmark(reading, cursor, start);
    }
    return inflate_piece(reading, cursor, out);
}

static bool read_stored_piece(const struct zip_reading *reading, uint64_t start, char *out)
{
    struct zip_entry *entry = reading->entry;
    const size_t size = zip_piece_size(entry, start);

    if (entry->packed_size != entry->size)
        return fail_as_damaged(entry);
    if (reading->file->source->kind->read(reading->file, entry->start + start, out, size) < size)
        return fail_to_read(entry);
    add_to_sum(entry, start, out);
    return true;
}

bool zip_take_piece(const struct zip_reading *reading, uint64_t start, char *out)
{
    struct zip *zip = reading->zip;

    if (reading->entry->is_stored || reading->entry->packed_size == 0)
        return read_stored_piece(reading, start, out);
    if (!zip->inflater) {
        zip->inflater = arena_zeroed(zip->heap, sizeof *zip->inflater);
        /* The second half takes the pieces that are only passed. */
        zip->inflater->packed.bytes = heap_resize(zip->heap, NULL, 2, ZIP_PIECE_BYTES);
    }
    return inflate_piece_at(reading, start, out);
}
