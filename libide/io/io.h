/* A session's ways in and out. */
#ifndef IDE_IO_H
#define IDE_IO_H

#include "io/source.h"

struct io {
    struct source disk, memory;
    struct hash files_read, memory_files;
    ide_sink *sink;
    void *sink_context;
    ide_file_sink *file_sink; /* if set, it takes the place of the disk for output */
    void *file_sink_context;
    ide_progress *progress;
    void *progress_context;
};

/* `heap` must last as long as the session. */
void io_start(struct io *io, struct heap *heap);

/* Where a path that the user gave leads. What it lists or holds lies in the same source. */
const struct source *io_source_of(const struct map *map, const struct io *io, const char *path);

/* Reports progress. False, after an error, if the caller cancels. */
bool io_progress(struct map *map, const struct io *io, const char *file, size_t done, size_t total);

#endif
