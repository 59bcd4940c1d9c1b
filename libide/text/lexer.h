/* Splits a line into tokens. A run of commas, spaces and control bytes is one separator, as in the games. */
#ifndef IDE_LEXER_H
#define IDE_LEXER_H

#include "map/map.h"

enum { MAX_TOKENS = MAX_COLUMNS + 2 };

struct tokens {
    struct span items[MAX_TOKENS];
    size_t count;        /* may exceed MAX_TOKENS; the rest lie before `end` */
    const char *end;     /* of the last token */
    struct span comment; /* from its mark to the end of the line; empty if there is none */
    struct span line;
};

static inline bool is_separator(char byte)
{
    return (unsigned char)byte <= ' ' || byte == ',';
}

/* A comment without its mark. */
struct span comment_text(struct span comment, enum kind kind);

void lex(struct span line, enum kind kind, bool hash_in_name, struct tokens *tokens);

/* Lexes the source line of a record that has a spelling. */
void lex_record(const struct ide_record *record, struct tokens *tokens);

/* The token that holds the field in a line of that layout; empty if none does. */
struct span token_of_field(const struct tokens *tokens, const struct layout *layout, enum field_id field);

/* Takes the next token off text that has no comment. False when there is none. */
bool next_token(struct span *text, struct span *token);

#endif
