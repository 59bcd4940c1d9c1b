/* Takes a plan to its destination, unless that would lose something. */
#ifndef IDE_DELIVERY_H
#define IDE_DELIVERY_H

#include "session/format.h"

/* Writes the plan, with the report if one is wanted. */
void deliver(struct session *session, struct plan *plan);

#endif
