/* The option "changed-only". */
#ifndef IDE_CHANGED_ONLY_H
#define IDE_CHANGED_ONLY_H

#include "session/format.h"

/* Runs the plan, and leaves out the map's files whose bytes are those that were read. `format` may be NULL. */
void plan_changed_files(struct session *session, const struct format *format, struct plan *plan);

#endif
