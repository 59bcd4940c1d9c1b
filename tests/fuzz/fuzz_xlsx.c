/*
 * The import of a workbook. A change within a zip file mostly just breaks its checksum, so an input that is no zip file
 * is packed into one: it is a run of names and contents, each ending in a NUL.
 */
#include "harness.h"

#include "xlsx/zip_writer.h"

static void pack_and_try(struct sample sample)
{
    struct heap heap = {0};
    struct log log = {&heap};
    struct map map = {&heap, &log};
    struct zip_writer zip;
    const char *at = arena_copy(&heap, sample.data, sample.size);
    const char *end = at + sample.size;

    zip_create(&zip, &map);
    while (at + strlen(at) < end) {
        struct buffer *out = zip_begin(&zip, at);
        at += strlen(at) + 1;
        buffer_add_text(out, at);
        at += strlen(at);
        at += at < end;
    }
    const struct span bytes = zip_finish(&zip);
    sample.data = bytes.start;
    sample.size = bytes.length;
    try_document(&sample);
    heap_destroy(&heap);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sample sample;

    if (!sample_of(&sample, "a.xlsx", data, size))
        return 0;
    if (span_starts((struct span){sample.data, sample.size}, "PK"))
        try_document(&sample);
    else
        pack_and_try(sample);
    return 0;
}
