/* What the values of enumerated fields stand for. */
#ifndef IDE_MEANINGS_H
#define IDE_MEANINGS_H

#include "dialects/dialect.h"

struct meaning {
    enum field_id field;
    unsigned games;
    int number; /* unused where the field holds the name itself */
    const char *name;
    const char *nearest; /* the meaning that stands in where a game lacks this one; without it, the row cannot cross */
};

enum { ZONE_INFO = 2, ZONE_MAP = 3, PATH_FOR_PEDS = 0, NODE_UNUSED = 0 };

extern const struct meaning MEANINGS[];
extern const size_t MEANING_COUNT;

/* NULL if the game gives the value no known meaning. */
const struct meaning *meaning_of(enum field_id field, enum game game, union value value);
const struct meaning *meaning_named(enum field_id field, enum game game, const char *name);

#endif
