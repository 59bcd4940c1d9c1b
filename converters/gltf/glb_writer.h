/* A map as one glTF binary. */
#ifndef IDE_GLB_WRITER_H
#define IDE_GLB_WRITER_H

#include "session/format.h"

void glb_plan(struct session *session, struct plan *plan);

#endif
