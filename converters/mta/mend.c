/* MTA forgives more than XML does, so its files are mended before they are parsed. */
#include "mta/mta.h"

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

/* Comments such as <!------>, a declaration after an empty line, and a bare & in a label. */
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
