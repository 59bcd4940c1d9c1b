#include "server/source_text.h"

#include <stdlib.h>

struct source_text source_text_of(struct heap *heap, struct span bytes)
{
    struct source_text source = {.whole = bytes, .encoding = encoding_of(bytes), .raw_mark = {bytes.start, 0}};
    struct buffer decoded = {heap};

    if (source.encoding == ENCODING_LATIN1) {
        source.whole = without_bom(bytes);
        source.raw_mark = span_between(bytes.start, source.whole.start);
    }
    source.is_damaged = source.encoding != ENCODING_UTF8 && !decode_text(&decoded, source.whole, source.encoding);
    if (source.encoding != ENCODING_UTF8 && !source.is_damaged)
        source.whole = (struct span){buffer_text(&decoded), decoded.size};
    source.text = without_bom(source.whole);
    while (source.text.length > 0 && strchr("\x1A", span_end(source.text)[-1]))
        source.text.length--;
    return source;
}

struct span with_own_lines(struct span text, struct span part)
{
    const char *start = part.start;
    const char *end = span_end(part);

    while (start > text.start && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    while (end < span_end(text) && (*end == ' ' || *end == '\t'))
        end++;
    if ((start > text.start && !ends_line(start - 1)) || end == span_end(text) || (*end != '\r' && *end != '\n'))
        return part;
    return span_between(start, end + (ends_line(end) ? 1 : 2));
}

static int compare_changes(const void *first, const void *second)
{
    const struct text_change *a = first;
    const struct text_change *b = second;

    if (a->old.start != b->old.start)
        return a->old.start < b->old.start ? -1 : 1;
    if (a->old.length != b->old.length)
        return a->old.length < b->old.length ? -1 : 1;
    return strcmp(a->text, b->text);
}

void source_text_write(struct buffer *out, const struct source_text *source, change_list *changes)
{
    const char *done = source->whole.start;

    if (changes->count > 1)
        qsort(changes->items, changes->count, sizeof *changes->items, compare_changes);
    buffer_add(out, source->raw_mark.start, source->raw_mark.length);
    FOR_EACH_ITEM (const struct text_change *, change, *changes) {
        if (change->old.start < done)
            continue;
        encode_text(out, span_between(done, change->old.start), source->encoding);
        encode_text(out, span_of(change->text), source->encoding);
        done = span_end(change->old);
    }
    encode_text(out, span_between(done, span_end(source->whole)), source->encoding);
}
