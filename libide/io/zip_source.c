#include "io/zip_source.h"

#include "io/zip.h"

#include <errno.h>

struct zip_folder {
    struct source source; /* first, so that it leads back here */
    struct source tree;   /* of memory files whose contexts are the entries */
    struct hash nodes;    /* in any letter case, as where it is usually unpacked */
    const struct source *host;
    const char *path;
    const char *real_path; /* of the folder that it would be unpacked to */
    text_list plain_paths;
    struct zip zip;
    finding_list left_out;
};

struct open_entry {
    struct zip_folder *folder;
    struct zip_entry *entry;
    struct open_file host;
};

static struct zip_folder *folder_of(const struct source *source)
{
    return (struct zip_folder *)source;
}

/* NULL if the path lies outside. */
static const char *inner_path(const struct source *source, struct heap *heap, const char *path)
{
    const char *plain = path_plain(heap, path);

    FOR_EACH (const char *, own, folder_of(source)->plain_paths) {
        const size_t length = strlen(own);
        if (strncmp(plain, own, length) == 0 && (plain[length] == '/' || plain[length] == '\0'))
            return plain + length + (plain[length] == '/');
    }
    errno = ENOENT;
    return NULL;
}

static struct path_facts examine(const struct source *source, struct heap *heap, const char *path)
{
    const char *inner = inner_path(source, heap, path);

    return inner ? MEMORY_SOURCE.examine(&folder_of(source)->tree, heap, inner) : (struct path_facts){PATH_MISSING};
}

static const char *real_path(const struct source *source, struct heap *heap, const char *path)
{
    const char *root = folder_of(source)->real_path;

    if (examine(source, heap, path).type == PATH_MISSING)
        return NULL;

    const char *inner = inner_path(source, heap, path);
    return *inner ? path_join(heap, root, inner) : root;
}

static bool list_folder(const struct source *source, struct heap *heap, const char *folder, text_list *names)
{
    const char *inner = inner_path(source, heap, folder);

    return inner && MEMORY_SOURCE.list(&folder_of(source)->tree, heap, inner, names);
}

static void *open_entry(const struct source *source, struct heap *heap, const char *path)
{
    struct zip_folder *folder = folder_of(source);
    const char *inner = inner_path(source, heap, path);
    const struct memory_file *file = inner ? MEMORY_SOURCE.open(&folder->tree, heap, inner) : NULL;
    struct open_entry *open = file ? arena_take(heap, sizeof *open) : NULL;

    if (!open)
        return NULL;
    *open =
        (struct open_entry){folder,
                            file->context,
                            {folder->host, folder->path, folder->host->kind->open(folder->host, heap, folder->path)}};
    return open->host.handle ? open : NULL;
}

static size_t read_entry(struct open_file *file, uint64_t offset, char *out, size_t size)
{
    struct open_entry *open = file->handle;
    struct zip *zip = &open->folder->zip;
    const uint64_t left = offset < open->entry->size ? open->entry->size - offset : 0;
    const size_t count = size < left ? size : (size_t)left;

    if (zip_read(zip, open->entry, &open->host, offset, out, count) && zip_verify(zip, open->entry, &open->host)) {
        errno = 0;
        return count;
    }
    file->damage = open->entry->fault;
    errno = file->damage ? EIO : errno;
    return 0;
}

static void close_entry(void *handle)
{
    const struct open_entry *open = handle;

    open->host.source->kind->close(open->host.handle);
}

static const struct source_kind ZIP_SOURCE = {examine, real_path, list_folder, open_entry, read_entry, close_entry};

static size_t count_folders(const char *path)
{
    size_t count = 0;

    for (; *path; path++)
        count += *path == '/';
    return count;
}

/* Returns why the entry is left out, or NULL. */
static const char *add_to_tree(struct zip_folder *folder, struct zip_entry *entry)
{
    if (strlen(entry->name) > LONGEST_ZIP_PATH || count_folders(entry->name) > DEEPEST_ZIP_PATH)
        return "its path is too long";
    if (entry->is_link)
        return "it is a link";
    if (!path_stays_inside(entry->name + strspn(entry->name, "/")))
        return "its path does not stay in the zip's folder";
    if (!memory_add(&folder->tree, entry->name, (struct memory_file){.context = entry, .size = entry->size}))
        return "a later entry has the same path";
    return NULL;
}

/* False if there are too many folders. The last entry of a name counts, as when it is unpacked. */
static bool grow_tree(struct zip_folder *folder)
{
    struct heap *heap = folder->tree.heap;

    memory_add_root(&folder->tree);
    for (size_t i = folder->zip.entries.count; i-- > 0 && folder->nodes.count <= MAX_ZIP_ENTRIES + 1;) {
        struct zip_entry *entry = &folder->zip.entries.items[i];
        /* It holds macOS's data about the files. */
        const char *why = name_starts(entry->name, "__MACOSX/") ? NULL : add_to_tree(folder, entry);
        if (why)
            LIST_PUSH(
                heap, folder->left_out,
                ((struct finding){C_FILE_SKIPPED, place_at(folder->path, 0),
                                  arena_format(heap, "the entry %.200s is left out, because %s", entry->name, why)}));
    }
    return folder->nodes.count <= MAX_ZIP_ENTRIES + 1;
}

static bool fits_allowance(const struct zip *zip, uint64_t file_size)
{
    uint64_t left = zip_allowance(file_size);

    FOR_EACH_ITEM (const struct zip_entry *, entry, zip->entries) {
        if (entry->size > left)
            return false;
        left -= entry->size;
    }
    return true;
}

/* False after an error. */
static bool read_directory(struct map *map, struct zip_folder *folder)
{
    const struct place place = place_at(folder->path, 0);
    const uint64_t size = source_examine(map, folder->host, folder->path).size;
    struct open_file file;

    if (!source_open(map, folder->host, folder->path, &file))
        return false;

    const enum zip_listing listing = zip_list(&folder->zip, folder->tree.heap, &file, size);
    heap_pop_cleanup(map->heap);
    if (listing == ZIP_DAMAGED)
        report(map, C_BAD_ZIP, place, "the zip is damaged or has been cut short, or it is none; download it again");
    else if (listing == ZIP_LISTED && !fits_allowance(&folder->zip, size))
        report(
            map, C_TOO_LARGE, place,
            "the zip unpacks to more than %d MB and %d times its size; if you trust it, unpack it and name the folder",
            ZIP_ALLOWED_BYTES >> 20, ZIP_ALLOWED_RATIO);
    else if (listing == ZIP_TOO_MANY_ENTRIES || !grow_tree(folder))
        report(map, C_TOO_LARGE, place,
               "the zip has more than %d files and folders; if you trust it, unpack it and name the folder",
               MAX_ZIP_ENTRIES);
    else
        return true;
    return false;
}

const struct source *zip_source_open(struct map *map, const struct source *host, const char *path)
{
    struct heap *heap = host->heap;
    struct zip_folder *folder = arena_take(heap, sizeof *folder);
    const char *real = source_real_path(map, host, path);

    *folder = (struct zip_folder){{&ZIP_SOURCE, heap},
                                  {&MEMORY_SOURCE, heap, &folder->nodes},
                                  .host = host,
                                  .path = arena_string(heap, path),
                                  .real_path = path_with_extension(heap, real ? real : path, "")};
    zip_source_alias(&folder->source, path);
    return read_directory(map, folder) ? &folder->source : NULL;
}

void zip_source_alias(const struct source *zip, const char *path)
{
    LIST_PUSH(zip->heap, folder_of(zip)->plain_paths, path_plain(zip->heap, path));
}

bool zip_source_covers(const struct source *zip, struct heap *heap, const char *path)
{
    return inner_path(zip, heap, path) != NULL;
}

void zip_source_report(struct map *map, const struct source *zip)
{
    const finding_list *left_out = &folder_of(zip)->left_out;

    for (size_t i = left_out->count; i-- > 0;)
        report_always(map, left_out->items[i].code, left_out->items[i].place, left_out->items[i].message);
}
