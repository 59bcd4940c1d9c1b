#define ZLIB_CONST
#include "zip_samples.h"

#include <zlib.h>

static struct span deflated(struct span bytes)
{
    z_stream stream = {.next_in = (const Bytef *)bytes.start, .avail_in = (uInt)bytes.length};

    ck_assert_int_eq(deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY), Z_OK);
    stream.avail_out = (uInt)deflateBound(&stream, bytes.length);

    char *out = arena_take(test_heap, stream.avail_out);
    stream.next_out = (Bytef *)out;
    ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return (struct span){out, stream.total_out};
}

struct span sample_zip(const struct zip_sample *entries)
{
    struct buffer body = {test_heap};
    struct buffer directory = {test_heap};
    uint32_t count = 0;

    buffer_reserve(&body, 1);
    buffer_reserve(&directory, 1);
    for (const struct zip_sample *entry = entries; entry->name; entry++, count++) {
        const struct span name = span_of(entry->name);
        const struct span data = entry->is_stored ? entry->content : deflated(entry->content);
        const uint32_t sum = (uint32_t)crc32(0, (const Bytef *)entry->content.start, (uInt)entry->content.length);
        const uint32_t method = entry->method ? entry->method : entry->is_stored ? 0 : Z_DEFLATED;
        const struct span fields =
            packed("hhh w www hh", 20, entry->flags, method, 0x210000, sum, (uint32_t)data.length,
                   entry->stated_size ? entry->stated_size : (uint32_t)entry->content.length, (uint32_t)name.length, 0);
        put_span(&directory, packed("sh s hhh ww s", span_of("PK\1\2"), 0x314, fields, 0, 0, 0, entry->mode << 16,
                                    (uint32_t)body.size, name));
        put_span(&body, packed("sss", span_of("PK\3\4"), fields, name));
        put_span(&body, data);
    }
    return packed("ss s hhhh ww h", buffer_span(&body), buffer_span(&directory), span_of("PK\5\6"), 0, 0, count, count,
                  (uint32_t)directory.size, (uint32_t)body.size, 0);
}
