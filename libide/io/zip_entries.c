/*
 * Any part of a zip's entry. Deflate can only be unpacked from its start, but an archive in a zip is read here and
 * there. So zlib's state is copied now and then on the way, and a read starts from the nearest copy.
 */
#define ZLIB_CONST
#include "io/zip.h"

#include <errno.h>
#include <zlib.h>

/* A bookmark takes 40 KB. They start few, and get closer only while much is unpacked in vain. */
enum { PIECE_BYTES = 64 << 10, CLOSEST_BOOKMARKS = 128 << 10, FIRST_SPACING = 1 << 20, FIRST_BOOKMARKS = 16 };

struct cursor {
    z_stream stream;
    uint64_t taken, given; /* packed and unpacked bytes */
};

struct unpacker {
    const struct zip_entry *entry;
    struct cursor cursor;
    struct cursor **bookmarks; /* one place for each CLOSEST_BOOKMARKS bytes; NULL in the zip's shared unpacker */
    uint64_t spacing;
    uint64_t skipped; /* since the spacing was set */
};

/* One call of zip_read(). */
struct reading {
    struct zip *zip;
    struct zip_entry *entry;
    struct open_file *file;
};

struct span window_at(struct window *window, struct open_file *file, uint64_t offset, size_t size)
{
    if (!window_holds(window, offset)) {
        window->start = offset;
        window->size = file->source->kind->read(file, offset, window->bytes, size);
    }
    return span_between(window->bytes + (offset - window->start), window->bytes + window->size);
}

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

static void add_to_sum(struct zip_entry *entry, uint64_t offset, const char *bytes, size_t size)
{
    if (offset > entry->summed || offset + size <= entry->summed)
        return;

    const size_t known = (size_t)(entry->summed - offset);
    entry->sum = (uint32_t)crc32_z(entry->sum, (const Bytef *)bytes + known, size - known);
    entry->summed = offset + size;
}

/* Gives zlib the next packed bytes, which may be none at the end. */
static bool feed(const struct reading *reading, struct cursor *cursor)
{
    const uint64_t left = reading->entry->packed_size - cursor->taken;
    const size_t most = left < PIECE_BYTES ? (size_t)left : PIECE_BYTES;
    const struct span bytes =
        most > 0 ? window_at(&reading->zip->packed, reading->file, reading->entry->start + cursor->taken, most)
                 : span_of("");

    cursor->stream.next_in = (const Bytef *)bytes.start;
    cursor->stream.avail_in = (uInt)(bytes.length < most ? bytes.length : most);
    return bytes.length > 0 || most == 0 || fail_to_read(reading->entry);
}

/* Unpacks until `size` bytes are there, or the packed data has ended. */
static bool inflate_up_to(const struct reading *reading, struct cursor *cursor, char *out, uInt size)
{
    z_stream *stream = &cursor->stream;
    int status = Z_OK;

    stream->next_out = (Bytef *)out;
    stream->avail_out = size;
    while (stream->avail_out > 0 && status == Z_OK) {
        if (!feed(reading, cursor))
            return false;
        const uInt offered = stream->avail_in;
        status = inflate(stream, Z_NO_FLUSH);
        cursor->taken += offered - stream->avail_in;
    }
    cursor->given += size - stream->avail_out;
    return status == Z_OK || status == Z_STREAM_END || fail_as_damaged(reading->entry);
}

static bool unpack(const struct reading *reading, struct cursor *cursor, char *out, size_t size)
{
    const uint64_t start = cursor->given;

    if (!inflate_up_to(reading, cursor, out, (uInt)size))
        return false;
    add_to_sum(reading->entry, start, out, (size_t)(cursor->given - start));
    return cursor->given == start + size || fail_as_damaged(reading->entry);
}

static struct unpacker *new_unpacker(struct heap *heap)
{
    struct unpacker *unpacker = arena_zeroed(heap, sizeof *unpacker);

    unpacker->cursor.stream = (z_stream){.zalloc = allocate, .zfree = release, .opaque = heap};
    if (inflateInit2(&unpacker->cursor.stream, -MAX_WBITS) != Z_OK)
        heap_exhausted(heap);
    return unpacker;
}

static void give_own_unpacker(struct heap *heap, struct zip_entry *entry)
{
    struct unpacker *unpacker = new_unpacker(heap);

    unpacker->bookmarks = heap_zeroed(heap, (size_t)(entry->size / CLOSEST_BOOKMARKS) + 1, sizeof *unpacker->bookmarks);
    unpacker->spacing = FIRST_SPACING;
    while (unpacker->spacing * FIRST_BOOKMARKS < entry->size)
        unpacker->spacing *= 2;
    entry->unpacker = unpacker;
}

static void copy_cursor(struct heap *heap, struct cursor *to, struct cursor *from)
{
    if (inflateCopy(&to->stream, &from->stream) != Z_OK)
        heap_exhausted(heap);
    to->taken = from->taken;
    to->given = from->given;
}

/* Puts the cursor at the nearest known place that is not past `offset`. */
static void rewind_to(const struct reading *reading, struct unpacker *unpacker, uint64_t offset)
{
    struct cursor *cursor = &unpacker->cursor;
    const bool is_behind = unpacker->entry == reading->entry && cursor->given <= offset;
    const size_t reached = is_behind ? (size_t)(cursor->given / CLOSEST_BOOKMARKS) : 0;
    size_t place = unpacker->bookmarks ? (size_t)(offset / CLOSEST_BOOKMARKS) : 0;

    while (place > reached && !unpacker->bookmarks[place])
        place--;
    if (place > reached) {
        inflateEnd(&cursor->stream);
        copy_cursor(reading->zip->heap, cursor, unpacker->bookmarks[place]);
    } else if (!is_behind) {
        inflateReset(&cursor->stream);
        cursor->taken = cursor->given = 0;
    }
    unpacker->entry = reading->entry;
}

static void note_skip(struct heap *heap, struct unpacker *unpacker, size_t size)
{
    struct cursor **bookmark = &unpacker->bookmarks[unpacker->cursor.given / CLOSEST_BOOKMARKS];

    if (unpacker->cursor.given % unpacker->spacing == 0 && !*bookmark) {
        *bookmark = arena_take(heap, sizeof **bookmark);
        copy_cursor(heap, *bookmark, &unpacker->cursor);
    }
    unpacker->skipped += size;
    if (unpacker->skipped > 2 * unpacker->entry->size && unpacker->spacing > CLOSEST_BOOKMARKS) {
        unpacker->spacing = unpacker->spacing / 8 > CLOSEST_BOOKMARKS ? unpacker->spacing / 8 : CLOSEST_BOOKMARKS;
        unpacker->skipped = 0;
    }
}

/* The window, and after it a piece for bytes that are only passed. */
static char *spare_piece(struct zip *zip)
{
    if (!zip->packed.bytes)
        zip->packed.bytes = heap_resize(zip->heap, NULL, 2, PIECE_BYTES);
    return zip->packed.bytes + PIECE_BYTES;
}

/* NULL after a failure. */
static struct cursor *cursor_at(const struct reading *reading, uint64_t offset)
{
    struct zip *zip = reading->zip;
    struct zip_entry *entry = reading->entry;
    char *spare = spare_piece(zip);

    if (!zip->unpacker)
        zip->unpacker = new_unpacker(zip->heap);

    const bool goes_on = offset == 0 || (zip->unpacker->entry == entry && zip->unpacker->cursor.given == offset);
    if (!entry->unpacker && !goes_on && entry->size > CLOSEST_BOOKMARKS)
        give_own_unpacker(zip->heap, entry);

    struct unpacker *unpacker = entry->unpacker ? entry->unpacker : zip->unpacker;
    struct cursor *cursor = &unpacker->cursor;
    for (rewind_to(reading, unpacker, offset); cursor->given < offset;) {
        const uint64_t to_next_piece = PIECE_BYTES - cursor->given % PIECE_BYTES;
        const size_t size = (size_t)(offset - cursor->given < to_next_piece ? offset - cursor->given : to_next_piece);
        if (!unpack(reading, cursor, spare, size))
            return NULL;
        if (unpacker->bookmarks)
            note_skip(zip->heap, unpacker, size);
    }
    return cursor;
}

static bool read_stored(const struct reading *reading, uint64_t offset, char *out, size_t size)
{
    struct zip_entry *entry = reading->entry;

    if (entry->packed_size != entry->size)
        return fail_as_damaged(entry);
    if (reading->file->source->kind->read(reading->file, entry->start + offset, out, size) < size)
        return fail_to_read(entry);
    add_to_sum(entry, offset, out, size);
    return true;
}

bool zip_read(struct zip *zip, struct zip_entry *entry, struct open_file *file, uint64_t offset, char *out, size_t size)
{
    const struct reading reading = {zip, entry, file};

    if (entry->fault || size == 0)
        return !entry->fault;
    if (entry->is_stored)
        return read_stored(&reading, offset, out, size);

    struct cursor *cursor = cursor_at(&reading, offset);
    return cursor && unpack(&reading, cursor, out, size);
}

static bool sum_stored(const struct reading *reading)
{
    const struct zip_entry *entry = reading->entry;

    for (uint64_t left; (left = entry->size - entry->summed) > 0;)
        if (!read_stored(reading, entry->summed, spare_piece(reading->zip),
                         left < PIECE_BYTES ? (size_t)left : PIECE_BYTES))
            return false;
    return true;
}

/* The packed data must end where the stated size does. */
static bool sum_packed(const struct reading *reading)
{
    struct cursor *cursor = cursor_at(reading, reading->entry->size);

    return cursor && inflate_up_to(reading, cursor, spare_piece(reading->zip), 1) &&
           (cursor->given == reading->entry->size || fail_as_damaged(reading->entry));
}

bool zip_verify(struct zip *zip, struct zip_entry *entry, struct open_file *file)
{
    const struct reading reading = {zip, entry, file};

    if (entry->fault || entry->is_verified)
        return !entry->fault;
    if (!(entry->is_stored || entry->packed_size == 0 ? sum_stored(&reading) : sum_packed(&reading)))
        return false;
    entry->is_verified = entry->sum == entry->checksum;
    return entry->is_verified || fail_as_damaged(entry);
}
