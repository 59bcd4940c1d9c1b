/* The `files` array of a document: each file's path and form, and its source. */
#include "records/export.h"

#include "load/media.h"
#include "support/json_text.h"
#include "support/numbers.h"

enum { HEX_LINE_BYTES = 48 };

static void add_unparsed(const struct export *export, const struct file *file, bool beside_records, struct buffer *out)
{
    const size_t count = file_last_line(file);
    bool *is_listed = heap_zeroed(out->heap, count + 1, sizeof *is_listed);
    const char *separator = "";

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        FOR_EACH (const struct ide_record *, record, file->records[section])
            is_listed[record->line] = !record->layout || (beside_records && !export_wants(export, section));
    for (uint32_t line = 1; line <= count; line++) {
        const enum line_role role = line <= file->lines.count ? file_line_info(file, line)->role : LINE_ROW;
        if (!is_listed[line] && role != LINE_STRAY && role != LINE_UNREAD)
            continue;
        buffer_add_text(out, separator);
        buffer_add_integer(out, line);
        separator = ", ";
    }
    heap_release(out->heap, is_listed);
}

static void add_hex(struct span bytes, struct buffer *out)
{
    for (size_t i = 0; i < bytes.length; i++) {
        if (i % HEX_LINE_BYTES == 0)
            buffer_add_text(out, i ? "\",\n      \"" : "\n      \"");
        buffer_add_char(out, "0123456789abcdef"[(unsigned char)bytes.start[i] >> 4]);
        buffer_add_char(out, "0123456789abcdef"[bytes.start[i] & 15]);
    }
    buffer_add_text(out, bytes.length > 0 ? "\"" : "");
}

static void add_hex_lines(const struct file *file, struct buffer *out)
{
    struct span bytes = file->source;
    const size_t shortest = file->padding ? bytes.length - file->padding + 1 : bytes.length;

    while (bytes.length > shortest && bytes.start[bytes.length - 1] == '\0')
        bytes.length--;
    add_hex(bytes, out);
}

/* `decoded` is scratch space. */
static void add_line(struct span text, enum encoding encoding, bool is_first, struct buffer *decoded,
                     struct buffer *out)
{
    if (encoding == ENCODING_LATIN1) {
        decoded->size = 0;
        decode_text(decoded, text, ENCODING_LATIN1);
        text = (struct span){decoded->data, decoded->size};
    }
    buffer_add_text(out, is_first ? "\n      \"" : ",\n      \"");
    json_add_escaped(out, text);
    buffer_add_char(out, '"');
}

static void add_text_lines(const struct file *file, struct buffer *out)
{
    struct buffer decoded = {out->heap};
    const char *start = file->source.start;

    /* The first line starts with the byte-order mark, even if there is nothing after it. */
    for (uint32_t line = 1; start < span_end(file->source); line++) {
        const struct span text =
            span_between(start, line <= file->lines.count ? span_end(file_line(file, line)) : span_end(file->source));
        start = span_end(text);
        add_line(text, file->encoding, line == 1, &decoded, out);
    }
    buffer_release(&decoded);
}

static void add_entry(const struct export *export, const struct file *file, bool beside_records, struct buffer *out)
{
    const bool is_binary = medium_is_binary(file->medium);

    buffer_add_text(out, "\n    {\"path\": ");
    json_add_string(out, file->path);
    buffer_format(out, ", \"kind\": \"%s\"", KIND_NAMES[file->kind]);
    if (is_binary)
        buffer_format(out, ", \"binary\": true, \"padding\": %u", (unsigned)file->padding);
    if (export->has_source) {
        buffer_format(out, ", \"source\": {\"encoding\": \"%s\", \"unparsed\": [",
                      is_binary ? HEX_ENCODING : ENCODING_NAMES[file->encoding]);
        add_unparsed(export, file, beside_records, out);
        buffer_add_text(out, "], \"lines\": [");
        (is_binary ? add_hex_lines : add_text_lines)(file, out);
        buffer_add_text(out, "\n    ]}");
    } else if (file->encoding == ENCODING_LATIN1) {
        buffer_format(out, ", \"encoding\": \"%s\"", ENCODING_NAMES[file->encoding]);
    }
    buffer_add_char(out, '}');
}

/* It has no records, so its source is there even without the others'. */
static void add_water_entry(const struct world_file *file, struct buffer *out)
{
    const struct span bytes = file->bytes;
    const bool is_text = file->kind == WORLD_WATER_ROWS && !memchr(bytes.start, '\0', bytes.length);
    struct buffer decoded = {out->heap};

    buffer_add_text(out, "\n    {\"path\": ");
    json_add_string(out, file->path);
    buffer_format(out,
                  ", \"kind\": \"" WATER_KIND "\", \"source\": {\"encoding\": \"%s\", \"unparsed\": [], \"lines\": [",
                  is_text ? ENCODING_NAMES[ENCODING_LATIN1] : HEX_ENCODING);
    if (!is_text)
        add_hex(bytes, out);
    for (const char *start = bytes.start, *end = start; is_text && start < span_end(bytes); start = end) {
        while (end < span_end(bytes) && *end++ != '\n')
            continue;
        add_line(span_between(start, end), ENCODING_LATIN1, start == bytes.start, &decoded, out);
    }
    buffer_add_text(out, "\n    ]}}");
    buffer_release(&decoded);
}

void sources_open_document(const struct export *export, struct buffer *out)
{
    buffer_format(out, "{\n  \"format\": \"" FORMAT_NAME "\",\n  \"game\": \"%s\",\n", GAMES[export->map->game].name);
}

void sources_close_document(const struct export *export, bool beside_records, struct buffer *out)
{
    size_t count = export->map->files.count;

    buffer_add_text(out, "  \"files\": [");
    FOR_EACH (const struct file *, file, export->map->files) {
        if (file_at > 0)
            buffer_add_char(out, ',');
        add_entry(export, file, beside_records, out);
    }
    FOR_EACH (const struct world_file *, file, export->world_files) {
        if (!is_water_file(file) || !world_file_is_written(file) || export->section != NO_SECTION)
            continue;
        buffer_add_text(out, count++ > 0 ? "," : "");
        add_water_entry(file, out);
    }
    buffer_add_text(out, "\n  ]\n}\n");
}

void sources_write(struct map *map, const void *subject, struct buffer *out)
{
    const struct export *export = subject;

    (void)map;
    sources_open_document(export, out);
    FOR_EACH (const char *, name, export->stale_tables) {
        buffer_add_text(out, name_at == 0 ? "  \"" STALE_TABLES_KEY "\": [" : ", ");
        json_add_string(out, name);
    }
    if (export->stale_tables.count > 0)
        buffer_add_text(out, "],\n");
    sources_close_document(export, false, out);
}
