/* Named files to read, on disk, in memory or in a zip. Each function reports its own failure to the map. */
#ifndef IDE_SOURCE_H
#define IDE_SOURCE_H

#include "io/platform.h"
#include "map/map.h"

struct source;

struct open_file {
    const struct source *source;
    const char *path;
    void *handle;
    uint64_t position;
    const char *damage; /* why a read has failed, if the data is at fault and not the system */
};

/* What a kind of source must do. A failure leaves its cause in errno. */
struct source_kind {
    struct path_facts (*examine)(const struct source *source, struct heap *heap, const char *path);
    const char *(*real_path)(const struct source *source, struct heap *heap, const char *path);
    bool (*list)(const struct source *source, struct heap *heap, const char *folder, text_list *names);
    void *(*open)(const struct source *source, struct heap *heap, const char *path);
    size_t (*read)(struct open_file *file, uint64_t offset, char *out, size_t size); /* errno is 0 at the end */
    void (*close)(void *handle);
};

struct source {
    const struct source_kind *kind;
    struct heap *heap;  /* of the table */
    struct hash *files; /* on disk, those that have been read, by identity; in memory, all of them, by path */
};

extern const struct source_kind DISK_SOURCE, MEMORY_SOURCE;

struct path_facts source_examine(const struct map *map, const struct source *source, const char *path);

/* The absolute path without links, or NULL if it does not exist. */
const char *source_real_path(const struct map *map, const struct source *source, const char *path);

/* After a success, heap_pop_cleanup() closes it. */
bool source_open(struct map *map, const struct source *source, const char *path, struct open_file *file);

/* The whole file, and a NUL after it; start is NULL after an error. */
struct span source_read(struct map *map, const struct source *source, const char *path);

/* A heap block with a NUL after it, or NULL after an error. */
char *source_read_part(struct map *map, const struct source *source, const char *path, uint64_t offset, uint64_t size);

/* The same, but it reports nothing. `why` is set after a failure. */
char *source_try_part(struct map *map, const struct source *source, const char *path, uint64_t offset, uint64_t size,
                      const char **why);

/* The names in a folder, sorted. `must_open` makes a failure an error. */
text_list source_list(struct map *map, const struct source *source, const char *folder, bool must_open);

/* The paths of all files below a folder, relative to it and sorted. `must_reach` reports what cannot be reached. */
text_list source_walk(struct map *map, const struct source *source, const char *folder, bool must_reach);

/*
 * The real spelling of a path below `root` that is written in any case and with either slash, or NULL if there is no
 * such file. `listings` remembers the folders, and starts as all zeros.
 */
const char *source_resolve(struct map *map, const struct source *source, struct hash *listings, const char *root,
                           const char *path);

/* A file in memory: its bytes, or else a function that fetches them. */
struct memory_file {
    const char *bytes;
    ide_source *fetch;
    void *context;
    uint64_t size;
    bool hides_disk; /* its path, and those of its folders, no longer mean the disk's */
};

/* Makes "" a folder, even while there are no files. */
void memory_add_root(const struct source *memory);

/* A file for MEMORY_SOURCE to read that is in no folder, and needs no closing. */
struct open_file memory_open(struct memory_file *file);

/* False if the path is taken. */
bool memory_add(const struct source *memory, const char *path, struct memory_file file);
bool memory_holds(const struct source *memory, struct heap *heap, const char *path, const char *bytes);
bool memory_hides_disk(const struct source *memory, struct heap *heap, const char *path);

#endif
