/* The placements of a port that MTA shows as objects, of which it has only so many. */
#ifndef IDE_OBJECT_CROWD_H
#define IDE_OBJECT_CROWD_H

#include "mta/client_data.h"
#include "server/capacity.h"

/* The densest. Warns if the game's own models may make it too dense, and nothing tells which of them have physics. */
struct crowd crowd_of_objects(struct session *session, const struct client_data *data);

#endif
