/* The edits in a glb, done to the map that it came from. */
#ifndef IDE_GLB_READER_H
#define IDE_GLB_READER_H

#include "session/session.h"

/* The options that cut a map name the part that was exported, and are used up. */
void glb_amend(struct session *session, const struct document *document);

#endif
