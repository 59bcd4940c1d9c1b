#include "assets/bytes.h"

#include <math.h>

enum { WORTH_A_WRITE = 32 << 10 };

struct span take_items(struct byte_reader *reader, uint32_t count, size_t item_size)
{
    if (item_size != 0 && count > reader->rest.length / item_size)
        reader_fail(reader, "it is cut short, or a count or size in it is wrong");
    if (!reader_ok(reader))
        return (struct span){"", 0};
    const struct span items = {reader->rest.start, count * item_size};
    reader->rest = span_between(span_end(items), span_end(reader->rest));
    return items;
}

uint32_t take_u8(struct byte_reader *reader)
{
    const struct span bytes = take_items(reader, 1, 1);

    return bytes.length > 0 ? (unsigned char)bytes.start[0] : 0;
}

uint32_t take_u16(struct byte_reader *reader)
{
    const struct span bytes = take_items(reader, 1, 2);

    return bytes.length > 0 ? read_u16(bytes.start) : 0;
}

uint32_t take_u32(struct byte_reader *reader)
{
    const struct span bytes = take_items(reader, 1, 4);

    return bytes.length > 0 ? read_u32(bytes.start) : 0;
}

void read_reals(float *reals, const char *at, size_t count)
{
    for (size_t i = 0; i < count; i++)
        reals[i] = read_f32(at + 4 * i);
}

bool reals_are_finite(const float *reals, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!isfinite(reals[i]))
            return false;
    return true;
}

const char *field_text(struct heap *heap, struct span field)
{
    const char *end = memchr(field.start, '\0', field.length);

    return arena_copy(heap, field.start, end ? (size_t)(end - field.start) : field.length);
}

void put_u16(struct buffer *out, uint32_t value)
{
    write_u16(buffer_reserve(out, 2), value);
    out->size += 2;
}

void put_u32(struct buffer *out, uint32_t value)
{
    write_u32(buffer_reserve(out, 4), value);
    out->size += 4;
}

void put_reals(struct buffer *out, const float *reals, size_t count)
{
    char *at = buffer_reserve(out, 4 * count);

    for (size_t i = 0; i < count; i++)
        write_f32(at + 4 * i, reals[i]);
    out->size += 4 * count;
}

void put_zeros(struct buffer *out, size_t count)
{
    memset(buffer_reserve(out, count), 0, count);
    out->size += count;
}

void put_field(struct buffer *out, const char *text, size_t size)
{
    const size_t length = strlen(text) < size ? strlen(text) : size - 1;

    buffer_add(out, text, length);
    put_zeros(out, size - length);
}

void put_span(struct buffer *out, struct span bytes)
{
    if (out->drain && bytes.length >= WORTH_A_WRITE) {
        buffer_flush(out);
        out->drain(out->context, bytes.start, bytes.length);
    } else if (bytes.length > 0) {
        buffer_add(out, bytes.start, bytes.length);
    }
}
