/* A mod: the game's own files, the converted assets, and the lines and tables that tell of them. */
#ifndef IDE_MOD_H
#define IDE_MOD_H

#include "session/format.h"

extern const struct format MOD_FORMAT;

#endif
