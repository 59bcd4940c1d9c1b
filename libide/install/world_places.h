/* Where a package has its water, nodes and texts. */
#ifndef IDE_WORLD_PLACES_H
#define IDE_WORLD_PLACES_H

#include "install/install.h"

/* Of two files of equal rank the first counts, so the winning mod must come first. */
void note_world_files(const struct package *package);

#endif
