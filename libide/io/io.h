/* A session's ways in and out. */
#ifndef IDE_IO_H
#define IDE_IO_H

#include "io/source.h"

struct io {
    struct source disk, memory;
    struct hash files_read, memory_files;
    LIST(const struct source *) zips;
    struct hash zips_by_file; /* by its identity */
    ide_sink *sink;
    void *sink_context;
    ide_file_sink *file_sink; /* if set, it takes the place of the disk for output */
    void *file_sink_context;
    ide_progress *progress;
    void *progress_context;
};

/* `heap` must last as long as the session. */
void io_start(struct io *io, struct heap *heap);

/* Takes over the callbacks and the files in memory of `other`, which must outlast it. */
void io_share(struct io *io, const struct io *other);

/* Where a path that the user gave leads. What it lists or holds lies in the same source. */
const struct source *io_source_of(const struct map *map, const struct io *io, const char *path);

/* The same, but a zip is a file like any other. */
const struct source *io_host_of(const struct map *map, const struct io *io, const char *path);

/* From now on the zip's path, and those below it, lead to `zip`. */
void io_add_zip(const struct map *map, struct io *io, const struct source *host, const char *path,
                const struct source *zip);

/* The zip that was added for this file under any path, to which `path` then leads too; or NULL. */
const struct source *io_known_zip(const struct map *map, const struct io *io, const struct source *host,
                                  const char *path);

/* Reports progress. False, after an error, if the caller cancels. */
bool io_progress(struct map *map, const struct io *io, const char *file, size_t done, size_t total);

#endif
