/* Why a row could not be read. */
#ifndef IDE_CAUSES_H
#define IDE_CAUSES_H

#include "text/match.h"

struct cause {
    const char *text;
    struct span mark;
    bool game_skips; /* as opposed to misreading it */
};

/* `matcher` has the section's layouts for map->game, and keeps them. */
struct cause cause_of_failure(struct ide_map *map, const struct file *file, struct matcher *matcher, enum part part,
                              const struct tokens *tokens);

/* The first place where two commas have nothing between them, or an empty span. */
struct span find_empty_field(const struct tokens *tokens);

/* How many commas stand between two digits in a row whose other fields are set apart by spaces. */
size_t count_decimal_commas(const struct tokens *tokens);

#endif
