/* San Andreas stores where cars and pedestrians wait at a traffic light. The other games find that as they load. */
#ifndef IDE_LIGHTS_H
#define IDE_LIGHTS_H

#include "map/map.h"
#include "map/path_graph.h"
#include "map/placing.h"

typedef LIST(struct placing) lamp_list;

/* The map's placements that its game takes for traffic lights. Their models may be defined in `context`, or NULL. */
lamp_list lamps_of(const struct map *map, const struct map *context);

/* Gives each link the light that the lamps make for it. Returns how many had one, and now have none. */
size_t lights_set(struct heap *heap, const struct path_graph *graph, const lamp_list *lamps);

#endif
