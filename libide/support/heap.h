/* Memory with one owner. Allocation never returns NULL: when memory runs out, it unwinds to heap_guard(). */
#ifndef IDE_HEAP_H
#define IDE_HEAP_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { MAX_CLEANUPS = 8, USUAL_TEXT = 512 };

struct cleanup {
    void (*release)(void *resource);
    void *resource;
};

/* What is left of the newest chunk, and of the piece of it that takes text. */
struct arena {
    char *next;
    size_t left;
    char *text;
    size_t text_left;
    size_t chunk_size;
};

struct heap {
    struct heap *owner; /* if set, its guard and cleanups serve this heap too */
    struct block *blocks;
    struct arena arena;
    jmp_buf *escape;
    struct cleanup cleanups[MAX_CLEANUPS];
    size_t cleanup_count;
    size_t outer_cleanups; /* those from before the innermost guard */
};

/* A moment in a heap's life. */
struct heap_mark {
    struct block *block;
    struct arena arena;
};

/* Runs `job`; false if memory ran out, in which case its cleanups have run. */
bool heap_guard(struct heap *heap, void (*job)(void *context), void *context);
_Noreturn void heap_exhausted(struct heap *heap);
void heap_destroy(struct heap *heap);

/* heap_rewind() frees all that was allocated since the mark. Older blocks may have grown or gone meanwhile. */
struct heap_mark heap_set_mark(struct heap *heap);
void heap_rewind(struct heap *heap, struct heap_mark mark);

/* Holds a resource that is not heap memory until heap_pop_cleanup() releases it, newest first. */
void heap_push_cleanup(struct heap *heap, void (*release)(void *resource), void *resource);
void heap_pop_cleanup(struct heap *heap);

/* Blocks can grow, and can be released before the heap is. */
void *heap_resize(struct heap *heap, void *block, size_t count, size_t size);
void *heap_zeroed(struct heap *heap, size_t count, size_t size);
void heap_release(struct heap *heap, void *block);

/* Arena memory is cheaper, and lives as long as the heap. */
void *arena_refill(struct heap *heap, size_t size);
void *arena_zeroed(struct heap *heap, size_t size);
void *arena_clone(struct heap *heap, const void *original, size_t size);
char *arena_copy(struct heap *heap, const char *text, size_t length);
char *arena_string(struct heap *heap, const char *text);
char *arena_format(struct heap *heap, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(struct heap *heap, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* As vsnprintf(), but it may write no NUL, and leaves `arguments` to be used again. */
size_t format_into(char *out, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

static inline void *arena_take(struct heap *heap, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (size >= heap->arena.left)
        return arena_refill(heap, size);
    void *memory = heap->arena.next;
    heap->arena.next += size;
    heap->arena.left -= size;
    return memory;
}

/* A growing array; all zeros is an empty one. */
#define LIST(type)                                                                                                     \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count;                                                                                                  \
        size_t capacity;                                                                                               \
    }

typedef LIST(const char *) text_list;

#define LIST_PUSH(heap, list, item)                                                                                    \
    do {                                                                                                               \
        if ((list).count == (list).capacity) {                                                                         \
            (list).items = heap_resize(heap, (void *)(list).items, (list).count * 2 + 8, sizeof *(list).items);        \
            (list).capacity = (list).count * 2 + 8;                                                                    \
        }                                                                                                              \
        (list).items[(list).count] = (item);                                                                           \
        (list).count++;                                                                                                \
    } while (0)

/* A pass over a large map otherwise waits for memory at every record. */
enum { PREFETCH_AHEAD = 16 };

static inline void prefetch(const void *item)
{
#ifdef __GNUC__
    __builtin_prefetch(item);
    __builtin_prefetch((const char *)((uintptr_t)item + 80)); /* NOLINT(performance-no-int-to-ptr) */
#else
    (void)item;
#endif
}

/* Declares `name` for each item of a list of pointers, none of which is NULL. */
#define FOR_EACH(type, name, list)                                                                                     \
    for (size_t name##_at = 0; name##_at < (list).count;                                                               \
         name##_at++, name##_at + PREFETCH_AHEAD < (list).count ? prefetch((list).items[name##_at + PREFETCH_AHEAD])   \
                                                                : (void)0)                                             \
        for (type name = (list).items[name##_at]; name; name = NULL)

/* Declares `name` as a pointer to each item of a list, which must not grow meanwhile. */
#define FOR_EACH_ITEM(type, name, list)                                                                                \
    for (type name = (list).items; name && name < (list).items + (list).count; name++)

#endif
