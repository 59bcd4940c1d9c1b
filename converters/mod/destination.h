/* Whether Mod Loader will read a mod where it is written. */
#ifndef IDE_MOD_DESTINATION_H
#define IDE_MOD_DESTINATION_H

#include "session/format.h"

/* The modloader folder that the path lies in, or NULL. */
const char *mods_folder_of(struct session *session, const char *path);

/* Bad usage if the folder lies in a modloader folder, but not where that is read. */
void require_loaded_folder(struct session *session, const struct plan *plan);

#endif
