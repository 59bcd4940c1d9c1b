/* What was found in rows that a cut leaves out no longer concerns the result. */
#ifndef IDE_CUT_FINDINGS_H
#define IDE_CUT_FINDINGS_H

#include "map/map.h"

/* Takes such diagnostics among the first `count` out of the log, and gives their number. `files` are those from before
 * the cut. */
size_t forget_cut_findings(struct map *map, const struct file *const *files, size_t file_count, size_t count);

#endif
