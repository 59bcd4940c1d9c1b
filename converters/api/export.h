/* Chooses a format, and plans and delivers a result in it. */
#ifndef IDE_EXPORT_H
#define IDE_EXPORT_H

#include "ide.h"

/* Gives a port its verdict and summary without writing it. */
ide_status judge_port(ide_map *map);

#endif
