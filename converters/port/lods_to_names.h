/* LODs for a game that finds them by name and distance. */
#ifndef IDE_LODS_TO_NAMES_H
#define IDE_LODS_TO_NAMES_H

#include "port/lod_partners.h"
#include "port/target.h"

/* Once names are final: reports the links that they cannot express, and gives the number of those that they do. */
size_t express_lods_by_name(struct map *map, struct route route, const struct models *models,
                            const struct target *target, const struct lod_links *links,
                            const struct mappings *mappings);

/* Reports the distant models without a partner that the target draws otherwise. */
void report_lone_lods(struct map *map, struct route route, const struct mappings *mappings);

#endif
