#include "assets/archive.h"

#include "support/little_endian.h"

/* Entries may share their bytes, but no real archive's come to several times its size. */
enum { SHARED_BYTES_ALLOWED = 8 << 20, SHARING_RATIO = 4, LONGEST_HEADER = 36 };

/* Of fastman92's header: version 1, not encrypted. */
enum { VERF_FLAGS_AT = 4, VERF_PLAIN = 1, VERF_ENTRY_FLAGS_AT = 12 };

enum img_form { IMG_VERSION_1, IMG_VERSION_2, IMG_FASTMAN92, IMG_FORM_COUNT };

static const struct {
    const char *signature; /* NULL if the directory is a file of its own */
    size_t header_size, count_at, entry_size, name_at, name_size;
} FORMS[IMG_FORM_COUNT] = {
    {NULL, 0, 0, IMG_ENTRY_SIZE, IMG_NAME_AT, IMG_NAME_SIZE},
    {IMG_SIGNATURE, IMG_HEADER_SIZE, 4, IMG_ENTRY_SIZE, IMG_NAME_AT, IMG_NAME_SIZE},
    {"VERF", LONGEST_HEADER, 24, 64, 16, 40},
};

struct archive {
    enum img_form form;
    uint64_t size, count;
    struct asset packed; /* what its entries have in common */
};

static uint64_t stated_size(enum img_form form, const char *at)
{
    if (form == IMG_VERSION_1)
        return (uint64_t)read_u32(at + 4) * IMG_SECTOR;
    /* Version 2 has two sizes, and the second overrides the first. */
    if (form == IMG_VERSION_2)
        return (uint64_t)(read_u16(at + 6) ? read_u16(at + 6) : read_u16(at + 4)) * IMG_SECTOR;
    return (uint64_t)read_u16(at + 4) * IMG_SECTOR;
}

static struct asset read_entry(struct heap *heap, const struct archive *archive, const char *at)
{
    struct asset entry = archive->packed;
    struct buffer name = {heap};
    const char *field = at + FORMS[archive->form].name_at;
    const char *end = memchr(field, '\0', FORMS[archive->form].name_size);
    const struct span bytes = span_between(field, end ? end : field + FORMS[archive->form].name_size);

    decode_text(&name, bytes, is_utf8(bytes) ? ENCODING_UTF8 : ENCODING_LATIN1);
    entry.name = buffer_finish(&name);
    entry.kind = asset_kind_of(entry.name);
    if (archive->form == IMG_FASTMAN92 && read_u32(at + VERF_ENTRY_FLAGS_AT) != 0) {
        entry.source = NULL;
        return entry;
    }
    entry.offset = (uint64_t)read_u32(at) * IMG_SECTOR;
    entry.size = stated_size(archive->form, at);

    const uint64_t left = entry.offset < archive->size ? archive->size - entry.offset : 0;
    /* The last entry need not be padded. */
    entry.is_cut_short = entry.size >= left + IMG_SECTOR;
    entry.size = entry.size < left ? entry.size : left;
    return entry;
}

/* Returns why the archive cannot be read, or NULL. */
static const char *read_header(struct heap *heap, struct span header, bool has_directory, struct archive *archive)
{
    for (enum img_form form = IMG_VERSION_2; form < IMG_FORM_COUNT; form++) {
        if (!span_starts(header, FORMS[form].signature))
            continue;
        if (header.length < FORMS[form].header_size)
            return "the archive ends inside its header";
        if (form == IMG_FASTMAN92 && read_u32(header.start + VERF_FLAGS_AT) != VERF_PLAIN)
            return "this archive of fastman92's is encrypted, or of a later version; rebuild it as version 2";
        archive->form = form;
        archive->count = read_u32(header.start + FORMS[form].count_at);
        return FORMS[form].header_size + archive->count * FORMS[form].entry_size <= archive->size
                   ? NULL
                   : arena_format(heap, "the archive is too short for the %u entries that it counts",
                                  (unsigned)archive->count);
    }
    return has_directory ? NULL : "this is no IMG archive of version 2, and version 1 needs its .dir file beside it";
}

static bool shares_too_much(const struct archive *archive, const archive_directory *entries)
{
    uint64_t sum = 0;

    FOR_EACH_ITEM (const struct asset *, entry, *entries)
        sum += entry->size;
    return sum > SHARED_BYTES_ALLOWED + SHARING_RATIO * archive->size;
}

bool archive_list(struct map *map, const struct source *source, const char *img_path, const char *dir_path,
                  archive_directory *entries)
{
    struct archive archive = {
        IMG_VERSION_1,
        img_path ? source_examine(map, source, img_path).size : 0,
        dir_path ? source_examine(map, source, dir_path).size / IMG_ENTRY_SIZE : 0,
        {.origin = ASSET_PACKED, .source = img_path ? source : NULL, .path = img_path ? img_path : dir_path}};
    const size_t length = archive.size < LONGEST_HEADER ? (size_t)archive.size : LONGEST_HEADER;
    const struct span header = {length > 0 ? source_read_part(map, source, img_path, 0, length) : "", length};
    const char *fault = header.start ? read_header(map->heap, header, dir_path != NULL, &archive) : NULL;

    if (fault)
        report(map, C_BAD_BINARY, place_at(img_path, 0), "%s", fault);
    if (fault || !header.start)
        return false;

    const size_t entry_size = FORMS[archive.form].entry_size;
    char *directory = source_read_part(map, source, FORMS[archive.form].signature ? img_path : dir_path,
                                       FORMS[archive.form].header_size, archive.count * entry_size);
    for (size_t i = 0; directory && i < archive.count; i++)
        LIST_PUSH(map->heap, *entries, read_entry(map->heap, &archive, directory + i * entry_size));
    heap_release(map->heap, directory);
    if (!shares_too_much(&archive, entries))
        return directory != NULL;
    report(map, C_BAD_BINARY, place_at(img_path, 0),
           "the archive is damaged: its entries overlap, and come to over %d times its size", SHARING_RATIO);
    return false;
}

unsigned archive_version(struct map *map, const struct source *source, const char *img_path)
{
    const size_t length = strlen(IMG_SIGNATURE);
    const char *start = source_try_part(map, source, img_path, 0, length, &(const char *){NULL});

    for (enum img_form form = IMG_VERSION_2; start && form < IMG_FORM_COUNT; form++)
        if (span_is((struct span){start, length}, FORMS[form].signature))
            return 2;
    return 1;
}
