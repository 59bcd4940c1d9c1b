/* A resource that shows a ported map with its own models. */
#ifndef IDE_RESOURCE_WRITER_H
#define IDE_RESOURCE_WRITER_H

#include "session/format.h"

void plan_resource_port(struct session *session, struct plan *plan);

#endif
