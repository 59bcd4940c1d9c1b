#include "text/lexer.h"

static size_t comment_mark_length(struct span text, enum kind kind)
{
    if (text.length > 0 && (text.start[0] == '#' || (text.start[0] == ';' && kind == KIND_OBJECT_DAT)))
        return 1;
    return span_starts(text, "//") ? 2 : 0;
}

struct span comment_text(struct span comment, enum kind kind)
{
    return span_between(comment.start + comment_mark_length(comment, kind), span_end(comment));
}

/* In 1.#QNAN, the # is part of what an exporter printed for a number that was none. */
static bool is_broken_number(const char *token, const char *at, const char *end)
{
    return at - token >= 2 && at[-1] == '.' && is_digit(at[-2]) && at + 1 < end && strchr("QIS", at[1]);
}

static bool starts_comment(const char *token, const char *at, const char *end, enum kind kind, bool hash_in_name)
{
    if (*at == '#' && at > token && (hash_in_name || is_broken_number(token, at, end)))
        return false;
    return comment_mark_length(span_between(at, end), kind) > 0;
}

static inline bool is_plain(char byte)
{
    /* A bit for each byte below 64 that may end a token. */
    const uint64_t special =
        ((UINT64_C(1) << 33) - 1) | UINT64_C(1) << ',' | UINT64_C(1) << '#' | UINT64_C(1) << '/' | UINT64_C(1) << ';';

    return (unsigned char)byte >= 64 || !(special >> byte & 1);
}

void lex(struct span line, enum kind kind, bool hash_in_name, struct tokens *tokens)
{
    const char *at = line.start;
    const char *end = span_end(line);
    size_t count = 0;

    tokens->end = at;
    for (;;) {
        while (at < end && is_separator(*at))
            at++;
        const char *start = at;
        for (;; at++) {
            while (at < end && is_plain(*at))
                at++;
            if (at == end || is_separator(*at) || starts_comment(start, at, end, kind, hash_in_name))
                break;
        }
        if (at == start)
            break;
        if (count < MAX_TOKENS)
            tokens->items[count] = span_between(start, at);
        count++;
        tokens->end = at;
    }
    tokens->count = count;
    tokens->comment = span_between(at, end);
    tokens->line = line;
}

void lex_record(const struct ide_record *record, struct tokens *tokens)
{
    lex(file_line_text(record->origin, record->line), record->origin->kind, record->hash_in_name, tokens);
}

struct span token_of_field(const struct tokens *tokens, const struct layout *layout, enum field_id field)
{
    size_t seen = 0;

    for (size_t i = 0; i < layout->count; i++) {
        seen += column_has_token(layout->columns[i]);
        if (column_field(layout->columns[i]) == field && seen > 0 && seen <= tokens->count &&
            !(layout->columns[i] & COLUMN_IMPLIED))
            return tokens->items[seen - 1];
    }
    return (struct span){NULL, 0};
}

bool next_token(struct span *text, struct span *token)
{
    const char *at = text->start;
    const char *end = span_end(*text);

    while (at < end && is_separator(*at))
        at++;
    const char *start = at;
    while (at < end && !is_separator(*at))
        at++;
    *token = span_between(start, at);
    *text = span_between(at, end);
    return token->length > 0;
}
