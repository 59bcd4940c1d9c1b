#include "support/heap.h"

#include "support/large_pages.h"

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TEXT_PIECE = 1024,
    FIRST_CHUNK = 4096,
    LARGEST_CHUNK = 16 << 20,
    LARGE_PAGE = 2 << 20,
    LARGE_BLOCK = 2 * LARGE_PAGE
};

struct block {
    struct block *previous;
    struct block *next;
};

bool heap_guard(struct heap *heap, void (*job)(void *context), void *context)
{
    jmp_buf escape;
    jmp_buf *const outer = heap->escape;
    const size_t outer_cleanups = heap->outer_cleanups;
    volatile bool has_finished = false;

    heap->escape = &escape;
    heap->outer_cleanups = heap->cleanup_count;
    if (setjmp(escape) == 0) {
        job(context);
        has_finished = true;
    }
    heap->escape = outer;
    heap->outer_cleanups = outer_cleanups;
    return has_finished;
}

static struct heap *guarded(struct heap *heap)
{
    return heap->owner ? guarded(heap->owner) : heap;
}

_Noreturn void heap_exhausted(struct heap *heap)
{
    heap = guarded(heap);
    /* Before the jump, because resources may live on the stack that it abandons. */
    while (heap->cleanup_count > heap->outer_cleanups)
        heap_pop_cleanup(heap);
    longjmp(*heap->escape, 1);
}

void heap_destroy(struct heap *heap)
{
    while (heap->blocks) {
        struct block *next = heap->blocks->next;
        free(heap->blocks);
        heap->blocks = next;
    }
    *heap = (struct heap){heap->owner};
}

struct heap_mark heap_set_mark(struct heap *heap)
{
    struct block *block = (struct block *)heap_resize(heap, NULL, 1, 1) - 1;
    const struct heap_mark mark = {block, heap->arena};

    heap->arena = (struct arena){NULL};
    return mark;
}

void heap_rewind(struct heap *heap, struct heap_mark mark)
{
    while (heap->blocks != mark.block) {
        struct block *next = heap->blocks->next;
        free(heap->blocks);
        heap->blocks = next;
    }
    mark.block->previous = NULL;
    heap_release(heap, mark.block + 1);
    heap->arena = mark.arena;
}

void heap_push_cleanup(struct heap *heap, void (*release)(void *resource), void *resource)
{
    heap = guarded(heap);
    assert(heap->cleanup_count < MAX_CLEANUPS);
    heap->cleanups[heap->cleanup_count++] = (struct cleanup){release, resource};
}

void heap_pop_cleanup(struct heap *heap)
{
    heap = guarded(heap);
    const struct cleanup cleanup = heap->cleanups[--heap->cleanup_count];

    cleanup.release(cleanup.resource);
}

void *heap_resize(struct heap *heap, void *block, size_t count, size_t size)
{
    if (size != 0 && count > (SIZE_MAX - sizeof(struct block)) / size)
        heap_exhausted(heap);
    struct block *moved = realloc(block ? (struct block *)block - 1 : NULL, sizeof *moved + count * size);
    if (!moved)
        heap_exhausted(heap);
    if (!block)
        *moved = (struct block){NULL, heap->blocks};
    /* Page faults are otherwise a fifth of the time that a large map takes. */
    if (!block && count * size >= LARGE_BLOCK)
        prefer_large_pages(moved, count * size);
    if (moved->previous)
        moved->previous->next = moved;
    else
        heap->blocks = moved;
    if (moved->next)
        moved->next->previous = moved;
    return moved + 1;
}

void *heap_zeroed(struct heap *heap, size_t count, size_t size)
{
    return memset(heap_resize(heap, NULL, count, size), 0, count * size);
}

void heap_release(struct heap *heap, void *block)
{
    if (!block)
        return;
    struct block *header = (struct block *)block - 1;
    if (header->previous)
        header->previous->next = header->next;
    else
        heap->blocks = header->next;
    if (header->next)
        header->next->previous = header->previous;
    free(header);
}

/* A large chunk starts on a large page. What lies before it stays untouched. */
static char *new_chunk(struct heap *heap, size_t size)
{
    if (size < LARGE_PAGE)
        return heap_resize(heap, NULL, size, 1);
    char *block = heap_resize(heap, NULL, size + LARGE_PAGE, 1);
    return block + (LARGE_PAGE - (uintptr_t)block % LARGE_PAGE) % LARGE_PAGE;
}

void *arena_refill(struct heap *heap, size_t size)
{
    if (heap->arena.chunk_size < LARGEST_CHUNK)
        heap->arena.chunk_size = heap->arena.chunk_size ? heap->arena.chunk_size * 2 : FIRST_CHUNK;
    if (size > heap->arena.chunk_size / 2)
        return heap_resize(heap, NULL, size, 1);
    char *chunk = new_chunk(heap, heap->arena.chunk_size);
    heap->arena.next = chunk + size;
    heap->arena.left = heap->arena.chunk_size - size;
    return chunk;
}

void *arena_zeroed(struct heap *heap, size_t size)
{
    return memset(arena_take(heap, size), 0, size);
}

void *arena_clone(struct heap *heap, const void *original, size_t size)
{
    return memcpy(arena_take(heap, size), original, size);
}

/* Short texts are packed into pieces of their own, since alignment would add half to them. */
static char *take_unaligned(struct heap *heap, size_t size)
{
    struct arena *arena = &heap->arena;

    if (size > arena->text_left) {
        if (size > TEXT_PIECE / 8)
            return arena_take(heap, size);
        arena->text = arena_take(heap, TEXT_PIECE);
        arena->text_left = TEXT_PIECE;
    }
    arena->text_left -= size;
    return arena->text + arena->text_left;
}

char *arena_copy(struct heap *heap, const char *text, size_t length)
{
    char *copy = take_unaligned(heap, length + 1);

    if (length > 0)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *arena_string(struct heap *heap, const char *text)
{
    return arena_copy(heap, text, strlen(text));
}

/* Most formats have only %s, and a port can report every row. The length, or -1 if this is not such a case. */
static int join_strings(char *out, size_t size, const char *format, va_list arguments)
{
    size_t length = 0;

    while (*format) {
        const char *piece = format;
        size_t count = strcspn(format, "%");
        format += count;
        if (count == 0 && format[1] != 's')
            return -1;
        if (count == 0) {
            piece = va_arg(arguments, const char *);
            count = strlen(piece);
            format += 2;
        }
        if (length + count >= size)
            return -1;
        memcpy(out + length, piece, count);
        length += count;
    }
    return (int)length;
}

size_t format_into(char *out, size_t size, const char *format, va_list arguments)
{
    va_list again;

    va_copy(again, arguments);
    int printed = join_strings(out, size, format, again);
    va_end(again);
    va_copy(again, arguments);
    printed = printed < 0 ? vsnprintf(out, size, format, again) : printed;
    va_end(again);
    return printed < 0 ? 0 : (size_t)printed;
}

char *arena_vformat(struct heap *heap, const char *format, va_list arguments)
{
    char usual[USUAL_TEXT];
    const size_t length = format_into(usual, sizeof usual, format, arguments);

    if (length < sizeof usual)
        return arena_copy(heap, usual, length);
    char *text = arena_take(heap, length + 1);
    vsnprintf(text, length + 1, format, arguments);
    return text;
}

char *arena_format(struct heap *heap, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = arena_vformat(heap, format, arguments);
    va_end(arguments);
    return text;
}
