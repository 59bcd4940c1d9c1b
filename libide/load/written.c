#include "load/written.h"

#include "dialects/mod_loader.h"
#include "map/links.h"
#include "text/level_file.h"

#include <stdlib.h>

/* Each later line has "port" or "file", the size, the sum and the path. */
#define LIST_START "# The files here that gtamap wrote, and may replace. It changes no others without --force.\n"
#define OF_PORT "port"

void written_add(struct heap *heap, struct written_files *written, struct written_file file)
{
    void **slot = hash_slot(heap, &written->by_path, file.path);

    if (!*slot)
        LIST_PUSH(heap, written->all, *slot = arena_clone(heap, &file, sizeof file));
}

/* An empty text if there is no such file. */
static struct span read_text(struct map *map, const struct source *source, const char *folder, const char *name)
{
    const char *path = path_join(map->heap, folder, name);
    const struct span bytes = source_examine(map, source, path).type == PATH_FILE
                                  ? source_read(map_new_scratch(map), source, path)
                                  : span_of("");

    return bytes.start ? bytes : span_of("");
}

static void read_list(struct heap *heap, struct span text, struct written_files *written)
{
    for (struct span line; span_next(&text, "\r\n", &line);) {
        const char *row = arena_copy(heap, line.start, line.length);
        char *rest = strchr(row, ' ');
        struct fingerprint print = {0};
        if (*row == '#' || !rest)
            continue;
        print.size = strtoull(rest, &rest, 10);
        print.sum = (uint32_t)strtoul(rest, &rest, 16);
        /* The list may have come with somebody else's mod. */
        if (*rest == ' ' && path_stays_inside(rest + 1))
            written_add(heap, written,
                        (struct written_file){path_plain(heap, rest + 1), name_starts(row, OF_PORT),
                                              arena_clone(heap, &print, sizeof print)});
    }
}

static struct fingerprint fingerprint_of(struct map *map, const struct source *source, const char *path)
{
    const uint64_t size = source_examine(map, source, path).size;
    const size_t summed = size < SUMMED_BYTES ? (size_t)size : SUMMED_BYTES;
    char *start = source_read_part(map_new_scratch(map), source, path, 0, summed);
    struct fingerprint print = {0};

    if (start)
        fingerprint_add(&print, start, summed);
    heap_release(map->heap, start);
    return (struct fingerprint){size, print.sum};
}

/* The last cell of each row. */
static struct hash new_asset_names(struct heap *heap, struct span table)
{
    struct hash names = {0};

    for (struct span line; span_next(&table, "\r\n", &line);) {
        struct span last = line;
        for (struct span cell; span_next(&line, ",;\"'", &cell);)
            last = cell;
        hash_add(heap, &names, arena_copy(heap, last.start, last.length));
    }
    return names;
}

static bool has_physics_of(struct heap *heap, struct span rows, const struct hash *assets)
{
    for (struct span line, name; span_next(&rows, "\r\n", &line);)
        if (span_next(&line, ", \t", &name) && hash_get(assets, arena_format(heap, "%.*s.dff", SPAN_SHOWN(name))))
            return true;
    return false;
}

/* Loose files lay in models/NAME, with their collision in NAME.col, NAME_2.col and so on. */
static bool is_loose_asset(struct heap *heap, const char *path, const struct hash *assets)
{
    const char *folder = path_folder(heap, path);

    return same_name(path_folder(heap, folder), "models") &&
           (hash_get(assets, path_name(path)) ||
            (asset_kind_of(path) == ASSET_COLLISION && name_starts(path_name(path), path_name(folder))));
}

/* A result of release 1.1.0 is known by its load.txt and its tables, which name the rest. */
static void infer_list(struct map *map, const struct source *source, const char *folder, struct written_files *written)
{
    struct heap *heap = map->heap;
    const struct span lines = read_text(map, source, folder, LOAD_LIST);
    struct hash listed = {0};

    if (!span_starts(lines, LOAD_LIST_START) || read_text(map, source, folder, ID_TABLE).length == 0)
        return;
    const struct hash assets = new_asset_names(heap, read_text(map, source, folder, ASSET_TABLE));
    const command_list commands = level_file_read(map, LOAD_LIST, lines);
    const text_list paths = source_walk(map, source, folder, false);
    FOR_EACH_ITEM (const struct level_command *, command, commands)
        hash_add(heap, &listed, path_plain(heap, command->argument));
    FOR_EACH (const char *, path, paths) {
        const char *parent = stream_parent_stem(heap, path);
        const char *owner = parent ? path_join(heap, path_folder(heap, path), arena_format(heap, "%s.ipl", parent))
                            : name_ends(path, ".dir") ? path_with_extension(heap, path, ".img")
                                                      : path;
        if (name_in(path, LOAD_LIST " " ID_TABLE " " ASSET_TABLE " " LIMITS_FILE) || hash_get(&listed, owner) ||
            is_loose_asset(heap, path, &assets) ||
            (name_in(path, "object.dat data/object.dat") &&
             has_physics_of(heap, read_text(map, source, folder, path), &assets))) {
            const struct fingerprint print = fingerprint_of(map, source, path_join(heap, folder, path));
            written_add(heap, written, (struct written_file){path, true, arena_clone(heap, &print, sizeof print)});
        }
    }
}

/* The disk remembers what is read from it, so that no output replaces that. */
static const struct source *unnoticed(struct heap *heap, const struct source *source)
{
    const struct source own = {source->kind, heap, arena_zeroed(heap, sizeof *own.files)};

    return source->kind == &DISK_SOURCE ? arena_clone(heap, &own, sizeof own) : source;
}

struct written_files written_read(struct map *map, const struct source *source, const char *folder)
{
    const struct source *quiet = unnoticed(map->heap, source);
    const struct span list = read_text(map, quiet, folder, WRITTEN_LIST);
    struct written_files written = {0};

    if (list.length > 0)
        read_list(map->heap, list, &written);
    else
        infer_list(map, quiet, folder, &written);
    return written;
}

bool written_is_intact(struct map *map, const struct source *source, const char *path, const struct written_file *file)
{
    const struct fingerprint now = fingerprint_of(map, unnoticed(map->heap, source), path);

    return now.size == file->print->size && now.sum == file->print->sum;
}

void written_write(struct map *map, const void *subject, struct buffer *out)
{
    const struct written_files *written = subject;

    (void)map;
    buffer_add_text(out, LIST_START);
    FOR_EACH (const struct written_file *, file, written->all)
        buffer_format(out, "%s %llu %08lx %s\n", file->is_of_port ? OF_PORT : "file",
                      (unsigned long long)file->print->size, (unsigned long)file->print->sum, file->path);
}
