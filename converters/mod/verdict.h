/* Whether a mod loads, and what its user must still do. */
#ifndef IDE_VERDICT_H
#define IDE_VERDICT_H

#include "session/format.h"

/* Adds those facts and limits.ini to the plan. `mod` is the plan's result, as a game would find it. */
void judge_mod(struct session *session, struct map *mod, struct plan *plan);

#endif
