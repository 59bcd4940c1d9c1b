#include "io/source.h"

#include <errno.h>
#include <stdlib.h>

enum { READ_STEP = 64 << 10 };

static void fail(struct map *map, const char *path)
{
    report(map, C_READ_FAILED, place_at(path, 0), "cannot read it: %s", errno ? strerror(errno) : "it ends too soon");
}

static void fail_reading(struct map *map, const struct open_file *file)
{
    if (file->damage)
        report(map, C_BAD_ZIP, place_at(file->path, 0), "%s", file->damage);
    else
        fail(map, file->path);
}

static bool refuse_size(struct map *map, const char *path, uint64_t size)
{
    if (size > MAX_FILE_BYTES)
        report(map, C_TOO_LARGE, place_at(path, 0), "it is larger than %d MiB, which no map file is",
               MAX_FILE_BYTES >> 20);
    return size > MAX_FILE_BYTES;
}

struct path_facts source_examine(const struct map *map, const struct source *source, const char *path)
{
    return source->kind->examine(source, map->heap, *path ? path : ".");
}

const char *source_real_path(const struct map *map, const struct source *source, const char *path)
{
    return source->kind->real_path(source, map->heap, *path ? path : ".");
}

bool source_open(struct map *map, const struct source *source, const char *path, struct open_file *file)
{
    *file = (struct open_file){source, path, source->kind->open(source, map->heap, path)};
    if (file->handle)
        heap_push_cleanup(map->heap, source->kind->close, file->handle);
    else
        fail(map, path);
    return file->handle != NULL;
}

struct span source_read(struct map *map, const struct source *source, const char *path)
{
    const uint64_t expected = source_examine(map, source, path).size;
    struct buffer bytes = {map->heap};
    struct open_file file;

    if (refuse_size(map, path, expected) || !source_open(map, source, path, &file))
        return (struct span){NULL, 0};
    /* A pipe has no size, so read until the end either way. */
    for (size_t step = (size_t)expected + 1; bytes.size <= MAX_FILE_BYTES; step = READ_STEP) {
        const size_t count = source->kind->read(&file, bytes.size, buffer_reserve(&bytes, step), step);
        bytes.size += count;
        if (count < step)
            break;
    }

    const bool has_failed = errno != 0;
    if (has_failed)
        fail_reading(map, &file);
    heap_pop_cleanup(map->heap);
    if (has_failed || refuse_size(map, path, bytes.size))
        return (struct span){NULL, 0};
    return (struct span){buffer_text(&bytes), bytes.size};
}

char *source_read_part(struct map *map, const struct source *source, const char *path, uint64_t offset, uint64_t size)
{
    struct open_file file;

    if (refuse_size(map, path, size) || !source_open(map, source, path, &file))
        return NULL;

    char *bytes = heap_resize(map->heap, NULL, (size_t)size + 1, 1);
    const bool is_read = source->kind->read(&file, offset, bytes, (size_t)size) == size;
    bytes[size] = '\0';
    if (!is_read)
        fail_reading(map, &file);
    heap_pop_cleanup(map->heap);
    return is_read ? bytes : NULL;
}

char *source_try_part(struct map *map, const struct source *source, const char *path, uint64_t offset, uint64_t size,
                      const char **why)
{
    struct log log = {map->heap};
    char *bytes = source_read_part(&(struct map){map->heap, &log}, source, path, offset, size);

    if (!bytes)
        *why = log.diagnostics.items[0]->message;
    return bytes;
}

static int by_name(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    const int order = compare_names(first, second);

    return order != 0 ? order : strcmp(first, second);
}

text_list source_list(struct map *map, const struct source *source, const char *folder, bool must_open)
{
    text_list names = {0};

    if (!source->kind->list(source, map->heap, *folder ? folder : ".", &names) && must_open)
        fail(map, folder);
    if (names.count > 1)
        qsort((void *)names.items, names.count, sizeof *names.items, by_name);
    return names;
}

/* A dead link matters only if it could have led to map files. */
static void report_unreachable(struct map *map, const char *path)
{
    if (errno == EACCES || kind_of_name(path) != KIND_COUNT || asset_kind_of(path) != ASSET_KIND_COUNT ||
        name_in(path_extension(path), ".img .dir .csv .tsv .json") || !*path_extension(path))
        report_always(map, C_FILE_SKIPPED, place_at(path, 0),
                      arena_format(map->heap, "it is left out, because it cannot be reached: %s", strerror(errno)));
}

text_list source_walk(struct map *map, const struct source *source, const char *folder, bool must_reach)
{
    struct heap *heap = map->heap;
    struct hash visited = {0}; /* links can make a loop */
    text_list folders = {0};
    text_list files = {0};

    LIST_PUSH(heap, folders, "");
    hash_add_number(heap, &visited, source_examine(map, source, folder).identity);
    FOR_EACH (const char *, inner, folders) {
        const text_list names = source_list(map, source, path_join(heap, folder, inner), must_reach);
        FOR_EACH (const char *, name, names) {
            /* These hold other programs' data about files, never the files. */
            if (name_starts(name, "._") || strcmp(name, ".git") == 0)
                continue;
            const char *path = path_join(heap, inner, name);
            const char *whole_path = path_join(heap, folder, path);
            const struct path_facts facts = source_examine(map, source, whole_path);
            if (facts.type == PATH_FILE)
                LIST_PUSH(heap, files, path);
            else if (facts.type == PATH_FOLDER && hash_add_number(heap, &visited, facts.identity))
                LIST_PUSH(heap, folders, path);
            else if (facts.type == PATH_MISSING && must_reach)
                report_unreachable(map, whole_path);
        }
        heap_release(heap, (void *)names.items);
    }
    hash_release(heap, &visited);
    return files;
}

static const char *spelling_in(struct map *map, const struct source *source, struct hash *listings, const char *folder,
                               const char *name)
{
    struct hash *names = hash_get(listings, folder);

    if (!names) {
        names = arena_zeroed(map->heap, 2 * sizeof *names);
        names[0].exact_case = true;
        const text_list listed = source_list(map, source, folder, false);
        FOR_EACH (const char *, entry, listed)
            for (int i = 0; i < 2; i++)
                *hash_slot(map->heap, &names[i], entry) = arena_string(map->heap, entry);
        listings->exact_case = true;
        *hash_slot(map->heap, listings, folder) = names;
    }
    const char *exact = hash_get(&names[0], name);
    return exact ? exact : hash_get(&names[1], name);
}

const char *source_resolve(struct map *map, const struct source *source, struct hash *listings, const char *root,
                           const char *path)
{
    struct span rest = span_of(path);
    const char *found = "";

    for (struct span part; span_next(&rest, "/\\", &part);) {
        if (span_is(part, "."))
            continue;
        const char *name = spelling_in(map, source, listings, path_join(map->heap, root, found),
                                       arena_copy(map->heap, part.start, part.length));
        if (!name)
            return NULL;
        found = path_join(map->heap, found, name);
    }
    return source_examine(map, source, path_join(map->heap, root, found)).type == PATH_FILE ? found : NULL;
}
