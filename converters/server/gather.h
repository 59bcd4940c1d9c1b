/* Placements and parked cars become items. */
#ifndef IDE_GATHER_H
#define IDE_GATHER_H

#include "server/server_text.h"

struct gathering {
    item_list items[ITEM_KIND_COUNT];
    item_list lods; /* the placements that others link to, which are not among those */
    struct models models;
};

/* Reports the rows that no server holds. NULL after an error. */
struct gathering *gather_items(struct session *session, const struct plan *plan, const struct server_facts *server);

/* For an output that has no place for the gathering's LODs. */
void report_omitted_lods(struct map *map, const struct gathering *gathering);

/* Reports the rows that no server holds, of the inputs that are the game's own files. */
void report_rows_of_game_files(struct map *map);

/* In degrees. */
double heading_of_car(const struct ide_record *record);

/* Its colours and its lock. */
void take_car_fields(const struct ide_record *record, struct item *item);

static inline uint32_t area_of_placement(const struct ide_record *record)
{
    return bits_of(record_number(record, F_INTERIOR)) & PACKED_LOW_BITS;
}

static inline struct place place_of_item(const struct item *item)
{
    return item->row ? place_of(item->row, NO_FIELD) : place_at(item->from->document.name, item->line);
}

#endif
