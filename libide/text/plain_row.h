/* Most rows are plain: one line of short decimal numbers and ASCII names. Those are read in one go, without a lexer. */
#ifndef IDE_PLAIN_ROW_H
#define IDE_PLAIN_ROW_H

#include "text/match.h"

/* A layout that match_exactly() would choose for every plain row that fits it. */
struct plain_form {
    const struct layout *layout; /* NULL if there is none */
    uint8_t types[MAX_COLUMNS];
    bool has_conditions;
};

void plain_form_of(const struct matcher *matcher, const struct layout *layout, struct plain_form *form);

/* Fills one value per column. `line` is followed by a NUL somewhere. False for anything that is not plain. */
bool plain_read(struct heap *heap, const struct plain_form *form, struct span line, union value *values);

#endif
