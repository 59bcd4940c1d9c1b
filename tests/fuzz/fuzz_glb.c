/* The import of a glb over a small map. A sample that starts as JSON is packed first, so that its lengths stay true. */
#include "harness.h"

#include "assets/bytes.h"

#include <string.h>

/* seed.py exports the same. */
static const char BASE[] = "inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, 1\n701, LODhut, 0, 1, 2, 3, 0, 0, 0, 1, -1\n"
                           "702, wall, 0, 4, 5, 6, 0, 0, 0.6, 0.8, 4\n702, wall, 0, 7, 8, 9, 0.03, 0, 0, 1, 4\n"
                           "703, LODwall, 0, 4, 5, 6, 0, 0, 0, 1, -1\nend\n";

/* The JSON ends at the first NUL, and the binary chunk follows. */
static struct span packed_glb(struct heap *heap, struct span sample)
{
    const char *end = memchr(sample.start, '\0', sample.length);
    const struct span json = span_between(sample.start, end ? end : span_end(sample));
    const struct span binary = span_between(end ? end + 1 : span_end(sample), span_end(sample));
    struct buffer out = {heap};

    buffer_add_text(&out, "glTF");
    put_u32(&out, 2);
    put_u32(&out, (uint32_t)(28 + json.length + binary.length));
    put_u32(&out, (uint32_t)json.length);
    buffer_add_text(&out, "JSON");
    put_span(&out, json);
    put_u32(&out, (uint32_t)binary.length);
    buffer_add(&out, "BIN", 4);
    put_span(&out, binary);
    return buffer_span(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct heap heap = {0};
    struct span bytes = {(const char *)data, size};

    if (size == 0)
        return 0;
    if (data[0] == '{')
        bytes = packed_glb(&heap, bytes);
    try_document(
        &(struct sample){"a.glb", "sa", NULL, bytes.start, bytes.length, scratch_file("a.ipl", BASE, strlen(BASE))});
    heap_destroy(&heap);
    return 0;
}
