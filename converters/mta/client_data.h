/* What loader.lua reads: the definitions and the placements, in the form of Eagle Loader's. */
#ifndef IDE_CLIENT_DATA_H
#define IDE_CLIENT_DATA_H

#include "server/cargo.h"

struct client_data {
    struct cargo cargo;
    item_list rows;
    struct hash lod_numbers; /* by the address of a LOD's record: its uniqueID */
    item_list objects;       /* those of the client's and the server's that cannot be buildings */
    item_list
        stock_buildings; /* the other placements of the game's own models, which are objects if they have physics */
};

/* Takes the placements out of the gathering, but for those that only the server's map holds, and unused LODs. */
const struct client_data *take_client_data(struct session *session, struct gathering *gathering);

/* Their subject is a struct client_data. */
output_writer write_definitions, write_placements;

#endif
