#include "mta/markup.h"

/* Gives the end of what it blanked, which is the end of the text if `closer` is missing. expat then refuses that. */
static char *blank_up_to(char *start, const char *closer)
{
    char *end = strstr(start, closer);

    if (!end)
        return start + strlen(start);
    for (end += strlen(closer); start < end; start++)
        *start = (char)(*start == '\r' || *start == '\n' ? *start : ' ');
    return end;
}

static bool starts_entity(const char *ampersand)
{
    const char *at = ampersand + 1;

    while (*at == '#' || is_digit(*at) || is_letter(*at))
        at++;
    return *at == ';' && at > ampersand + 1;
}

/* MTA forgives more than XML does: comments such as <!------>, a declaration after an empty line, and a bare & in a
 * label. */
struct span mta_mend(struct heap *heap, struct span text)
{
    char *copy = arena_copy(heap, text.start, text.length);

    for (char *at = strpbrk(copy, "<&"); at; at = strpbrk(at, "<&")) {
        if (strncmp(at, "<!--", strlen("<!--")) == 0)
            at = blank_up_to(at, "-->");
        else if (strncmp(at, "<?", strlen("<?")) == 0)
            at = blank_up_to(at, "?>");
        else if (*at == '&' && !starts_entity(at))
            *at = '+';
        else
            at++;
    }
    return (struct span){copy, text.length};
}

struct span attribute_text(const char **attributes, const char *name)
{
    const char *text = xml_attribute(attributes, name);

    return span_trim(span_of(text ? text : ""));
}

struct span attribute_in_tag(struct span tag, const char *name)
{
    const char *end = span_end(tag);

    for (const char *at = tag.start; (at = memchr(at, '=', (size_t)(end - at))) != NULL;) {
        const char *name_end = span_end(span_trim(span_between(tag.start, at)));
        const char *name_start = name_end;
        while ((unsigned char)name_start[-1] > ' ' && name_start[-1] != ':')
            name_start--;
        const char *quote = at + strcspn(at, "\"'");
        at = strchr(quote + 1, *quote);
        if (span_is(span_between(name_start, name_end), name))
            return span_between(quote + 1, at);
    }
    return (struct span){NULL, 0};
}

static void start_attribute(struct buffer *out, const char *name)
{
    buffer_add_char(out, ' ');
    buffer_add_text(out, name);
    buffer_add_text(out, "=\"");
}

void add_number_attribute(struct buffer *out, const char *name, double value)
{
    start_attribute(out, name);
    buffer_add_real(out, value + 0.0);
    buffer_add_char(out, '"');
}

void add_text_attribute(struct buffer *out, const char *name, const char *text)
{
    start_attribute(out, name);
    xml_add_text(out, span_of(text));
    buffer_add_char(out, '"');
}
