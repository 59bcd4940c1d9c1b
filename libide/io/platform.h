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

/*
 * Where a write to `path` arrives once links are followed, even to a file that is not there yet. A name for an open
 * stream, such as /dev/stdout, is a device whatever lies behind it.
 */
const char *platform_destination(struct heap *heap, const char *path, enum path_type *type);
FILE *platform_open_device(struct heap *heap, const char *path);

/* Fails with EEXIST if `path` exists. The new file gets the permissions of `model`, if that exists. */
FILE *platform_create(struct heap *heap, const char *path, const char *model);

bool platform_make_folder(struct heap *heap, const char *path);

/* These three never allocate from a heap, so they can undo work after memory has run out. */
bool platform_rename(const char *from, const char *to); /* replaces `to` */
bool platform_remove(const char *path);
bool platform_remove_folder(const char *path);

/* Gives a file a second name. Not every file system can. */
bool platform_link(const char *from, const char *to);

/* Hands the data to the system, and asks it to start writing. */
bool platform_start_sync(FILE *stream);

/* These wait until the data, or a folder's list of names, has reached the disk. */
bool platform_sync(FILE *stream);
void platform_sync_folder(const char *path);

/* The same for every file on the folder's file system. Not every system can. */
bool platform_sync_all(const char *folder);

/*
 * Creates the file and waits until no other run holds it. `was_abandoned` tells if its last holder was killed.
 * platform_unlock() removes the file, and never allocates.
 */
bool platform_lock(const char *path, intptr_t *lock, bool *was_abandoned);
void platform_unlock(const char *path, intptr_t lock);

unsigned long platform_process_id(void);
bool platform_process_runs(unsigned long id);

#endif
