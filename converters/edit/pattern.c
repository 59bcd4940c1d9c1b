#include "edit/edit.h"

static const char *next_character(const char *text)
{
    do
        text++;
    while ((*text & 0xC0) == 0x80);
    return text;
}

/* Only the last * ever needs to take more, so no pattern costs more than its length times the name's. */
bool name_matches(const char *name, const char *pattern)
{
    const char *after_star = NULL;
    const char *star_end = NULL;

    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            star_end = name;
        } else if (*pattern == '?' || lower(*pattern) == lower(*name)) {
            name = *pattern++ == '?' ? next_character(name) : name + 1;
        } else if (after_star) {
            pattern = after_star;
            name = star_end = next_character(star_end);
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}
