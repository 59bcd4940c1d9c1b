#include "support/patterns.h"

#include "support/names.h"

#include <string.h>

bool pattern_matches(const char *name, const char *pattern)
{
    const char *star = NULL;
    const char *retry = NULL;

    while (*name) {
        if (*pattern == '*') {
            star = ++pattern;
            retry = name;
        } else if (*pattern == '?' || lower(*pattern) == lower(*name)) {
            pattern++;
            name++;
        } else if (star) {
            pattern = star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}
