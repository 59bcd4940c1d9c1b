/*
 * Most placements differ only in model, position and heading, which no pass looks at. Once one has crossed without
 * a word, those that are otherwise like it take its result.
 */
#ifndef IDE_PRECEDENT_H
#define IDE_PRECEDENT_H

#include "map/record.h"

struct precedent {
    const struct layout *layout; /* of the source; NULL if there is no precedent yet */
    uint8_t count;
    struct decisive_column {
        uint64_t bits;
        uint8_t column;
    } decisive[MAX_COLUMNS];
    struct carried_column {
        uint8_t from, to;
    } carried[MAX_COLUMNS];
    size_t decisive_count, carried_count;
    struct fit result;
};

/* `record` is a placement without a link, still in its source layout, and `result` what it became. */
void precedent_set(struct precedent *precedent, const struct ide_record *record, const struct fit *result);

/* False if the record differs in something that a pass looks at. Its id and name must be staying as they are. */
bool precedent_apply(struct ide_map *map, struct precedent *precedent, struct ide_record *record);

#endif
