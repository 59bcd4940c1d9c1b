/* Why a row could not be read. */
#ifndef IDE_PARSE_HINTS_H
#define IDE_PARSE_HINTS_H

#include "text/match.h"

struct parse_hint {
    const char *text;
    struct span mark;
    bool game_skips; /* as opposed to misreading it */
};

/* `matcher` has the section's layouts for map->game, and keeps them. */
struct parse_hint parse_hint_for(struct map *map, const struct file *file, struct matcher *matcher, enum part part,
                                 const struct tokens *tokens);

/* The first place where two commas have nothing between them, or an empty span. */
struct span find_empty_field(const struct tokens *tokens);

/* How many commas stand between two digits in a row whose other fields are set apart by spaces. */
size_t count_decimal_commas(const struct tokens *tokens);

#endif
