/* Everything that differs between systems. Paths are UTF-8. A failure leaves its cause in errno. */
#ifndef IDE_PLATFORM_H
#define IDE_PLATFORM_H

#include "support/heap.h"

#include <stdint.h>
#include <stdio.h>

enum path_type { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_DEVICE /* or a pipe */ };

struct path_facts {
    enum path_type type;
    uint64_t size;
    int64_t identity; /* the same for every name of one file or folder */
};

/* Follows links. */
struct path_facts platform_examine(struct heap *heap, const char *path);

/* The absolute path without links, with forward slashes, in the arena. NULL if it does not exist. */
char *platform_real_path(struct heap *heap, const char *path);

/* Adds the name of each entry but . and .. to `names`. */
bool platform_list(struct heap *heap, const char *folder, text_list *names);

/* All streams are binary. */
FILE *platform_open(struct heap *heap, const char *path);
bool platform_seek(FILE *stream, uint64_t offset);
FILE *platform_open_device(struct heap *heap, const char *path);

/* Fails with EEXIST if `path` exists. The new file gets the permissions of `model`, if that exists. */
FILE *platform_create(struct heap *heap, const char *path, const char *model);

bool platform_make_folder(struct heap *heap, const char *path);

/* These three never allocate from a heap, so they can undo work after memory has run out. */
bool platform_rename(const char *from, const char *to); /* replaces `to` */
bool platform_remove(const char *path);
bool platform_remove_folder(const char *path);

/* A hint that a block of several megabytes will be used whole. */
void platform_prefer_large_pages(void *block, size_t size);

#endif
