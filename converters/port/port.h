/* A port is passes over the map, then one projection of each record into a layout of the target. */
#ifndef IDE_PORT_H
#define IDE_PORT_H

#include "session/session.h"

/* As ide_port() and ide_port_mod(), for a map that is ready. It gives no verdict, which belongs to a plan. */
/* `server` is NULL unless the whole mod is for one. */
void port_map(struct session *session, enum game to, bool is_whole_mod, const struct server_facts *server);

#endif
