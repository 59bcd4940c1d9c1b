#include "xlsx/zip_file.h"

#include "xml/xml.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

/* The higher levels take three times as long, and save a fifth. */
enum { COMPRESSION_LEVEL = 2, LONGEST_ENTRY_NAME = 255, FIRST_DAY_OF_1980 = 0x00210000 };

static voidpf ZCALLBACK open_stream(voidpf context, const char *name, int mode)
{
    (void)name;
    (void)mode;
    return context;
}

static uLong ZCALLBACK read_stream(voidpf context, voidpf stream, void *data, uLong size)
{
    struct zip_file *zip = context;
    const size_t left = zip->bytes.length - zip->position;
    const size_t taken = size < left ? size : left;

    (void)stream;
    if (taken > 0)
        memcpy(data, zip->bytes.start + zip->position, taken);
    zip->position += taken;
    return (uLong)taken;
}

/* Memory that runs out must not unwind through minizip, which could then not be closed. */
static uLong ZCALLBACK write_stream(voidpf context, voidpf stream, const void *data, uLong size)
{
    struct zip_file *zip = context;
    struct buffer *written = &zip->written;

    (void)stream;
    zip->has_failed = zip->has_failed || !buffer_try_reserve(written, size);
    /* It would leak an entry whose header it could not write, so only has_failed tells. */
    if (zip->has_failed)
        return size;
    if (size > 0)
        memcpy(written->data + zip->position, data, size);
    zip->position += size;
    written->size = zip->position > written->size ? zip->position : written->size;
    zip->bytes = (struct span){written->data, written->size};
    return size;
}

static long ZCALLBACK tell_stream(voidpf context, voidpf stream)
{
    (void)stream;
    return (long)((const struct zip_file *)context)->position;
}

static long ZCALLBACK seek_stream(voidpf context, voidpf stream, uLong offset, int origin)
{
    struct zip_file *zip = context;
    const size_t base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                        : origin == ZLIB_FILEFUNC_SEEK_CUR ? zip->position
                                                           : zip->bytes.length;

    (void)stream;
    if (offset > zip->bytes.length - base)
        return -1;
    zip->position = base + offset;
    return 0;
}

static int ZCALLBACK close_stream(voidpf context, voidpf stream)
{
    (void)context;
    (void)stream;
    return 0;
}

/* minizip asks this after a short read, and would otherwise go on with zeros. */
static int ZCALLBACK has_ended(voidpf context, voidpf stream)
{
    const struct zip_file *zip = context;

    (void)stream;
    return zip->position == zip->bytes.length;
}

static zlib_filefunc_def functions_of(struct zip_file *zip)
{
    return (zlib_filefunc_def){open_stream, read_stream,  write_stream, tell_stream,
                               seek_stream, close_stream, has_ended,    zip};
}

static bool report_damage(const struct zip_file *zip)
{
    report(zip->map, C_BAD_WORKBOOK, place_at(zip->name, 0),
           "the workbook is damaged or has been cut short, so it cannot be unpacked; save or fetch it again");
    return false;
}

static void close_reader(void *handle)
{
    unzClose(handle);
}

static bool list_entries(struct zip_file *zip)
{
    struct heap *heap = zip->map->heap;
    char name[LONGEST_ENTRY_NAME + 1] = "";
    unz_file_info64 facts;
    int status = unzGoToFirstFile(zip->handle);

    for (; status == UNZ_OK; status = unzGoToNextFile(zip->handle)) {
        unz_file_pos *position = arena_take(heap, sizeof *position);
        if (unzGetCurrentFileInfo64(zip->handle, &facts, name, LONGEST_ENTRY_NAME, NULL, 0, NULL, 0) != UNZ_OK ||
            unzGetFilePos(zip->handle, position) != UNZ_OK)
            return false;
        *hash_slot(heap, &zip->entries, path_with_slashes(heap, name, '/')) = position;
    }
    /* With the largest count of entries, minizip reads on until it meets something else. */
    return status == UNZ_END_OF_LIST_OF_FILE || zip->entries.count > 0;
}

bool zip_open(struct zip_file *zip, struct map *map, const char *name, struct span bytes)
{
    const uint64_t allowance = UNPACKED_BYTES_ALLOWED + (uint64_t)bytes.length * UNPACKED_PER_BYTE;
    zlib_filefunc_def functions = functions_of(zip);

    *zip = (struct zip_file){map, name, .bytes = bytes,
                             .allowance = allowance < MAX_UNPACKED_BYTES ? (size_t)allowance : MAX_UNPACKED_BYTES};
    zip->handle = unzOpen2(name, &functions);
    if (!zip->handle)
        return report_damage(zip);
    heap_push_cleanup(map->heap, close_reader, zip->handle);
    zip->piece = heap_resize(map->heap, NULL, XML_PIECE_BYTES, 1);
    if (list_entries(zip))
        return true;
    heap_pop_cleanup(map->heap);
    return report_damage(zip);
}

bool zip_has(const struct zip_file *zip, const char *entry)
{
    return hash_get(&zip->entries, entry) != NULL;
}

bool zip_spend(struct zip_file *zip, size_t bytes)
{
    if (bytes > zip->allowance) {
        report(zip->map, C_TOO_LARGE, place_at(zip->name, 0),
               "the workbook unpacks to more than gtamap reads: %d MB and %d times its size, or %d MB at most",
               UNPACKED_BYTES_ALLOWED >> 20, UNPACKED_PER_BYTE, MAX_UNPACKED_BYTES >> 20);
        return false;
    }
    zip->allowance -= bytes;
    return true;
}

bool zip_select(struct zip_file *zip, const char *entry)
{
    unz_file_pos *position = hash_get(&zip->entries, entry);
    unz_file_info64 facts;

    if (!position) {
        report(zip->map, C_BAD_WORKBOOK, place_at(zip->name, 0), "the workbook is damaged: it lacks its part %s",
               entry);
        return false;
    }
    if (unzGoToFilePos(zip->handle, position) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip->handle, &facts, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
        return report_damage(zip);
    /* minizip gives no more than the size that is stated, and takes in no more either. */
    const uint64_t size =
        facts.uncompressed_size > facts.compressed_size ? facts.uncompressed_size : facts.compressed_size;
    if (!zip_spend(zip, size < SIZE_MAX ? (size_t)size : SIZE_MAX))
        return false;
    return ((facts.compression_method == 0 || facts.compression_method == Z_DEFLATED) &&
            unzOpenCurrentFile(zip->handle) == UNZ_OK) ||
           report_damage(zip);
}

bool zip_next_piece(void *context, struct span *piece)
{
    struct zip_file *zip = context;
    const int length = unzReadCurrentFile(zip->handle, zip->piece, XML_PIECE_BYTES);

    *piece = (struct span){zip->piece, length > 0 ? (size_t)length : 0};
    if (length == Z_MEM_ERROR)
        heap_exhausted(zip->map->heap);
    /* Closing compares the checksum. */
    return length > 0 || (length == 0 && unzCloseCurrentFile(zip->handle) == UNZ_OK) || report_damage(zip);
}

static void close_writer(void *context)
{
    struct zip_file *zip = context;

    zip->has_failed |= zipClose(zip->handle, NULL) != ZIP_OK;
}

/* In memory, nothing else can go wrong. */
static void require_memory(const struct zip_file *zip, bool has_worked)
{
    if (!has_worked || zip->has_failed)
        heap_exhausted(zip->map->heap);
}

static void compress_entry(void *context, const char *data, size_t size)
{
    struct zip_file *zip = context;

    require_memory(zip, zipWriteInFileInZip(zip->handle, data, (unsigned)size) == ZIP_OK);
}

void zip_create(struct zip_file *zip, struct map *map)
{
    zlib_filefunc_def functions = functions_of(zip);

    *zip =
        (struct zip_file){map, .written = {map->heap}, .entry = {map->heap, .drain = compress_entry, .context = zip}};
    zip->handle = zipOpen2("", APPEND_STATUS_CREATE, NULL, &functions);
    require_memory(zip, zip->handle != NULL);
    heap_push_cleanup(map->heap, close_writer, zip);
}

struct buffer *zip_begin(struct zip_file *zip, const char *entry)
{
    const zip_fileinfo facts = {.dosDate = FIRST_DAY_OF_1980};

    buffer_flush(&zip->entry);
    require_memory(zip, zipOpenNewFileInZip(zip->handle, entry, &facts, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                            COMPRESSION_LEVEL) == ZIP_OK);
    return &zip->entry;
}

struct span zip_finish(struct zip_file *zip)
{
    buffer_flush(&zip->entry);
    buffer_release(&zip->entry);
    heap_pop_cleanup(zip->map->heap);
    require_memory(zip, true);
    return zip->bytes;
}
