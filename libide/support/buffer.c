#include "support/buffer.h"

enum { FIRST_CAPACITY = 256, DRAINED_CAPACITY = 64 << 10 };

void buffer_make_room(struct buffer *buffer, size_t size)
{
    buffer_flush(buffer);
    if (size < buffer->capacity - buffer->size)
        return;
    const size_t capacity = buffer->size * 2 + size + (buffer->drain ? DRAINED_CAPACITY : FIRST_CAPACITY);
    buffer->data = heap_resize(buffer->heap, buffer->data, capacity, 1);
    buffer->capacity = capacity;
}

struct growth {
    struct buffer *buffer;
    size_t size;
};

static void grow(void *context)
{
    const struct growth *growth = context;

    buffer_make_room(growth->buffer, growth->size);
}

bool buffer_try_reserve(struct buffer *buffer, size_t size)
{
    return size < buffer->capacity - buffer->size || heap_guard(buffer->heap, grow, &(struct growth){buffer, size});
}

void buffer_flush(struct buffer *buffer)
{
    if (!buffer->drain || buffer->size == 0)
        return;
    buffer->drain(buffer->context, buffer->data, buffer->size);
    buffer->size = 0;
}

void buffer_release(struct buffer *buffer)
{
    heap_release(buffer->heap, buffer->data);
    buffer->data = NULL;
    buffer->size = 0;
    buffer->capacity = 0;
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const size_t length = format_into(buffer_reserve(buffer, USUAL_TEXT), USUAL_TEXT, format, arguments);
    if (length >= USUAL_TEXT)
        format_into(buffer_reserve(buffer, length + 1), length + 1, format, arguments);
    va_end(arguments);
    buffer->size += length;
}

void buffer_add_item(struct buffer *buffer, const char *separator, const char *item)
{
    if (buffer->size > 0)
        buffer_add_text(buffer, separator);
    buffer_add_text(buffer, item);
}

const char *buffer_text(struct buffer *buffer)
{
    *buffer_reserve(buffer, 1) = '\0';
    return buffer->data;
}

char *buffer_finish(struct buffer *buffer)
{
    char *text = arena_copy(buffer->heap, buffer->data, buffer->size);

    buffer_release(buffer);
    return text;
}
