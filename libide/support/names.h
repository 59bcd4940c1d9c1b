/* Names. Letter case means ASCII's, whatever the locale. */
#ifndef IDE_NAMES_H
#define IDE_NAMES_H

#include "support/heap.h"

/* Bytes inside a larger text. */
struct span {
    const char *start;
    size_t length;
};

/* The two arguments of a "%.*s", cut to a length that suits a message. */
#define SPAN_SHOWN(span) (int)((span).length < 60 ? (span).length : 60), (span).start

static inline char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter);
}

static inline char upper(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - ('a' - 'A') : letter);
}

static inline bool is_letter(char byte)
{
    return lower(byte) >= 'a' && lower(byte) <= 'z';
}

static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline const char *span_end(struct span span)
{
    return span.start + span.length;
}

static inline struct span span_between(const char *start, const char *end)
{
    return (struct span){start, (size_t)(end - start)};
}

struct span span_of(const char *text);
struct span span_trim(struct span span);
bool span_is(struct span span, const char *text);
bool span_starts(struct span span, const char *prefix);

/* Takes the next item off a list that any of `separators` divides. False when there is none. */
bool span_next(struct span *list, const char *separators, struct span *item);

/* These ignore letter case. */
bool span_is_name(struct span span, const char *name);
bool same_name(const char *a, const char *b);
bool name_starts(const char *name, const char *prefix);
bool name_ends(const char *name, const char *suffix);
bool name_in(const char *name, const char *spaced_words);

/* Ignores case, and puts stream2 before stream10. */
int compare_names(const char *a, const char *b);

/* Finds the candidate that a mistyped word most likely stands for. */
struct suggestion {
    const char *typed;
    const char *best;
    size_t distance;
};

void suggest(struct suggestion *suggestion, const char *candidate);

/* "; did you mean X?", or nothing when no candidate was near. */
const char *suggestion_text(struct heap *heap, const struct suggestion *suggestion);

#endif
