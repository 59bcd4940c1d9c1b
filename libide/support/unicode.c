#include "support/unicode.h"

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_END = 0xE000, FIRST_PAIRED = 0x10000 };

const char *const ENCODING_NAMES[ENCODING_COUNT] = {"utf-8", "latin-1", "utf-16le", "utf-16be"};

bool is_ascii(struct span text)
{
    uint64_t seen = 0;
    size_t at = 0;

    for (uint64_t words[4]; at + sizeof words <= text.length; at += sizeof words) {
        memcpy(words, text.start + at, sizeof words);
        seen |= words[0] | words[1] | words[2] | words[3];
    }
    for (; at < text.length; at++)
        seen |= (unsigned char)text.start[at];
    return (seen & UINT64_C(0x8080808080808080)) == 0;
}

bool is_utf8(struct span text)
{
    if (is_ascii(text))
        return true;
    for (const char *at = text.start; at < span_end(text);) {
        const char *start = at;
        if (utf8_next(&at, span_end(text)) >= 0x80 && at == start + 1)
            return false;
    }
    return true;
}

struct span without_bom(struct span text)
{
    return span_starts(text, UTF8_BOM) ? span_between(text.start + strlen(UTF8_BOM), span_end(text)) : text;
}

struct span without_spaces(struct span text)
{
    static const char *const SPACES[] = {"\xC2\xA0",     "\xE2\x80\x87", "\xE2\x80\x89", "\xE2\x80\x8B",
                                         "\xE2\x80\xAF", "\xE3\x80\x80", UTF8_BOM};

    text = span_trim(text);
    for (size_t i = 0; i < COUNT_OF(SPACES) && text.length > 0 && (text.start[0] | span_end(text)[-1]) & 0x80;) {
        const size_t length = strlen(SPACES[i]);
        const bool is_first = span_starts(text, SPACES[i]);
        if (is_first || (text.length >= length && memcmp(span_end(text) - length, SPACES[i], length) == 0)) {
            text = span_trim((struct span){text.start + (is_first ? length : 0), text.length - length});
            i = 0;
        } else {
            i++;
        }
    }
    return text;
}

enum encoding encoding_of(struct span bytes)
{
    if (span_starts(bytes, "\xFF\xFE"))
        return ENCODING_UTF16LE;
    if (span_starts(bytes, "\xFE\xFF"))
        return ENCODING_UTF16BE;
    return is_utf8(bytes) ? ENCODING_UTF8 : ENCODING_LATIN1;
}

uint32_t utf8_next(const char **at, const char *end)
{
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, FIRST_PAIRED};
    const uint32_t first = (unsigned char)*(*at)++;
    const size_t more = (size_t)(first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);

    if (more == 0 || first > 0xF4 || (size_t)(end - *at) < more)
        return first;
    uint32_t character = first & (0x3FU >> more);
    for (size_t i = 0; i < more; i++) {
        const uint32_t byte = (unsigned char)(*at)[i];
        if (!utf8_continues((char)byte))
            return first;
        character = character << 6 | (byte & 0x3F);
    }
    if (character < SMALLEST[more] || character > 0x10FFFF ||
        (character >= HIGH_SURROGATE && character < SURROGATE_END))
        return first;
    *at += more;
    return character;
}

size_t utf8_store(char out[UTF8_LONGEST], uint32_t character)
{
    static const uint32_t LEAD[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t more = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= FIRST_PAIRED);

    out[0] = (char)(LEAD[more] | character >> (6 * more));
    for (size_t i = 1; i <= more; i++)
        out[i] = (char)(0x80 | (character >> (6 * (more - i)) & 0x3F));
    return more + 1;
}

void utf8_add(struct buffer *out, uint32_t character)
{
    char *at = buffer_reserve(out, UTF8_LONGEST);

    buffer_commit(out, at + utf8_store(at, character));
}

static uint32_t utf16_unit(const char *at, enum encoding encoding)
{
    const bool big = encoding == ENCODING_UTF16BE;

    return (uint32_t)(unsigned char)at[!big] << 8 | (unsigned char)at[big];
}

static bool decode_utf16(struct buffer *out, struct span bytes, enum encoding encoding)
{
    if (bytes.length % 2 != 0)
        return false;
    for (const char *at = bytes.start; at < span_end(bytes); at += 2) {
        uint32_t character = utf16_unit(at, encoding);
        if (character >= HIGH_SURROGATE && character < SURROGATE_END) {
            at += 2;
            const uint32_t low = at < span_end(bytes) ? utf16_unit(at, encoding) : 0;
            if (character >= LOW_SURROGATE || low < LOW_SURROGATE || low >= SURROGATE_END)
                return false;
            character = FIRST_PAIRED + ((character - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
        }
        utf8_add(out, character);
    }
    return true;
}

bool decode_text(struct buffer *out, struct span bytes, enum encoding encoding)
{
    if (encoding == ENCODING_UTF8)
        buffer_add(out, bytes.start, bytes.length);
    else if (encoding == ENCODING_LATIN1)
        for (size_t i = 0; i < bytes.length; i++)
            utf8_add(out, (unsigned char)bytes.start[i]);
    else
        return decode_utf16(out, bytes, encoding);
    return true;
}

static void add_utf16_unit(struct buffer *out, uint32_t unit, enum encoding encoding)
{
    const bool big = encoding == ENCODING_UTF16BE;

    buffer_add_char(out, (char)(big ? unit >> 8 : unit));
    buffer_add_char(out, (char)(big ? unit : unit >> 8));
}

bool encode_text(struct buffer *out, struct span text, enum encoding encoding)
{
    bool is_whole = true;

    if (encoding == ENCODING_UTF8) {
        buffer_add(out, text.start, text.length);
        return true;
    }
    for (const char *at = text.start; at < span_end(text);) {
        const uint32_t character = utf8_next(&at, span_end(text));
        if (encoding == ENCODING_LATIN1 && character > 0xFF) {
            utf8_add(out, character);
            is_whole = false;
        } else if (encoding == ENCODING_LATIN1) {
            buffer_add_char(out, (char)character);
        } else if (character >= FIRST_PAIRED) {
            add_utf16_unit(out, HIGH_SURROGATE + ((character - FIRST_PAIRED) >> 10), encoding);
            add_utf16_unit(out, LOW_SURROGATE + (character & 0x3FF), encoding);
        } else {
            add_utf16_unit(out, character, encoding);
        }
    }
    return is_whole;
}

bool steers_terminal(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void add_printable(struct buffer *out, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        const uint32_t character = utf8_next(&text, end);
        utf8_add(out, steers_terminal(character) ? '?' : character);
    }
}
