/* Files that replace others together: each is written to a temporary one, and all are renamed at the end. */
#ifndef IDE_TRANSACTION_H
#define IDE_TRANSACTION_H

#include "map/map.h"

#include <stdio.h>

struct transaction {
    struct map *map;
    LIST(struct staged_file) files;
    text_list new_folders; /* outermost first */
    struct hash folders;   /* those that get files */
    FILE *stream;          /* of the file that is being written */
    size_t synced_count;   /* of the files; the later ones are still open */
    bool syncs_at_once;    /* the later files are closed, and reach the disk together */
    unsigned next_name;
    const char *lock_path; /* while the lock is held */
    intptr_t lock;
    bool is_committed;
};

/* Unless it is committed by then, heap_pop_cleanup() or a lack of memory undoes everything. */
void transaction_begin(struct map *map, struct transaction *transaction);

/* Opens transaction->stream for the new content of `path`. These three give false after an error. */
bool transaction_open(struct transaction *transaction, const char *path);

/* `error` is the errno of a write that failed, or 0. */
bool transaction_close(struct transaction *transaction, int error);

/* The file goes when the others arrive. */
void transaction_remove(struct transaction *transaction, const char *path);

/* With a folder, waits until no other run is replacing its files. */
bool transaction_commit(struct transaction *transaction, const char *folder);

#endif
