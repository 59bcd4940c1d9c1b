/* Names with wildcards. */
#ifndef IDE_PATTERNS_H
#define IDE_PATTERNS_H

#include <stdbool.h>

/* In `pattern`, * stands for any text and ? for one byte. Letter case is ignored. */
bool pattern_matches(const char *name, const char *pattern);

#endif
