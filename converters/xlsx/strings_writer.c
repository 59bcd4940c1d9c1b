/* Text in a workbook, and the list of the strings that its sheets share. */
#include "xlsx/workbook.h"

#include "support/numbers.h"
#include "support/unicode.h"

/* A workbook spells the characters that XML lacks as _x0001_, so such a spelling in a name needs an escape too. */
static bool looks_like_escape(const char *at, const char *end)
{
    size_t digits = 0;

    if (end - at < 2 || at[0] != '_' || lower(at[1]) != 'x')
        return false;
    for (at += 2; at < end && digits < 4 && *at && strchr("0123456789abcdef", lower(*at)); at++)
        digits++;
    return digits == 4 && at < end && (*at == '_' || (unsigned char)*at < ' ');
}

static bool is_plain(unsigned char byte)
{
    static const bool IS_SPECIAL['~' + 1] = {['_'] = true, ['&'] = true, ['<'] = true, ['>'] = true};

    return byte >= ' ' && byte <= '~' && !IS_SPECIAL[byte];
}

static void add_special_character(struct buffer *out, const char **at, const char *end)
{
    const char *start = *at;
    const uint32_t character = utf8_next(at, end);

    /* Some libraries for scripts leave the workbook's own escapes as they are. */
    if (character == '\t')
        buffer_add_text(out, "&#9;");
    else if (xml_holds(character) && !looks_like_escape(start, end))
        xml_add_text(out, span_between(start, *at));
    else
        buffer_format(out, "_x%04X_", (unsigned)character);
}

void strings_add_element(struct buffer *out, struct span text)
{
    const char *end = span_end(text);
    size_t apostrophes = 0;

    while (apostrophes < text.length && text.start[apostrophes] == '\'')
        apostrophes++;
    buffer_add_text(out, span_trim(text).length < text.length ? "<t xml:space=\"preserve\">" : "<t>");
    /* An empty cell would mean that the field is absent. */
    if (apostrophes == text.length)
        buffer_add_char(out, '\'');
    for (const char *at = text.start; at < end;) {
        const char *start = at;
        while (at < end && is_plain((unsigned char)*at))
            at++;
        buffer_add(out, start, (size_t)(at - start));
        if (at < end)
            add_special_character(out, &at, end);
    }
    buffer_add_text(out, "</t>");
}

size_t strings_number(struct heap *heap, struct shared_strings *strings, const char *text)
{
    const size_t *known = hash_get(&strings->numbers, text);

    if (known)
        return *known;
    size_t *number = arena_take(heap, sizeof *number);
    *number = strings->texts.count;
    LIST_PUSH(heap, strings->texts, arena_string(heap, text));
    *hash_slot(heap, &strings->numbers, strings->texts.items[*number]) = number;
    return *number;
}

void strings_write(const struct shared_strings *strings, struct buffer *out)
{
    buffer_format(out, XML_DECLARATION "<sst " MAIN_NAMESPACE " uniqueCount=\"%zu\">", strings->texts.count);
    FOR_EACH (const char *, text, strings->texts) {
        buffer_add_text(out, "<si>");
        strings_add_element(out, span_of(text));
        buffer_add_text(out, "</si>");
    }
    buffer_add_text(out, "</sst>");
}
