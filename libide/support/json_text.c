#include "support/json_text.h"

#include "support/numbers.h"
#include "support/unicode.h"

static bool is_plain(char byte)
{
    return ((signed char)byte > '"' && byte != '\\') || byte == ' ' || byte == '!';
}

static void add_special(struct buffer *out, uint32_t character)
{
    static const char ESCAPED[] = "\"\\\n\r\t";
    const char *known = character > 0 && character < 0x80 ? strchr(ESCAPED, (int)character) : NULL;

    if (known) {
        buffer_add_char(out, '\\');
        buffer_add_char(out, "\"\\nrt"[known - ESCAPED]);
    } else if (character < ' ' || character == 0xFEFF) {
        buffer_add_text(out, character < 0x10 ? "\\u000" : character < ' ' ? "\\u00" : "\\u");
        buffer_commit(out, print_hex(buffer_reserve(out, NUMBER_SIZE), character));
    } else {
        utf8_add(out, character);
    }
}

/* Tests eight bytes at once. Subtracting sets a byte's top bit where it was smaller. */
static inline bool are_plain(const char *at)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t word = 0;

    memcpy(&word, at, sizeof word);
    return ((word | (word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones)) &
            ones * 0x80) == 0;
}

void json_add_escaped(struct buffer *out, struct span text)
{
    const char *end = span_end(text);

    for (const char *at = text.start; at < end;) {
        char *copy = buffer_reserve(out, (size_t)(end - at));
        for (; end - at >= 8 && are_plain(at); at += 8, copy += 8)
            memcpy(copy, at, 8);
        while (at < end && is_plain(*at))
            *copy++ = *at++;
        buffer_commit(out, copy);
        if (at < end)
            add_special(out, utf8_next(&at, end));
    }
}

void json_add_string(struct buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    json_add_escaped(out, span_of(text));
    buffer_add_char(out, '"');
}
