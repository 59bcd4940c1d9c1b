/* A mod's files that no level line names. */
#ifndef IDE_UNLISTED_H
#define IDE_UNLISTED_H

#include "install/install.h"

/* Reports a mod's file that no line names. True if it is read all the same, since the user must have meant it. */
bool loads_unlisted(const struct install *install, const struct package *mod, const char *path);

static inline bool is_plain_folder(const struct package *mod)
{
    return !mod->is_installed && mod->lines.count == 0;
}

#endif
