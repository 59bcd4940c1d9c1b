#include "world/texts.h"

#include "support/little_endian.h"
#include "support/unicode.h"

#include <zlib.h>

enum {
    CHUNK_HEADER = 8,
    NAME_SIZE = 8, /* of a key, and of a mission's table */
    TABLE_ENTRY = NAME_SIZE + 4,
    HASHED_VERSION = 4,
    LONGEST_TEXT = 255 /* a zone's name is far shorter */
};

/* From its first character to the end of what holds it. */
struct text {
    struct span characters;
    size_t width; /* of each, in bytes */
};

struct gxt_reader {
    struct heap *heap;
    struct texts *texts;
    struct span rest;
    bool has_hashes;
    size_t width;
};

static uint32_t key_hash(struct span key)
{
    uLong sum = 0;

    for (size_t i = 0; i < key.length; i++) {
        const Bytef capital = (Bytef)upper(key.start[i]);
        sum = crc32(sum, &capital, 1);
    }
    return ~(uint32_t)sum;
}

static void add_text(struct heap *heap, struct texts *texts, uint32_t hash, struct text text)
{
    void **slot = hash_slot_number(heap, &texts->by_key, hash);

    if (!*slot)
        *slot = arena_clone(heap, &text, sizeof text);
}

/* False unless a whole chunk of that tag is next. */
static bool take_chunk(struct span *rest, const char *tag, struct span *data)
{
    if (rest->length < CHUNK_HEADER || !span_starts(*rest, tag) ||
        read_u32(rest->start + 4) > rest->length - CHUNK_HEADER)
        return false;
    *data = (struct span){rest->start + CHUNK_HEADER, read_u32(rest->start + 4)};
    *rest = span_between(span_end(*data), span_end(*rest));
    return true;
}

static struct span key_at(const char *at)
{
    const char *end = memchr(at, '\0', NAME_SIZE);

    return span_between(at, end ? end : at + NAME_SIZE);
}

static const char *read_table(struct gxt_reader *reader)
{
    const size_t entry = 4 + (reader->has_hashes ? 4 : NAME_SIZE);
    struct span keys;
    struct span data;

    if (!take_chunk(&reader->rest, "TKEY", &keys) || !take_chunk(&reader->rest, "TDAT", &data))
        return "the text file is cut short, or is no GXT of III, Vice City or San Andreas";
    for (const char *at = keys.start; (size_t)(span_end(keys) - at) >= entry; at += entry) {
        if (read_u32(at) > data.length)
            return "a key of the text file points beyond its texts";
        add_text(reader->heap, reader->texts, reader->has_hashes ? read_u32(at + 4) : key_hash(key_at(at + 4)),
                 (struct text){span_between(data.start + read_u32(at), span_end(data)), reader->width});
    }
    return NULL;
}

/* The first entry is the main table's. Each of the others starts with its name, and follows the one before. */
static const char *read_missions(struct gxt_reader *reader, struct span bytes, struct span entries)
{
    const char *why = NULL;

    for (size_t at = TABLE_ENTRY; at + TABLE_ENTRY <= entries.length && !why; at += TABLE_ENTRY) {
        const uint64_t start = (uint64_t)read_u32(entries.start + at + NAME_SIZE) + NAME_SIZE;
        if (start > bytes.length)
            return "the text file is cut short";
        if (bytes.start + start < reader->rest.start)
            continue;
        reader->rest = span_between(bytes.start + start, span_end(bytes));
        why = read_table(reader);
    }
    return why;
}

struct damage gxt_read(struct heap *heap, struct span bytes, struct texts *texts)
{
    struct gxt_reader reader = {heap, texts, bytes, bytes.length >= 4 && read_u16(bytes.start) == HASHED_VERSION, 2};
    struct span missions = {NULL, 0};

    if (reader.has_hashes) {
        reader.width = read_u16(bytes.start + 2) == 8 ? 1 : 2;
        reader.rest = span_between(bytes.start + 4, span_end(bytes));
    }
    take_chunk(&reader.rest, "TABL", &missions);

    const char *why = read_table(&reader);
    return (struct damage){why ? why : read_missions(&reader, bytes, missions)};
}

/* Up to the first of the bytes in `ends`. */
static struct span until(struct span text, const char *ends)
{
    size_t length = 0;

    while (length < text.length && !strchr(ends, text.start[length]))
        length++;
    return (struct span){text.start, length};
}

struct damage fxt_read(struct heap *heap, struct span bytes, struct texts *texts)
{
    struct span rest = without_bom(bytes);

    if (bytes.length > 0 && memchr(bytes.start, '\0', bytes.length))
        return (struct damage){"the text file is not plain text; if it is UTF-16, save it as ANSI"};
    for (struct span whole; span_next(&rest, "\r\n", &whole);) {
        const struct span line = span_trim(until(whole, "#"));
        const struct span key = until(line, " \t");
        if (key.length > 0 && key.length < line.length)
            add_text(heap, texts, key_hash(key), (struct text){span_between(span_end(key) + 1, span_end(line)), 1});
    }
    return (struct damage){NULL};
}

bool texts_have(const struct texts *texts, const char *key)
{
    return hash_get_number(&texts->by_key, key_hash(span_of(key))) != NULL;
}

const char *texts_find(struct heap *heap, const struct texts *texts, const char *key)
{
    const struct text *text = hash_get_number(&texts->by_key, key_hash(span_of(key)));
    char bytes[LONGEST_TEXT];
    size_t length = 0;

    for (; text && length < LONGEST_TEXT && (length + 1) * text->width <= text->characters.length; length++) {
        const char *at = text->characters.start + length * text->width;
        if (text->width > 1 && at[1] != '\0')
            bytes[length] = '\xFF';
        else if (*at != '\0')
            bytes[length] = *at;
        else
            break;
    }
    return text ? arena_copy(heap, bytes, length) : NULL;
}

bool fxt_holds(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '#';
}

void fxt_write_line(struct buffer *out, const char *key, const char *text)
{
    buffer_format(out, "%s %s\r\n", key, text);
}
