/* limits.ini: what a limit adjuster must raise for a mod to load. */
#ifndef IDE_LIMITS_FILE_H
#define IDE_LIMITS_FILE_H

#include "dialects/adjusters.h"
#include "map/capacity.h"
#include "session/format.h"

/* For each limit and the world's width, what the mod needs beyond the game's own figure, or 0. */
struct needs {
    size_t of[STORE_WORLD + 1];
};

struct needs needs_of(const struct store_use use[STORE_COUNT], const struct world_use *world);

/* In the game without any adjuster. */
struct needs measure_needs(struct map *mod, const struct map *target);

/* What to copy into the adjuster's settings; empty if it can raise none of them. */
const char *adjuster_lines(struct heap *heap, enum game game, const struct needs *needs, enum adjuster_id adjuster);

void plan_limits_file(const struct needs *needs, struct plan *plan);

#endif
