#include "pawn/code.h"

enum { MAX_NESTING = 32, DECIMALS = 6 };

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

bool split_call(struct span name, struct call *call)
{
    const char *at = after_blanks(span_end(name));
    const char *start = at + 1;
    size_t depth = 0;

    call->name = name;
    call->count = 0;
    for (; *at && *at != ';' && depth <= MAX_NESTING; at++) {
        depth += *at == '(' || *at == '[' || *at == '{';
        depth -= *at == ')' || *at == ']' || *at == '}';
        if (depth == 0 || (depth == 1 && *at == ',')) {
            if (call->count < MOST_ARGUMENTS)
                call->arguments[call->count] = span_trim(span_between(start, at));
            call->count++;
            start = at + 1;
        }
        if (depth == 0) {
            call->end = at + 1;
            return true;
        }
    }
    call->end = at;
    return false;
}

bool parse_pawn_number(struct span text, bool must_be_whole, double *number)
{
    uint32_t bits = 0;

    if (text.length > 1 && text.start[0] == '{' && text.start[text.length - 1] == '}')
        text = span_trim((struct span){text.start + 1, text.length - 2});
    if (must_be_whole && parse_bits(text, &bits))
        *number = signed_bits(bits);
    else if (!parse_real(text, number))
        return false;
    return must_be_whole ? *number >= INT32_MIN && *number <= INT32_MAX && is_whole(*number) : fits_float(*number);
}

void add_pawn_real(struct buffer *out, double value)
{
    char digits[NUMBER_SIZE];
    const char *end = print_real(digits, round_to(value, DECIMALS) + 0.0);
    bool has_point = false;

    for (const char *at = digits; at < end; at++) {
        if (*at == 'e' && !has_point)
            buffer_add_text(out, ".0");
        has_point |= *at == '.' || *at == 'e';
        if (*at != '+')
            buffer_add_char(out, *at);
    }
    buffer_add_text(out, has_point ? "" : ".0");
}

struct span assigned_variable(const char *code, const char *end)
{
    const char *equals = before_blanks(code, end);

    if (equals == code || equals[-1] != '=')
        return (struct span){end, 0};
    end = before_blanks(code, equals - 1);
    const char *start = end;
    while (start > code && (is_word_character(start[-1]) || start[-1] == '[' || start[-1] == ']'))
        start--;
    return span_between(start, end);
}
