/* III takes paths only from placed models, so groups get hidden models of their own. */
#ifndef IDE_CARRIERS_H
#define IDE_CARRIERS_H

#include "traffic/rows.h"

typedef LIST(struct carrier) carrier_list;

/*
 * Gives every group a carrier, whose id and name neither the map nor the target has. `target` may be NULL. Returns why
 * that cannot be done, or NULL.
 */
const char *carriers_choose(const struct map *map, const struct map *target, const group_list groups[PATH_KIND_COUNT],
                            carrier_list *carriers);

/* Defines them in the IDE, with their groups, and places them in the IPL. */
void carriers_add_rows(struct map *map, struct file *ide, struct file *ipl, const carrier_list *carriers);

/* Adds a model and a collision entry for each. */
void carriers_add_files(struct map *map, const carrier_list *carriers);

#endif
