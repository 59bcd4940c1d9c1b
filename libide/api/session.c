/* A session's life, its inputs and its ways out. */
#include "api/call.h"
#include "api/options.h"
#include "install/reading.h"

#include <stdlib.h>

struct given_file {
    const char *name;
    struct memory_file file;
};

const char *ide_version(void)
{
    return IDE_VERSION;
}

ide_map *session_new(format_table formats)
{
    ide_map *handle = calloc(1, sizeof *handle);

    if (!handle)
        return NULL;

    struct session *session = &handle->session;
    session->lasting.owner = &session->heap;
    session->log.heap = &session->lasting;
    session->formats = formats;
    session->options = DEFAULT_OPTIONS;
    session->map = &handle->map;
    io_start(&session->io, &session->lasting);
    handle->map = (struct map){&session->heap, &session->log, NO_GAME};
    handle->shown = SIZE_MAX;
    return handle;
}

void ide_map_free(ide_map *map)
{
    if (!map)
        return;
    heap_destroy(&map->session.heap);
    heap_destroy(&map->session.lasting);
    free(map);
}

void ide_set_sink(ide_map *map, ide_sink *sink, void *context)
{
    map->session.io.sink = sink;
    map->session.io.sink_context = context;
}

void ide_set_file_sink(ide_map *map, ide_file_sink *sink, void *context)
{
    map->session.io.file_sink = sink;
    map->session.io.file_sink_context = context;
}

void ide_set_progress(ide_map *map, ide_progress *progress, void *context)
{
    map->session.io.progress = progress;
    map->session.io.progress_context = context;
}

static void add_path(struct session *session, const void *path)
{
    LIST_PUSH(&session->lasting, session->inputs, (struct input){arena_string(&session->lasting, path)});
}

ide_status ide_add_path(ide_map *map, const char *path)
{
    return session_call(map, CALL_SETS, add_path, path);
}

static void add_bytes(struct session *session, const void *arguments)
{
    const struct given_file *given = arguments;
    const size_t size = (size_t)given->file.size;
    struct input input = {given->name ? arena_string(&session->lasting, given->name) : NULL};

    if (size > MAX_FILE_BYTES) {
        report(session->map, C_TOO_LARGE, place_at(input.name ? input.name : UNNAMED_INPUT, 0),
               "it is larger than %d MiB", MAX_FILE_BYTES >> 20);
        return;
    }
    input.bytes = (struct span){arena_copy(&session->lasting, given->file.bytes, size), size};
    LIST_PUSH(&session->lasting, session->inputs, input);
    if (input.name)
        memory_add(&session->io.memory, input.name, (struct memory_file){input.bytes.start, .size = size});
}

ide_status ide_add_bytes(ide_map *map, const char *name, const void *data, size_t size)
{
    return session_call(map, CALL_SETS, add_bytes, &(struct given_file){name, {data, .size = size}});
}

static void provide(struct session *session, const void *arguments)
{
    const struct given_file *given = arguments;
    struct memory_file file = given->file;

    file.hides_disk = true;
    if (!file.fetch)
        file.bytes = arena_copy(&session->lasting, file.bytes, (size_t)file.size);
    if (!memory_add(&session->io.memory, given->name, file))
        report(session->map, C_USAGE, NOWHERE, "%s is provided already, or is no path for a file", given->name);
}

ide_status ide_provide_bytes(ide_map *map, const char *path, const void *data, size_t size)
{
    return session_call(map, CALL_SETS, provide, &(struct given_file){path, {data, .size = size}});
}

ide_status ide_provide_source(ide_map *map, const char *path, uint64_t size, ide_source *source, void *context)
{
    return session_call(map, CALL_SETS, provide, &(struct given_file){path, {NULL, source, context, size}});
}

static void read_map(struct session *session, const void *arguments)
{
    (void)arguments;
    if (!load_files(session))
        return;
    for (size_t i = 0; i < session->documents.count; i++)
        report(session->map, C_USAGE, place_at(session->documents.items[i].name, 0), "%s is read by ide_import()",
               session->documents.items[i].format->name);
    if (!map_failed(session->map))
        load_records(session);
}

ide_status ide_read(ide_map *map)
{
    return session_read(map, read_map);
}

const char *ide_game(const ide_map *map)
{
    return map->map.game == NO_GAME ? NULL : GAMES[map->map.game].name;
}

const char *ide_file_path(const ide_map *map, size_t index)
{
    return index < map->map.files.count ? map->map.files.items[index]->path : NULL;
}
