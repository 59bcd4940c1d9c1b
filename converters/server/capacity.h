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

/* The server's figure in the table of limits, or the one that the options give; UNLIMITED if it has none. */
size_t server_limit(struct session *session, const struct server_facts *server, enum store_id store);

/* Adds what the items take of a server's limits. */
void count_items(const struct gathering *gathering, struct crowd crowd, size_t used[STORE_COUNT]);

/* A sentence if so many pass the limit, and otherwise NULL. */
const char *excess_of(struct session *session, const struct server_facts *server, enum store_id store, size_t used,
                      struct crowd crowd);

/* For an output that brings no models. Gives the densest crowd. */
struct crowd warn_of_server_limits(struct session *session, const struct server_facts *server,
                                   const struct gathering *gathering);

#endif
