/* What a modder needs to know after a port, on one screen. */
#ifndef IDE_PORT_SUMMARY_H
#define IDE_PORT_SUMMARY_H

#include "session/format.h"

/* Sets the session's summary, from the map's lineage and from what the plan has found. */
void summarise(struct session *session, const struct plan *plan);

/* The same for a whole mod that could not be made. */
void summarise_refusal(struct session *session, enum game from, enum game to, const struct server_facts *server);

#endif
