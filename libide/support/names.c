#include "support/names.h"

#include <string.h>

enum { LONGEST_SUGGESTION = 48 };

struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

struct span span_trim(struct span span)
{
    while (span.length > 0 && (unsigned char)span.start[0] <= ' ')
        span = (struct span){span.start + 1, span.length - 1};
    while (span.length > 0 && (unsigned char)span.start[span.length - 1] <= ' ')
        span.length--;
    return span;
}

bool span_is(struct span span, const char *text)
{
    return span.length == strlen(text) && span_starts(span, text);
}

bool span_starts(struct span span, const char *prefix)
{
    const size_t length = strlen(prefix);

    return span.length >= length && (length == 0 || memcmp(span.start, prefix, length) == 0);
}

bool span_next(struct span *list, const char *separators, struct span *item)
{
    const char *at = list->start;
    const char *end = span_end(*list);

    while (at < end && strchr(separators, *at))
        at++;
    const char *start = at;
    while (at < end && !strchr(separators, *at))
        at++;
    *item = span_between(start, at);
    *list = span_between(at, end);
    return item->length > 0;
}

bool span_is_name(struct span span, const char *name)
{
    for (size_t i = 0; i < span.length; i++)
        if (name[i] == '\0' || lower(span.start[i]) != lower(name[i]))
            return false;
    return name[span.length] == '\0';
}

bool same_name(const char *a, const char *b)
{
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return *a == *b;
}

bool name_starts(const char *name, const char *prefix)
{
    for (; *prefix; prefix++)
        if (lower(*name++) != lower(*prefix))
            return false;
    return true;
}

bool name_ends(const char *name, const char *suffix)
{
    const size_t length = strlen(name);

    return length >= strlen(suffix) && same_name(name + length - strlen(suffix), suffix);
}

bool name_in(const char *name, const char *spaced_words)
{
    for (const char *word = spaced_words; *word; word += *word == ' ') {
        const char *at = name;
        for (; *at && *at != ' ' && lower(*at) == lower(*word); at++)
            word++;
        if (at > name && *at == '\0' && (*word == ' ' || *word == '\0'))
            return true;
        while (*word && *word != ' ')
            word++;
    }
    return false;
}

int compare_names(const char *a, const char *b)
{
    for (; *a || *b; a++, b++) {
        if (is_digit(*a) && is_digit(*b)) {
            const size_t a_digits = strspn(a, "0123456789");
            const size_t b_digits = strspn(b, "0123456789");
            if (a_digits != b_digits)
                return a_digits < b_digits ? -1 : 1;
        }
        if (lower(*a) != lower(*b))
            return (unsigned char)lower(*a) - (unsigned char)lower(*b);
    }
    return 0;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Edits between two words, where swapping neighbours counts as one. */
static size_t edit_distance(struct span a, struct span b)
{
    size_t cost[LONGEST_SUGGESTION + 1][LONGEST_SUGGESTION + 1];

    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t replace = cost[i - 1][j - 1] + (lower(a.start[i - 1]) != lower(b.start[j - 1]));
            cost[i][j] = least(replace, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lower(a.start[i - 1]) == lower(b.start[j - 2]) &&
                lower(a.start[i - 2]) == lower(b.start[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.length][b.length];
}

void suggest(struct suggestion *suggestion, const char *candidate)
{
    const struct span typed = span_of(suggestion->typed);
    const struct span known = span_of(candidate);

    if (typed.length > LONGEST_SUGGESTION || known.length > LONGEST_SUGGESTION)
        return;
    const size_t distance = edit_distance(typed, known);
    const bool is_near = distance <= 1 + typed.length / 4 || (typed.length >= 3 && name_starts(candidate, typed.start));
    if (is_near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggestion_text(struct heap *heap, const struct suggestion *suggestion)
{
    return suggestion->best ? arena_format(heap, "; did you mean %s?", suggestion->best) : "";
}
