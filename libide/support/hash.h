/* A table from strings or from integers to pointers. It keeps the caller's strings; all zeros is an empty one. */
#ifndef IDE_HASH_H
#define IDE_HASH_H

#include "support/heap.h"

#include <stdint.h>

struct hash {
    struct hash_entry *entries;
    size_t count;
    size_t capacity;
    bool exact_case;
};

void *hash_get(const struct hash *hash, const char *key);
void *hash_get_number(const struct hash *hash, int64_t key);

/* Where the key's value is kept, NULL if it is new. Valid until the next insertion. */
void **hash_slot(struct heap *heap, struct hash *hash, const char *key);
void **hash_slot_number(struct heap *heap, struct hash *hash, int64_t key);

/* The slot's value, which becomes `size` zeros in the arena if it has none yet. */
static inline void *slot_value(struct heap *heap, void **slot, size_t size)
{
    if (!*slot)
        *slot = arena_zeroed(heap, size);
    return *slot;
}

/* Uses the table as a set. True if the key is new. */
bool hash_add(struct heap *heap, struct hash *hash, const char *key);
bool hash_add_number(struct heap *heap, struct hash *hash, int64_t key);

void hash_release(struct heap *heap, struct hash *hash);

#endif
