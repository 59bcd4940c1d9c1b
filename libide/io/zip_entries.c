/* Any part of a zip's entry. Neighbours in an archive share pieces, so the last few of those are kept. */
#include "io/zip_pieces.h"

enum { KEPT_PIECES = 16 };

struct piece {
    const struct zip_entry *entry; /* NULL while it holds nothing */
    uint64_t start, last_use;
    char *bytes;
};

struct piece_cache {
    struct piece pieces[KEPT_PIECES];
    uint64_t uses;
};

/* The one that holds it, or else the one that has rested the longest. */
static struct piece *place_for(const struct zip_reading *reading, uint64_t start)
{
    struct zip *zip = reading->zip;

    if (!zip->cache)
        zip->cache = arena_zeroed(zip->heap, sizeof *zip->cache);

    struct piece *oldest = zip->cache->pieces;
    for (struct piece *piece = oldest; piece < zip->cache->pieces + KEPT_PIECES; piece++) {
        if (piece->entry == reading->entry && piece->start == start)
            return piece;
        oldest = piece->last_use < oldest->last_use ? piece : oldest;
    }
    oldest->entry = NULL;
    return oldest;
}

/* NULL after a failure. */
static const char *kept_piece(const struct zip_reading *reading, uint64_t start)
{
    struct piece *piece = place_for(reading, start);

    if (!piece->bytes)
        piece->bytes = heap_resize(reading->zip->heap, NULL, ZIP_PIECE_BYTES, 1);
    if (!piece->entry && !zip_take_piece(reading, start, piece->bytes))
        return NULL;
    *piece = (struct piece){reading->entry, start, ++reading->zip->cache->uses, piece->bytes};
    return piece->bytes;
}

bool zip_read(struct zip *zip, struct zip_entry *entry, struct open_file *file, uint64_t offset, char *out, size_t size)
{
    const struct zip_reading reading = {zip, entry, file};

    while (size > 0 && !entry->fault) {
        const size_t skipped = (size_t)(offset % ZIP_PIECE_BYTES);
        const size_t whole = zip_piece_size(entry, offset - skipped);
        const size_t count = whole - skipped < size ? whole - skipped : size;
        const char *kept = count < whole ? kept_piece(&reading, offset - skipped) : NULL;
        if (count < whole ? !kept : !zip_take_piece(&reading, offset, out))
            return false;
        if (kept)
            memcpy(out, kept + skipped, count);
        offset += count;
        out += count;
        size -= count;
    }
    return !entry->fault;
}

bool zip_verify(struct zip *zip, struct zip_entry *entry, struct open_file *file)
{
    const struct zip_reading reading = {zip, entry, file};

    if (entry->fault || entry->is_verified)
        return !entry->fault;

    char *piece = heap_resize(zip->heap, NULL, ZIP_PIECE_BYTES, 1);
    bool is_read = entry->size > 0 || zip_take_piece(&reading, 0, piece);
    while (is_read && entry->summed < entry->size)
        is_read = zip_take_piece(&reading, entry->summed, piece);
    heap_release(zip->heap, piece);
    if (is_read && entry->sum != entry->checksum)
        entry->fault = ZIP_ENTRY_DAMAGED;
    entry->is_verified = is_read && !entry->fault;
    return entry->is_verified;
}
