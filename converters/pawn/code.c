/* Takes out of Pawn what is not code that runs. */
#include "pawn/pawn.h"

struct stripper {
    char *at;
    uint32_t line;
    size_t dead_depth; /* of the #if blocks that are open, from the first `#if 0` on */
    size_t open_braces;
    uint32_t block_line; /* of the outermost open brace */
    bool has_branches;   /* both may open one block, so braces need not pair */
};

/* Blanks one character, and steps over it. */
static void blank(struct stripper *stripper)
{
    stripper->line += ends_line(stripper->at);
    if (*stripper->at != '\r' && *stripper->at != '\n')
        *stripper->at = ' ';
    stripper->at++;
}

static bool blank_comment(struct stripper *stripper)
{
    const char *end = strstr(stripper->at + 2, "*/");

    while (end && stripper->at < end + 2)
        blank(stripper);
    return end != NULL;
}

/* An apostrophe in the prose around pasted code is no character constant. */
static bool opens_quote(const char *at)
{
    return at[0] == '"' || (at[0] == '\'' && at[1] && (at[1] == '\\' || at[2] == '\''));
}

/* A quote that is never closed ends with its line. */
static void blank_quoted(struct stripper *stripper)
{
    const char quote = *stripper->at++;

    while (*stripper->at && *stripper->at != quote && !ends_line(stripper->at)) {
        const bool is_escape = *stripper->at == '\\' && stripper->at[1];
        blank(stripper);
        if (is_escape && stripper->at[0] == '\r' && stripper->at[1] == '\n')
            blank(stripper);
        if (is_escape)
            blank(stripper);
    }
    stripper->at += *stripper->at == quote;
}

static struct span next_word(const char **at)
{
    *at += strspn(*at, " \t");
    const char *start = *at;
    while (is_word_character(**at))
        ++*at;
    return span_between(start, *at);
}

/* Other conditions depend on the rest of a server's code, so both of their branches are read. */
static void follow_directive(struct stripper *stripper)
{
    const char *at = stripper->at + 1;
    const struct span directive = next_word(&at);
    const struct span condition = next_word(&at);
    const bool is_never =
        (span_is(condition, "0") || span_is(condition, "false")) && strchr("\r\n/", at[strspn(at, " \t")]);
    const bool is_branch = span_starts(directive, "else");

    stripper->has_branches |= is_branch;
    if (span_is(directive, "if") && (stripper->dead_depth > 0 || is_never))
        stripper->dead_depth++;
    else if (stripper->dead_depth > 0 && (span_is(directive, "endif") || (is_branch && stripper->dead_depth == 1)))
        stripper->dead_depth--;
    blank(stripper);
}

static void step(struct stripper *stripper)
{
    if (*stripper->at == '{' && stripper->open_braces++ == 0)
        stripper->block_line = stripper->line;
    if (*stripper->at == '}' && stripper->open_braces > 0)
        stripper->open_braces--;
    stripper->line += ends_line(stripper->at++);
}

const char *pawn_bare_code(struct map *map, const char *name, struct span text)
{
    char *code = arena_copy(map->heap, text.start, text.length);
    struct stripper stripper = {code, 1};

    while (*stripper.at) {
        const char *at = stripper.at;
        if (at[0] == '/' && at[1] == '/') {
            while (*stripper.at && !ends_line(stripper.at))
                blank(&stripper);
        } else if (at[0] == '/' && at[1] == '*') {
            if (blank_comment(&stripper))
                continue;
            report(map, C_BAD_PAWN, place_at(name, stripper.line),
                   "this comment is never closed; the file may be cut short");
            return NULL;
        } else if (*at == '#') {
            follow_directive(&stripper);
        } else if (stripper.dead_depth > 0) {
            blank(&stripper);
        } else {
            (opens_quote(at) ? blank_quoted : step)(&stripper);
        }
    }
    if (stripper.open_braces == 0 || stripper.has_branches)
        return code;
    report(map, C_BAD_PAWN, place_at(name, stripper.line - (text.length > 0 && ends_line(stripper.at - 1))),
           "the file ends within the block that starts at line %u; it has been cut short, or lacks a }",
           (unsigned)stripper.block_line);
    return NULL;
}
