/* The option "strict". */
#ifndef IDE_STRICT_H
#define IDE_STRICT_H

#include "session/session.h"

/* False, after an error, if the option "strict" refuses the diagnostics so far. */
bool session_passes_strict(struct session *session);

#endif
