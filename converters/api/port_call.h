/* A port whose verdict is left to the write that follows. */
#ifndef IDE_PORT_CALL_H
#define IDE_PORT_CALL_H

#include "ide.h"

ide_status port_unjudged(ide_map *map, const char *game, bool is_whole_mod);

#endif
