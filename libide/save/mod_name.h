/* What a result is named after. */
#ifndef IDE_MOD_NAME_H
#define IDE_MOD_NAME_H

#include "session/session.h"

/* Of the first input: a folder's or a zip's own, or that of the folder that a level file belongs to. */
const char *mod_name(struct session *session);

#endif
