/* --without: sections that are left out at no loss. */
#ifndef IDE_WITHOUT_H
#define IDE_WITHOUT_H

#include "session/session.h"

struct unwanted {
    bool sections[SECTION_COUNT];
    bool has_any;
};

/* An error for a part that does not exist. */
struct unwanted unwanted_sections(struct map *map, const struct options *options);

void remove_unwanted(struct map *map, const struct unwanted *unwanted);

#endif
