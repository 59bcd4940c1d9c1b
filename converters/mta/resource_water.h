/* The water.dat of a resource for Eagle Loader. */
#ifndef IDE_RESOURCE_WATER_H
#define IDE_RESOURCE_WATER_H

#include "server/server_text.h"

#define RESOURCE_WATER "water.dat"

/* `name` is the file's, and the loader adds `offset` to its corners. */
void take_resource_water(struct session *session, struct server_text *list, const char *name, const double offset[3]);

#endif
