#include "support/hash.h"

#include "support/names.h"

#include <string.h>

struct hash_entry {
    uint64_t code;
    const char *key; /* NULL in an empty entry */
    void *value;
};

/* Numbers need no key: their code is a bijection of them. */
static const char NUMBER_KEY[] = "";

static uint64_t scramble(uint64_t value)
{
    value *= UINT64_C(0x9E3779B97F4A7C15);
    return value ^ (value >> 32);
}

static uint64_t code_of(const char *key)
{
    uint64_t code = UINT64_C(0xCBF29CE484222325);

    for (; *key; key++)
        code = (code ^ (unsigned char)lower(*key)) * UINT64_C(0x100000001B3);
    return scramble(code);
}

static struct hash_entry *probe(const struct hash *hash, uint64_t code, const char *key)
{
    for (size_t at = (size_t)code;; at++) {
        struct hash_entry *entry = &hash->entries[at & (hash->capacity - 1)];
        if (!entry->key)
            return entry;
        if (entry->code == code &&
            (entry->key == key || (hash->exact_case ? strcmp(entry->key, key) == 0 : same_name(entry->key, key))))
            return entry;
    }
}

static void grow(struct heap *heap, struct hash *hash)
{
    struct hash larger = *hash;

    larger.capacity = hash->capacity ? hash->capacity * 2 : 16;
    larger.entries = heap_zeroed(heap, larger.capacity, sizeof *larger.entries);
    for (size_t i = 0; i < hash->capacity; i++)
        if (hash->entries[i].key)
            *probe(&larger, hash->entries[i].code, hash->entries[i].key) = hash->entries[i];
    heap_release(heap, hash->entries);
    *hash = larger;
}

static void **slot(struct heap *heap, struct hash *hash, uint64_t code, const char *key)
{
    if (hash->count * 3 >= hash->capacity * 2)
        grow(heap, hash);
    struct hash_entry *entry = probe(hash, code, key);
    if (!entry->key) {
        *entry = (struct hash_entry){code, key, NULL};
        hash->count++;
    }
    return &entry->value;
}

static bool mark(struct hash *hash, void **value)
{
    const bool is_new = *value == NULL;

    if (is_new)
        *value = hash;
    return is_new;
}

void *hash_get(const struct hash *hash, const char *key)
{
    return hash->count ? probe(hash, code_of(key), key)->value : NULL;
}

void *hash_get_number(const struct hash *hash, int64_t key)
{
    return hash->count ? probe(hash, scramble((uint64_t)key), NUMBER_KEY)->value : NULL;
}

void **hash_slot(struct heap *heap, struct hash *hash, const char *key)
{
    return slot(heap, hash, code_of(key), key);
}

void **hash_slot_number(struct heap *heap, struct hash *hash, int64_t key)
{
    return slot(heap, hash, scramble((uint64_t)key), NUMBER_KEY);
}

bool hash_add(struct heap *heap, struct hash *hash, const char *key)
{
    return mark(hash, hash_slot(heap, hash, key));
}

bool hash_add_number(struct heap *heap, struct hash *hash, int64_t key)
{
    return mark(hash, hash_slot_number(heap, hash, key));
}

void hash_release(struct heap *heap, struct hash *hash)
{
    heap_release(heap, hash->entries);
    *hash = (struct hash){.exact_case = hash->exact_case};
}
