#include "io/io.h"

void io_start(struct io *io, struct heap *heap)
{
    *io = (struct io){{&DISK_SOURCE, heap, &io->files_read}, {&MEMORY_SOURCE, heap, &io->memory_files}};
    io->memory_files.exact_case = true;
}

const struct source *io_source_of(const struct map *map, const struct io *io, const char *path)
{
    return memory_hides_disk(&io->memory, map->heap, path) ? &io->memory : &io->disk;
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
