/* Brings a map's water along. */
#ifndef IDE_PORT_WATERS_H
#define IDE_PORT_WATERS_H

#include "port/journey.h"
#include "world/water_shape.h"

/* Gives the map the water file that it now needs, if any. Returns its lakes, where they now lie. */
shape_list water_follow(struct map *map, const struct journey *journey);

void water_leave_out(struct map *map);

#endif
