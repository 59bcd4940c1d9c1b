/* Joins the packages' level lines into the one list that the game would be given. */
#ifndef IDE_LINES_H
#define IDE_LINES_H

#include "install/install.h"

void install_join_lines(struct install *install);

#endif
