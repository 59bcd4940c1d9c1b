/* The level lines that Mod Loader takes from a mod. */
#ifndef IDE_MOD_LINES_H
#define IDE_MOD_LINES_H

#include "install/install.h"

/* Adds the lines of a package's .txt files and, for a mod, of its level files. */
void mod_read_lines(struct package *mod);

#endif
