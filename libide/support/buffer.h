/* Bytes being put together. With a drain, a full buffer is emptied into it instead of growing. */
#ifndef IDE_BUFFER_H
#define IDE_BUFFER_H

#include "support/heap.h"

#include <string.h>

struct buffer {
    struct heap *heap;
    char *data;
    size_t size;
    size_t capacity;
    void (*drain)(void *context, const char *data, size_t size);
    void *context;
};

void buffer_make_room(struct buffer *buffer, size_t size);
void buffer_flush(struct buffer *buffer);
void buffer_release(struct buffer *buffer);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* As buffer_reserve(), for the callback of a library that must not be unwound through: false if memory ran out. */
bool buffer_try_reserve(struct buffer *buffer, size_t size);

/* Adds `item` to a list in prose, after `separator` unless it is the first. */
void buffer_add_item(struct buffer *buffer, const char *separator, const char *item);

/* The content as a string, valid until the buffer changes. */
const char *buffer_text(struct buffer *buffer);

/* Moves the content to the arena and releases the buffer. */
char *buffer_finish(struct buffer *buffer);

/* Where up to `size` bytes can be written; buffer_commit() then takes the end of what was written. */
static inline char *buffer_reserve(struct buffer *buffer, size_t size)
{
    if (size >= buffer->capacity - buffer->size)
        buffer_make_room(buffer, size);
    return buffer->data + buffer->size;
}

static inline void buffer_commit(struct buffer *buffer, const char *end)
{
    buffer->size = (size_t)(end - buffer->data);
}

static inline void buffer_add(struct buffer *buffer, const void *data, size_t size)
{
    memcpy(buffer_reserve(buffer, size), data, size);
    buffer->size += size;
}

static inline void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

static inline void buffer_add_char(struct buffer *buffer, char byte)
{
    *buffer_reserve(buffer, 1) = byte;
    buffer->size++;
}

#endif
