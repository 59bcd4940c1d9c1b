/* What a server would refuse, or its players would not see. */
#ifndef IDE_SERVER_CAPACITY_H
#define IDE_SERVER_CAPACITY_H

#include "server/gather.h"

/* The objects that a player sees from one place. */
struct crowd {
    size_t count;
    int x, y;
};

struct crowd densest_crowd(struct heap *heap, const item_list *objects);

/* Gives the densest crowd. */
struct crowd warn_of_server_limits(struct map *map, const struct server_facts *server, const struct gathering *gathering);

#endif
