/* The option "changed-only". */
#ifndef IDE_CHANGED_ONLY_H
#define IDE_CHANGED_ONLY_H

#include "session/format.h"

/* Runs the format's plan, or with NULL that of the game's own files. With the option, it leaves out the map's files
 * whose bytes are those that were read. */
void plan_files(struct session *session, const struct format *format, struct plan *plan);

#endif
