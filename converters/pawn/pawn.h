/* Maps for SA-MP and open.mp, which are calls in Pawn code. */
#ifndef IDE_PAWN_H
#define IDE_PAWN_H

#include "server/multiplayer.h"

extern const struct format PAWN_FORMAT;

item_reader pawn_read;
void pawn_plan(struct session *session, struct plan *plan);

/* Whether the text has a call that makes an item. */
bool pawn_has_items(struct span text);

/* code.c: a copy with the same lines, in which comments, the insides of strings and `#if 0` blocks are blank. It ends
 * with a NUL. NULL, after an error, if a comment or a brace is never closed. */
const char *pawn_bare_code(struct map *map, const char *name, struct span text);

/* Whether a line ends with this character. */
static inline bool ends_line(const char *at)
{
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

static inline bool is_word_character(char byte)
{
    return is_digit(byte) || byte == '_' || byte == '@' || is_letter(byte);
}

#endif
