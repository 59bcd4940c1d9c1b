#include "xlsx/zip_writer.h"

#include <minizip/zip.h>

/* The higher levels take three times as long, and save a fifth. */
enum { COMPRESSION_LEVEL = 2, FIRST_DAY_OF_1980 = 0x00210000 };

static voidpf ZCALLBACK open_stream(voidpf context, const char *name, int mode)
{
    (void)name;
    (void)mode;
    return context;
}

/* Memory that runs out must not unwind through minizip, which could then not be closed. */
static uLong ZCALLBACK write_stream(voidpf context, voidpf stream, const void *data, uLong size)
{
    struct zip_writer *zip = context;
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
    return (long)((const struct zip_writer *)context)->position;
}

static long ZCALLBACK seek_stream(voidpf context, voidpf stream, uLong offset, int origin)
{
    struct zip_writer *zip = context;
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

static zlib_filefunc_def functions_of(struct zip_writer *zip)
{
    return (zlib_filefunc_def){open_stream, NULL, write_stream, tell_stream, seek_stream, close_stream, NULL, zip};
}

static void close_writer(void *context)
{
    struct zip_writer *zip = context;

    zip->has_failed |= zipClose(zip->handle, NULL) != ZIP_OK;
}

/* In memory, nothing else can go wrong. */
static void require_memory(const struct zip_writer *zip, bool has_worked)
{
    if (!has_worked || zip->has_failed)
        heap_exhausted(zip->map->heap);
}

static void compress_entry(void *context, const char *data, size_t size)
{
    struct zip_writer *zip = context;

    require_memory(zip, zipWriteInFileInZip(zip->handle, data, (unsigned)size) == ZIP_OK);
}

void zip_create(struct zip_writer *zip, struct map *map)
{
    zlib_filefunc_def functions = functions_of(zip);

    *zip =
        (struct zip_writer){map, .written = {map->heap}, .entry = {map->heap, .drain = compress_entry, .context = zip}};
    zip->handle = zipOpen2("", APPEND_STATUS_CREATE, NULL, &functions);
    require_memory(zip, zip->handle != NULL);
    heap_push_cleanup(map->heap, close_writer, zip);
}

struct buffer *zip_begin(struct zip_writer *zip, const char *entry)
{
    const zip_fileinfo facts = {.dosDate = FIRST_DAY_OF_1980};

    buffer_flush(&zip->entry);
    require_memory(zip, zipOpenNewFileInZip(zip->handle, entry, &facts, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                            COMPRESSION_LEVEL) == ZIP_OK);
    return &zip->entry;
}

struct span zip_finish(struct zip_writer *zip)
{
    buffer_flush(&zip->entry);
    buffer_release(&zip->entry);
    heap_pop_cleanup(zip->map->heap);
    require_memory(zip, true);
    return zip->bytes;
}
