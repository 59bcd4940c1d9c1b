/* Finds the layout that a line's tokens fit. */
#ifndef IDE_MATCH_H
#define IDE_MATCH_H

#include "text/lexer.h"

enum { MAX_CANDIDATES = 32, ANY_PART = PART_COUNT };

struct candidate {
    const struct layout *layout;
    size_t fewest, most; /* tokens */
};

struct matcher {
    struct buffer scratch; /* holds the text values of the last match */
    enum encoding encoding;
    enum section_id section;
    struct candidate candidates[MAX_CANDIDATES];
    size_t candidate_count;
};

struct match {
    const struct layout *layout;
    union value values[MAX_COLUMNS];
    size_t count;
    size_t tokens_used;
    int bad_column; /* after a failure: the column whose token was wrong, or -1 */
    int odd_column; /* the first whose spelling the games would stumble on, or -1 */
};

/* Selects the section's layouts in these games, those of the file's own medium first. */
void matcher_select(struct matcher *matcher, const struct file *file, enum section_id section, unsigned games);

/* Tries one layout. Tokens beyond its last column are left over. */
bool match_layout(struct matcher *matcher, const struct layout *layout, const struct tokens *tokens,
                  struct match *match);

/* The first layout that uses every token. */
bool match_exactly(struct matcher *matcher, enum part part, const struct tokens *tokens, struct match *match);

/* The longest layout that leaves some over. */
bool match_loosely(struct matcher *matcher, enum part part, const struct tokens *tokens, struct match *match);

/* Whether all that is left over is the running number of the Definitive Edition's placements. */
bool match_has_serial(const struct match *match, const struct tokens *tokens);

/* Reads a token of a numeric type. `is_odd` is set for a spelling that only we forgive. */
bool token_number(enum field_type type, struct span token, double *number, bool *is_odd);

/* The text inside a token's quotes, if it has both. */
struct span token_unquoted(struct span token);

static inline bool candidate_takes(const struct candidate *candidate, size_t token_count)
{
    return token_count >= candidate->fewest && token_count <= candidate->most;
}

#endif
