/* The models that give way to one of the target's. Each gets its `stand_in`, and leaves the map if it is there. */
#ifndef IDE_STAND_INS_H
#define IDE_STAND_INS_H

#include "port/id_table.h"
#include "port/route.h"

/* Those that --reuse names, traffic lights, and within one game those that the target has under the same id and name.
 */
void choose_stand_ins(struct map *map, struct route route, const text_list *reused, const struct id_table *table,
                      const struct target *target, struct models *models);

#endif
