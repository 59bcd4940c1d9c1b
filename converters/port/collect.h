/* Which models and TXDs a map defines or uses. */
#ifndef IDE_COLLECT_H
#define IDE_COLLECT_H

#include "map/mappings.h"
#include "port/route.h"

/* A negative id stands for no model, and so does the wheel id 0 of a vehicle without wheels. */
static inline bool is_reference(enum field_id field, union value value)
{
    return FIELDS[field].role == ROLE_REFERS_TO_ID && value.number >= (field == F_WHEEL_ID ? 1 : 0);
}

/* Each keeps its id and name for now. In a whole mod, a definition that a later one replaces is left out. */
struct mappings collect_mappings(struct map *map, struct route route, const struct models *models);

#endif
