/* Gives each level line its map files, and each IPL its streams. */
#ifndef IDE_PLAN_H
#define IDE_PLAN_H

#include "install/install.h"

/* Settles which files are loaded, and notes where the assets lie. */
void install_plan(struct install *install);

#endif
