#include "assets/archive.h"

#include "support/little_endian.h"

static struct asset read_entry(struct map *map, struct asset entry, const char *at, bool is_version_2,
                               uint64_t archive_size)
{
    struct buffer name = {map->heap};
    const char *end = memchr(at + IMG_NAME_AT, '\0', IMG_NAME_SIZE);
    const struct span bytes = span_between(at + IMG_NAME_AT, end ? end : at + IMG_NAME_AT + IMG_NAME_SIZE);
    uint64_t sectors = read_u32(at + 4);

    /* Version 2 has two sizes, and the second overrides the first. */
    if (is_version_2)
        sectors = read_u16(at + 6) ? read_u16(at + 6) : read_u16(at + 4);
    decode_text(&name, bytes, is_utf8(bytes) ? ENCODING_UTF8 : ENCODING_LATIN1);
    entry.name = buffer_finish(&name);
    entry.kind = asset_kind_of(entry.name);
    entry.offset = (uint64_t)read_u32(at) * IMG_SECTOR;
    entry.size = sectors * IMG_SECTOR;

    const uint64_t left = entry.offset < archive_size ? archive_size - entry.offset : 0;
    /* The last entry need not be padded. */
    entry.is_cut_short = entry.size >= left + IMG_SECTOR;
    entry.size = entry.size < left ? entry.size : left;
    return entry;
}

bool archive_list(struct map *map, const struct source *source, const char *img_path, const char *dir_path,
                  archive_directory *entries)
{
    const uint64_t size = img_path ? source_examine(map, source, img_path).size : 0;
    const char *header = size >= IMG_HEADER_SIZE ? source_read_part(map, source, img_path, 0, IMG_HEADER_SIZE) : "";
    const bool is_version_2 = header && strncmp(header, IMG_SIGNATURE, strlen(IMG_SIGNATURE)) == 0;

    if (!header)
        return false;
    if (!is_version_2 && !dir_path) {
        report(map, C_BAD_BINARY, place_at(img_path, 0),
               "this is no IMG archive of version 2, and version 1 needs its .dir file beside it");
        return false;
    }
    const uint64_t count =
        is_version_2 ? read_u32(header + 4) : source_examine(map, source, dir_path).size / IMG_ENTRY_SIZE;
    if (is_version_2 && IMG_HEADER_SIZE + count * IMG_ENTRY_SIZE > size) {
        report(map, C_BAD_BINARY, place_at(img_path, 0), "the archive is too short for the %u entries that it counts",
               (unsigned)count);
        return false;
    }
    const struct asset packed = {
        .origin = ASSET_PACKED, .source = img_path ? source : NULL, .path = img_path ? img_path : dir_path};
    char *directory = source_read_part(map, source, is_version_2 ? img_path : dir_path,
                                       is_version_2 ? IMG_HEADER_SIZE : 0, count * IMG_ENTRY_SIZE);
    for (size_t i = 0; directory && i < count; i++)
        LIST_PUSH(map->heap, *entries, read_entry(map, packed, directory + i * IMG_ENTRY_SIZE, is_version_2, size));
    heap_release(map->heap, directory);
    return directory != NULL;
}
