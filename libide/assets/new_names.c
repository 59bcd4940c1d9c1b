#include "assets/new_names.h"

#include "dialects/games.h"
#include "support/paths.h"
#include "support/unicode.h"

bool name_suits_archive(const char *name)
{
    return strlen(name) <= IMG_MAX_STEM && !strpbrk(name, "./") && !path_windows_complaint(name) &&
           is_ascii(span_of(name));
}

const char *name_stem(struct heap *heap, struct span name, size_t room, unsigned attempt)
{
    const char *number = attempt > 0 ? arena_format(heap, "_%u", attempt + 1) : "";
    char *stem =
        arena_copy(heap, name.start, name.length + strlen(number) < room ? name.length : room - strlen(number));

    for (char *at = stem; *at; at++)
        if (!is_digit(*at) && !is_letter(*at))
            *at = '_';
    return arena_format(heap, "%s%s", stem, number);
}
