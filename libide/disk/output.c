#include "disk/output.h"

#include "disk/platform.h"

#include <errno.h>

enum { MAX_NAME_ATTEMPTS = 1000 };

struct staged {
    const char *path;
    const char *temporary; /* NULL for a device, which is written directly */
    const char *backup;    /* what the old file is called while others may still fail */
    bool is_in_place;
};

struct output {
    struct ide_map *map;
    LIST(struct staged) files;
    text_list folders; /* those made here, outermost first */
    FILE *stream;
    int error;
    unsigned next_name;
    bool is_committed;
};

static bool ends_in_slash(const char *path)
{
    return *path_name(path) == '\0';
}

bool output_is_folder(struct ide_map *map, const char *path, size_t file_count)
{
    return path && (file_count != 1 || ends_in_slash(path) || platform_examine(map->heap, path).type == PATH_FOLDER);
}

/* Undoes everything, unless all files are in place. It must not allocate. */
static void finish(void *resource)
{
    struct output *output = resource;

    if (output->stream)
        fclose(output->stream);
    for (size_t i = output->files.count; i-- > 0;) {
        const struct staged *file = &output->files.items[i];
        if (output->is_committed) {
            if (file->backup)
                platform_remove(file->backup);
            continue;
        }
        if (file->temporary && (!file->is_in_place || !file->backup))
            platform_remove(file->is_in_place ? file->path : file->temporary);
        if (file->backup)
            platform_rename(file->backup, file->path);
    }
    for (size_t i = output->folders.count; !output->is_committed && i-- > 0;)
        platform_remove_folder(output->folders.items[i]);
}

static bool fail(struct output *output, const char *path, int error)
{
    report(output->map, C_WRITE_FAILED, place_at(path, 0), "cannot write it: %s", strerror(error ? error : EIO));
    return false;
}

static void make_folders(struct output *output, const char *path)
{
    struct heap *heap = output->map->heap;

    for (const char *at = path + 1; at < path_name(path); at++) {
        const char *folder =
            (*at == '/' || *at == '\\') && at[-1] != ':' ? arena_copy(heap, path, (size_t)(at - path)) : NULL;
        if (!folder || platform_examine(heap, folder).type == PATH_FOLDER)
            continue;
        LIST_PUSH(heap, output->folders, folder);
        /* The first parts of a network path are no folders; a real failure shows when the file is made. */
        if (!platform_make_folder(heap, folder))
            output->folders.count--;
    }
}

static const char *spare_name(struct output *output, const char *path)
{
    struct heap *heap = output->map->heap;

    return path_join(heap, path_folder(heap, path), arena_format(heap, ".gtamap-%u.tmp", output->next_name++));
}

static bool open_temporary(struct output *output, struct staged *file)
{
    for (int attempt = 0; attempt < MAX_NAME_ATTEMPTS; attempt++) {
        const char *name = spare_name(output, file->path);
        output->stream = platform_create(output->map->heap, name, file->path);
        if (output->stream)
            file->temporary = name;
        if (output->stream || errno != EEXIST)
            break;
    }
    return output->stream != NULL;
}

static void drain_to_stream(void *context, const char *data, size_t size)
{
    struct output *output = context;

    errno = 0;
    if (!output->error && fwrite(data, 1, size, output->stream) != size)
        output->error = errno ? errno : EIO;
}

static void drain_to_sink(void *context, const char *data, size_t size)
{
    struct output *output = context;
    const struct session *session = output->map->session;

    if (!output->error && !session->sink(session->sink_context, data, size))
        output->error = EIO;
}

static void produce(struct output *output, const struct output_item *item, void (*drain)(void *, const char *, size_t))
{
    struct buffer buffer = {output->map->heap, .drain = drain, .context = output};

    item->write(output->map, item->subject, &buffer);
    buffer_flush(&buffer);
    buffer_release(&buffer);
}

static bool stage(struct output *output, const char *path, const struct output_item *item)
{
    struct heap *heap = output->map->heap;
    const enum path_type type = platform_examine(heap, path).type;
    /* Writing through a link keeps the link. */
    const char *real = type == PATH_FILE ? platform_real_path(heap, path) : NULL;

    if (type == PATH_FOLDER)
        return fail(output, path, EISDIR);
    make_folders(output, path);
    LIST_PUSH(heap, output->files, (struct staged){real ? real : path});
    if (type == PATH_DEVICE)
        output->stream = platform_open_device(heap, path);
    if (type == PATH_DEVICE ? !output->stream : !open_temporary(output, &output->files.items[output->files.count - 1]))
        return fail(output, path, errno);
    produce(output, item, drain_to_stream);
    if (fclose(output->stream) != 0 && !output->error)
        output->error = errno;
    output->stream = NULL;
    /* The pipe's reader has seen enough. */
    if (output->error == EPIPE)
        output->error = 0;
    return output->error ? fail(output, path, output->error) : !map_failed(output->map);
}

static bool put_in_place(struct output *output, struct staged *file, bool is_last)
{
    struct heap *heap = output->map->heap;

    if (!file->temporary)
        return true;
    if (!is_last && platform_examine(heap, file->path).type == PATH_FILE) {
        const char *backup = spare_name(output, file->path);
        while (platform_examine(heap, backup).type != PATH_MISSING)
            backup = spare_name(output, file->path);
        if (!platform_rename(file->path, backup))
            return fail(output, file->path, errno);
        file->backup = backup;
    }
    file->is_in_place = platform_rename(file->temporary, file->path);
    return file->is_in_place || fail(output, file->path, errno);
}

static void write_to_disk(struct ide_map *map, const output_list *items)
{
    struct output output = {map};
    bool is_fine = true;

    heap_push_cleanup(map->heap, finish, &output);
    for (size_t i = 0; is_fine && i < items->count; i++)
        is_fine = map_progress(map, items->items[i].path, i, items->count) &&
                  stage(&output, items->items[i].path, &items->items[i]);
    is_fine = is_fine && map_progress(map, items->items[items->count - 1].path, items->count, items->count);
    for (size_t i = 0; is_fine && i < output.files.count; i++)
        is_fine = put_in_place(&output, &output.files.items[i], i + 1 == output.files.count);
    output.is_committed = is_fine;
    heap_pop_cleanup(map->heap);
}

static void write_to_sink(struct ide_map *map, const struct output_item *item)
{
    struct output output = {map};

    if (!map->session->sink) {
        report(map, C_USAGE, NOWHERE, "output without a path needs ide_set_sink()");
        return;
    }
    produce(&output, item, drain_to_sink);
    if (output.error)
        report(map, C_WRITE_FAILED, NOWHERE, "cannot write the output");
}

static bool may_replace(struct ide_map *map, const char *path)
{
    const struct path_facts facts = platform_examine(map->heap, path);

    if (facts.type != PATH_FILE || map->session->options.force ||
        !hash_get_number(&map->session->files_read, facts.identity))
        return true;
    report(map, C_INPUT_REPLACED, place_at(path, 0),
           "the output would replace this input; choose another -o, or add --force");
    return false;
}

static void write_attachment(struct ide_map *map, const void *subject, struct buffer *out)
{
    const struct attachment *attachment = subject;

    (void)map;
    buffer_add(out, attachment->content.start, attachment->content.length);
}

static bool is_its_own_input(struct ide_map *map, const char *folder, const struct attachment *attachment)
{
    const struct path_facts there = platform_examine(map->heap, path_join(map->heap, folder, attachment->path));

    return attachment->read_from && there.type == PATH_FILE &&
           there.identity == platform_examine(map->heap, attachment->read_from).identity;
}

static output_list place_items(struct ide_map *map, const char *path, const struct output_item *items, size_t count)
{
    const bool is_folder = output_is_folder(map, path, count);
    struct hash taken = {.exact_case = true};
    output_list placed = {0};

    for (size_t i = 0; i < count; i++)
        LIST_PUSH(map->heap, placed, items[i]);
    for (size_t i = 0; is_folder && i < map->attachments.count; i++)
        if (!is_its_own_input(map, path, &map->attachments.items[i]))
            LIST_PUSH(
                map->heap, placed,
                ((struct output_item){map->attachments.items[i].path, write_attachment, &map->attachments.items[i]}));
    for (struct output_item *item = placed.items; item < placed.items + placed.count; item++) {
        if (is_folder && !hash_add(map->heap, &taken, item->path))
            report(map, C_BAD_PATH, place_at(item->path, 0),
                   "two files would be written to this path; convert their common folder, or rename one");
        item->path = is_folder ? path_join(map->heap, path, item->path) : path;
        may_replace(map, item->path);
    }
    return placed;
}

void output_write(struct ide_map *map, const char *path, const struct output_item *items, size_t count)
{
    const bool is_dry = map->session->options.dry_run;

    if (count == 0) {
        report(map, C_NOT_MAP_DATA, NOWHERE, "there is no file to write");
    } else if (path && !*path) {
        report(map, C_USAGE, NOWHERE, "the output's path is empty");
    } else if (path) {
        const output_list placed = place_items(map, path, items, count);
        if (diagnostics_pass_strict(map) && !is_dry)
            write_to_disk(map, &placed);
    } else if (count > 1 && !is_dry) {
        report(map, C_USAGE, NOWHERE, "the result is %zu files; name a folder for them with -o", count);
    } else if (diagnostics_pass_strict(map) && !is_dry) {
        write_to_sink(map, items);
    }
}

void output_write_anyway(struct ide_map *map, const char *path, output_writer *write, const void *subject)
{
    struct output_item item = {path, write, subject};
    const ide_status earlier = map->session->status;

    map->session->status = IDE_OK;
    if (!path)
        write_to_sink(map, &item);
    else if (may_replace(map, path))
        write_to_disk(map, &(output_list){&item, 1, 1});
    if (earlier > map->session->status)
        map->session->status = earlier;
}
