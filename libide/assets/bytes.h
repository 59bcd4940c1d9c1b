/* Binary values, taken from a span that may be too short, or added to a buffer. */
#ifndef IDE_BYTES_H
#define IDE_BYTES_H

#include "support/buffer.h"
#include "support/little_endian.h"
#include "support/names.h"

/* After the first failure every read gives zero or nothing, so one test can follow several reads. */
struct byte_reader {
    struct span rest;
    const char **failure; /* shared with the readers of its parts */
};

static inline bool reader_ok(const struct byte_reader *reader)
{
    return *reader->failure == NULL;
}

static inline void reader_fail(struct byte_reader *reader, const char *reason)
{
    if (reader_ok(reader))
        *reader->failure = reason;
}

static inline struct byte_reader reader_of_part(const struct byte_reader *whole, struct span part)
{
    return (struct byte_reader){part, whole->failure};
}

/* Gives all of the items, or fails and gives none. */
struct span take_items(struct byte_reader *reader, uint32_t count, size_t item_size);
uint32_t take_u8(struct byte_reader *reader);
uint32_t take_u16(struct byte_reader *reader);
uint32_t take_u32(struct byte_reader *reader);

void read_reals(float *reals, const char *at, size_t count);
bool reals_are_finite(const float *reals, size_t count);

/* The text in a field, which ends at its first NUL if it has one. */
const char *field_text(struct heap *heap, struct span field);

void put_u16(struct buffer *out, uint32_t value);
void put_u32(struct buffer *out, uint32_t value);
void put_reals(struct buffer *out, const float *reals, size_t count);
void put_zeros(struct buffer *out, size_t count);

/* Cuts the text to leave room for a NUL, and fills the field with zeros. */
void put_field(struct buffer *out, const char *text, size_t size);

/* A large span goes straight to the buffer's drain, if it has one. */
void put_span(struct buffer *out, struct span bytes);

/* The buffer's content, which lasts as long as its heap. */
static inline struct span buffer_span(const struct buffer *buffer)
{
    return (struct span){buffer->data, buffer->size};
}

#endif
