/* Pawn as text. */
#ifndef IDE_CODE_H
#define IDE_CODE_H

#include "server/server_text.h"

enum { MOST_ARGUMENTS = 20 };

/* A name with arguments in parentheses. */
struct call {
    struct span name;
    struct span arguments[MOST_ARGUMENTS];
    size_t count;    /* which may be more than it keeps */
    const char *end; /* after the closing parenthesis, or where the search for that stopped */
};

/*
 * A copy as long as the text and with the same lines, in which comments, the insides of strings and `#if 0` blocks are
 * blank. It ends with a NUL. NULL, after an error, if a comment or a brace is never closed.
 */
const char *pawn_bare_code(struct map *map, const char *name, struct span text);

/* `name` lies in bare code, before a parenthesis. False if that is never closed. */
bool split_call(struct span name, struct call *call);

/* A number as it is written, which a list of one, such as {5}, stands for too. */
bool parse_pawn_number(struct span text, bool must_be_whole, double *number);

/* Pawn takes a number without a point for an integer, whose bits mean something else, and has no e+. */
void add_pawn_real(struct buffer *out, double value);

/* The variable in "car[2] = ", which ends at `end`; or nothing. */
struct span assigned_variable(const char *code, const char *end);

static inline bool is_word_character(char byte)
{
    return is_digit(byte) || byte == '_' || byte == '@' || is_letter(byte);
}

static inline struct span word_at(const char *start)
{
    const char *end = start;

    while (is_word_character(*end))
        end++;
    return span_between(start, end);
}

static inline const char *after_blanks(const char *at)
{
    while (*at && (unsigned char)*at <= ' ')
        at++;
    return at;
}

static inline const char *before_blanks(const char *start, const char *at)
{
    while (at > start && (unsigned char)at[-1] <= ' ')
        at--;
    return at;
}

/* The word before `at` and any blanks, which may be empty. */
static inline struct span word_before(const char *start, const char *at)
{
    const char *end = at = before_blanks(start, at);

    while (at > start && is_word_character(at[-1]))
        at--;
    return span_between(at, end);
}

#endif
