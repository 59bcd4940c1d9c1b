/* Counts what a map and its install take of the game's stores. */
#ifndef IDE_METER_H
#define IDE_METER_H

#include "map/capacity.h"

struct meter {
    struct map *map;
    const struct map *install;
    struct store_use *use;
    bool in_own_rows;
    struct hash txds; /* the names that have a slot */
};

/* Whether this is the first of the map's own things that does not fit; the caller then gives its place. */
static inline bool meter_overflows(const struct meter *meter, enum store_id store, size_t level)
{
    struct store_use *use = &meter->use[store];
    const bool is_first = use->allowed > 0 && level > use->allowed && meter->in_own_rows && !use->is_exceeded;

    if (level > use->used)
        use->used = level;
    use->is_exceeded |= is_first;
    return is_first;
}

static inline void meter_reach(const struct meter *meter, enum store_id store, size_t level,
                               const struct ide_record *record)
{
    if (meter_overflows(meter, store, level) && record)
        meter->use[store].first_excess = place_of(record, store == STORE_IDS ? F_ID : NO_FIELD);
}

static inline void meter_take(const struct meter *meter, enum store_id store, const struct ide_record *record)
{
    meter_reach(meter, store, meter->use[store].used + 1, record);
    if (STORES[store].is_optional && meter->in_own_rows)
        LIST_PUSH(meter->map->heap, meter->use[store].rows, (struct ide_record *)record);
}

void meter_rows(struct meter *meter);

/* Archives, TXDs and collision. */
void meter_assets(struct meter *meter);

#endif
