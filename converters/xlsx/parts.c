#include "xlsx/parts.h"

struct part_reader {
    struct parts *parts;
    struct zip_entry *entry;
    uint64_t offset;
    char *piece;
};

static bool report_damage(const struct parts *parts)
{
    report(parts->map, C_BAD_WORKBOOK, place_at(parts->name, 0),
           "the workbook is damaged or has been cut short, so it cannot be unpacked; save or fetch it again");
    return false;
}

bool parts_open(struct parts *parts, struct map *map, const char *name, struct span bytes)
{
    const uint64_t allowance = zip_allowance(bytes.length);

    *parts = (struct parts){map,
                            name,
                            {bytes.start, .size = bytes.length},
                            .allowance = allowance < MAX_WORKBOOK_BYTES ? allowance : MAX_WORKBOOK_BYTES};

    struct open_file file = memory_open(&parts->bytes);
    if (zip_list(&parts->zip, map->heap, &file, bytes.length) != ZIP_LISTED)
        return report_damage(parts);
    FOR_EACH_ITEM (struct zip_entry *, entry, parts->zip.entries)
        *hash_slot(map->heap, &parts->by_name, entry->name) = entry;
    return true;
}

bool parts_spend(struct parts *parts, uint64_t bytes)
{
    if (bytes > parts->allowance) {
        report(parts->map, C_TOO_LARGE, place_at(parts->name, 0),
               "the workbook unpacks to more than gtamap reads: %d MB and %d times its size, or %d MB at most",
               ZIP_ALLOWED_BYTES >> 20, ZIP_ALLOWED_RATIO, MAX_WORKBOOK_BYTES >> 20);
        return false;
    }
    parts->allowance -= bytes;
    return true;
}

static bool next_piece(void *context, struct span *piece)
{
    struct part_reader *reader = context;
    struct zip *zip = &reader->parts->zip;
    struct open_file file = memory_open(&reader->parts->bytes);
    const uint64_t offset = reader->offset;
    const uint64_t left = reader->entry->size - offset;

    *piece = (struct span){reader->piece, left < XML_PIECE_BYTES ? (size_t)left : XML_PIECE_BYTES};
    reader->offset += piece->length;
    return (left > 0 ? zip_read(zip, reader->entry, &file, offset, reader->piece, piece->length)
                     : zip_verify(zip, reader->entry, &file)) ||
           report_damage(reader->parts);
}

bool parts_read(struct parts *parts, const char *part, struct xml_handlers handlers, void *context)
{
    struct heap *heap = parts->map->heap;
    struct zip_entry *entry = hash_get(&parts->by_name, part);

    if (!entry)
        report(parts->map, C_BAD_WORKBOOK, place_at(parts->name, 0), "the workbook is damaged: it lacks its part %s",
               part);
    if (!entry || !parts_spend(parts, entry->size))
        return false;

    struct xml xml = {parts->map, path_join(heap, parts->name, part), handlers, context};
    struct part_reader reader = {parts, entry, .piece = heap_resize(heap, NULL, XML_PIECE_BYTES, 1)};
    const bool is_read = xml_read(&xml, next_piece, &reader);
    heap_release(heap, reader.piece);
    return is_read;
}
