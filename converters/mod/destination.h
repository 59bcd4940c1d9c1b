/* Whether Mod Loader will read a mod where it is written. */
#ifndef IDE_MOD_DESTINATION_H
#define IDE_MOD_DESTINATION_H

#include "session/format.h"

/* Bad usage if the folder lies in a modloader folder, but not where that is read. */
void require_loaded_folder(struct session *session, const struct plan *plan);

#endif
