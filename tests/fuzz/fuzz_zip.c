/* A zip as a mod. Whatever part of an entry is read, it agrees with the whole. */
#include "assets.h"

#include "ide_convert.h"
#include "io/zip.h"

enum { LARGEST_ENTRY = 1 << 20 };

static void read_in_parts(struct zip *zip, struct zip_entry *entry, struct open_file *file)
{
    const size_t size = (size_t)entry->size;
    char *whole = heap_resize(zip->heap, NULL, size + 1, 2);
    char *part = whole + size;

    if (zip_read(zip, entry, file, 0, whole, size) && zip_verify(zip, entry, file))
        for (size_t start = size; start > 0; start /= 3)
            must_hold(zip_read(zip, entry, file, start / 2, part, start - start / 2) &&
                      memcmp(part, whole + start / 2, start - start / 2) == 0);
    else
        must_hold(entry->fault != NULL);
    heap_release(zip->heap, whole);
}

static void read_entries(const uint8_t *data, size_t size)
{
    struct open_file file = memory_open(&(struct memory_file){(const char *)data, .size = size});
    struct heap heap = {0};
    struct zip zip;

    if (zip_list(&zip, &heap, &file, size) == ZIP_LISTED)
        FOR_EACH_ITEM (struct zip_entry *, entry, zip.entries)
            if (entry->size <= LARGEST_ENTRY)
                read_in_parts(&zip, entry, &file);
    heap_destroy(&heap);
}

static bool take_file(void *context, const char *path, const char *data, size_t size)
{
    (void)context;
    (void)data;
    (void)size;
    must_hold(span_starts(span_of(path), "out/") && path_stays_inside(path));
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ide_map *map = ide_map_new();

    must_hold(map != NULL);
    read_entries(data, size);
    ide_set_file_sink(map, take_file, NULL);
    ide_set_option(map, "from", "sa");
    if (size % 2)
        ide_set_option(map, "as-loaded", NULL);
    ide_add_bytes(map, "mod.zip", data, size);
    if (ide_import(map) == IDE_OK) {
        ide_export(map, NULL, "out/");
        ide_check(map);
    }
    ide_map_free(map);
    return 0;
}
