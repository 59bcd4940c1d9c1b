/* limits.ini: what a limit adjuster must raise for a mod to load. */
#ifndef IDE_LIMITS_FILE_H
#define IDE_LIMITS_FILE_H

#include "map/capacity.h"
#include "session/format.h"

/* `use` is measured against the game's own limits. */
void plan_limits_file(const struct limits *limits, const struct store_use use[STORE_COUNT], struct plan *plan);

#endif
