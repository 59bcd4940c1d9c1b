/* The two inputs of a diff, each read as a map of its own. */
#ifndef IDE_SIDES_H
#define IDE_SIDES_H

#include "ide.h"

/* As ide_diff(), for the map's two inputs. The map itself stays unread, and gets the diagnostics. */
ide_status diff_inputs(ide_map *map, const char *format, const char *path);

#endif
