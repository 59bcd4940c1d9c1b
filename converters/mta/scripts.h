/* The Lua files of this folder, which the build turns into bytes. */
#ifndef IDE_SCRIPTS_H
#define IDE_SCRIPTS_H

#include "support/names.h"

extern const struct span LOADER_LUA, REMOVALS_LUA;

#endif
