/* The names of TXDs, and the names that clash with the target's. */
#ifndef IDE_TXD_NAMES_H
#define IDE_TXD_NAMES_H

#include "map/mappings.h"
#include "port/route.h"
#include "port/target.h"

/* For a port within one game. */
void find_installed_txds(const struct map *map, const struct map *context, const struct target *target,
                         struct mappings *mappings);

void rename_txds(struct map *map, struct route route, const struct target *target, struct mappings *mappings);
void report_name_clashes(struct map *map, const struct target *target, const struct mappings *mappings);

#endif
