/* A server's list in the output folder, which an export adds to and never replaces. */
#ifndef IDE_EXISTING_H
#define IDE_EXISTING_H

#include "session/format.h"

/* The file at that path below the plan's folder. Empty if there is none; the start is NULL after an error. */
struct span existing_output(struct session *session, const struct plan *plan, const char *path);

#endif
