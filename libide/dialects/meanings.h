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

enum {
    ZONE_INFO = 2,
    ZONE_MAP = 3,
    PATH_FOR_PEDS = 0,
    PATH_FOR_CARS = 1,
    NODE_UNUSED = 0,
    NODE_EXTERNAL = 1,
    NODE_INTERNAL = 2,
    NODE_OFF = 1,
    NODE_ROADBLOCK = 2,
    NODE_BETWEEN_ISLANDS = 4
};

extern const struct meaning MEANINGS[];
extern const size_t MEANING_COUNT;

/* NULL if the game gives the value no known meaning. */
const struct meaning *meaning_of(enum field_id field, enum game game, union value value);
const struct meaning *meaning_named(enum field_id field, enum game game, const char *name);

/* Whether the game reads the field and then does nothing with it. */
bool field_is_idle(enum field_id field, enum section_id section, enum game game);

/* Whether the game does nothing with the section's rows. */
bool section_is_idle(enum section_id section, enum game game);

#endif
