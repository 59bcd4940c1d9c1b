#include "io/io.h"

#include "io/zip_source.h"

void io_start(struct io *io, struct heap *heap)
{
    *io = (struct io){{&DISK_SOURCE, heap, &io->files_read}, {&MEMORY_SOURCE, heap, &io->memory_files}};
    io->memory_files.exact_case = true;
}

void io_share(struct io *io, const struct io *other)
{
    io->memory.files = other->memory.files;
    io->sink = other->sink;
    io->sink_context = other->sink_context;
    io->file_sink = other->file_sink;
    io->file_sink_context = other->file_sink_context;
    io->progress = other->progress;
    io->progress_context = other->progress_context;
}

const struct source *io_host_of(const struct map *map, const struct io *io, const char *path)
{
    return memory_hides_disk(&io->memory, map->heap, path) ? &io->memory : &io->disk;
}

const struct source *io_source_of(const struct map *map, const struct io *io, const char *path)
{
    FOR_EACH (const struct source *, zip, io->zips)
        if (zip_source_covers(zip, map->heap, path))
            return zip;
    return io_host_of(map, io, path);
}

void io_add_zip(const struct map *map, struct io *io, const struct source *host, const char *path,
                const struct source *zip)
{
    LIST_PUSH(host->heap, io->zips, zip);
    *hash_slot_number(host->heap, &io->zips_by_file, source_examine(map, host, path).identity) = (void *)zip;
}

const struct source *io_known_zip(const struct map *map, const struct io *io, const struct source *host,
                                  const char *path)
{
    const struct source *zip = hash_get_number(&io->zips_by_file, source_examine(map, host, path).identity);

    if (zip && !zip_source_covers(zip, map->heap, path))
        zip_source_alias(zip, path);
    return zip;
}

bool io_progress(struct map *map, const struct io *io, const char *file, size_t done, size_t total)
{
    if (map->log->is_cancelled)
        return false;
    if (io->progress && !io->progress(io->progress_context, file, done, total)) {
        report(map, C_WRITE_FAILED, NOWHERE, "the run was interrupted; nothing was written");
        map->log->is_cancelled = true;
    }
    return !map->log->is_cancelled;
}
