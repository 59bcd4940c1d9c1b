/* A new map of the game's own models, which the server loads itself. */
#ifndef IDE_MAP_WRITER_H
#define IDE_MAP_WRITER_H

#include "mta/meta_writer.h"
#include "server/gather.h"

/* The map, and in a folder the other files of a resource. */
void plan_new_map(struct session *session, struct plan *plan);

/* Its subject is a struct gathering. */
output_writer write_mta_map;

/* The one that MTA can give it. Only an object can be in all. */
int32_t dimension_of(const struct item *item);

/* What write_mta_map() cannot say. */
void report_map_losses(struct map *map, const struct gathering *gathering);

/* The script without which a map's removals do nothing. */
void plan_removal_script(struct map *map, struct plan *plan, meta_entry_list *entries);

#endif
