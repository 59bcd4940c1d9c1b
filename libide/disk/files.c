#include "disk/files.h"

#include "disk/platform.h"

#include <errno.h>
#include <stdlib.h>

enum { READ_STEP = 64 << 10 };

static void close_stream(void *stream)
{
    fclose(stream);
}

static void fail(struct ide_map *map, const char *path)
{
    report(map, C_READ_FAILED, place_at(path, 0), "cannot read it: %s", errno ? strerror(errno) : "it ends too soon");
}

static bool refuse_size(struct ide_map *map, const char *path, uint64_t size)
{
    if (size > MAX_FILE_BYTES)
        report(map, C_TOO_LARGE, place_at(path, 0), "it is larger than %d MiB, which no map file is",
               MAX_FILE_BYTES >> 20);
    return size > MAX_FILE_BYTES;
}

static FILE *open_deferred(struct ide_map *map, const char *path)
{
    FILE *stream = platform_open(map->heap, path);

    if (stream)
        heap_push_cleanup(map->heap, close_stream, stream);
    else
        fail(map, path);
    return stream;
}

void disk_protect(struct ide_map *map, const char *path)
{
    const struct path_facts facts = platform_examine(map->heap, path);

    if (facts.type == PATH_FILE)
        hash_add_number(map->heap, &map->session->files_read, facts.identity);
}

struct span disk_read(struct ide_map *map, const char *path)
{
    const uint64_t expected = platform_examine(map->heap, path).size;
    FILE *stream = refuse_size(map, path, expected) ? NULL : open_deferred(map, path);
    struct buffer bytes = {map->heap};

    if (!stream)
        return (struct span){NULL, 0};
    /* A pipe has no size, so read until the end either way. */
    for (size_t step = (size_t)expected + 1; bytes.size <= MAX_FILE_BYTES; step = READ_STEP) {
        const size_t count = fread(buffer_reserve(&bytes, step), 1, step, stream);
        bytes.size += count;
        if (count < step)
            break;
    }
    const bool has_failed = ferror(stream) != 0;
    if (has_failed)
        fail(map, path);
    heap_pop_cleanup(map->heap);
    if (has_failed || refuse_size(map, path, bytes.size))
        return (struct span){NULL, 0};
    return (struct span){buffer_text(&bytes), bytes.size};
}

char *disk_read_part(struct ide_map *map, const char *path, uint64_t offset, uint64_t size)
{
    FILE *stream = refuse_size(map, path, size) ? NULL : open_deferred(map, path);

    if (!stream)
        return NULL;
    char *bytes = heap_resize(map->heap, NULL, (size_t)size + 1, 1);
    errno = 0;
    const bool is_read = platform_seek(stream, offset) && fread(bytes, 1, (size_t)size, stream) == size;
    bytes[size] = '\0';
    if (!is_read)
        fail(map, path);
    heap_pop_cleanup(map->heap);
    return is_read ? bytes : NULL;
}

static int by_name(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    const int order = compare_names(first, second);

    return order != 0 ? order : strcmp(first, second);
}

text_list disk_list(struct ide_map *map, const char *folder, bool must_open)
{
    text_list names = {0};

    if (!platform_list(map->heap, *folder ? folder : ".", &names) && must_open)
        fail(map, folder);
    if (names.count > 1)
        qsort((void *)names.items, names.count, sizeof *names.items, by_name);
    return names;
}

text_list disk_walk(struct ide_map *map, const char *folder, bool must_open)
{
    struct heap *heap = map->heap;
    struct hash visited = {0}; /* links can make a loop */
    text_list folders = {0};
    text_list files = {0};

    LIST_PUSH(heap, folders, "");
    hash_add_number(heap, &visited, platform_examine(heap, *folder ? folder : ".").identity);
    FOR_EACH (const char *, inner, folders) {
        const text_list names = disk_list(map, path_join(heap, folder, inner), must_open);
        FOR_EACH (const char *, name, names) {
            const char *path = path_join(heap, inner, name);
            const struct path_facts facts = platform_examine(heap, path_join(heap, folder, path));
            /* These hold other programs' data about files, never the files. */
            if (name_starts(name, "._") || strcmp(name, ".git") == 0)
                continue;
            if (facts.type == PATH_FILE)
                LIST_PUSH(heap, files, path);
            else if (facts.type == PATH_FOLDER && hash_add_number(heap, &visited, facts.identity))
                LIST_PUSH(heap, folders, path);
        }
    }
    return files;
}

static const char *spelling_in(struct ide_map *map, struct hash *listings, const char *folder, const char *name)
{
    struct hash *names = hash_get(listings, folder);

    if (!names) {
        names = arena_zeroed(map->heap, 2 * sizeof *names);
        names[0].exact_case = true;
        const text_list listed = disk_list(map, folder, false);
        FOR_EACH (const char *, entry, listed)
            for (int i = 0; i < 2; i++)
                *hash_slot(map->heap, &names[i], entry) = arena_string(map->heap, entry);
        listings->exact_case = true;
        *hash_slot(map->heap, listings, folder) = names;
    }
    const char *exact = hash_get(&names[0], name);
    return exact ? exact : hash_get(&names[1], name);
}

const char *disk_resolve(struct ide_map *map, struct hash *listings, const char *root, const char *path)
{
    struct span rest = span_of(path);
    const char *found = "";

    for (struct span part; span_next(&rest, "/\\", &part);) {
        if (span_is(part, "."))
            continue;
        const char *name = spelling_in(map, listings, path_join(map->heap, root, found),
                                       arena_copy(map->heap, part.start, part.length));
        if (!name)
            return NULL;
        found = path_join(map->heap, found, name);
    }
    return platform_examine(map->heap, path_join(map->heap, root, found)).type == PATH_FILE ? found : NULL;
}
