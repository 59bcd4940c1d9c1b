/* 2dfx rows that move into models, and effects that come out of them as rows. */
#ifndef IDE_EFFECT_ROWS_H
#define IDE_EFFECT_ROWS_H

#include "map/mappings.h"

/* Takes the rows that move into models out of the map. Gives each model's effect_list, by its old id. */
struct hash take_effect_rows(struct map *map, enum game to, const struct mappings *mappings);

/* After the projection. */
void add_effect_rows(struct map *map, enum game to, const struct mappings *mappings);

#endif
