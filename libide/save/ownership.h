/* Output into a game, a mod or a resource harms no file that gtamap did not write. */
#ifndef IDE_OWNERSHIP_H
#define IDE_OWNERSHIP_H

#include "session/format.h"

/*
 * Refuses a plan that would replace such a file, unless it is forced. Otherwise adds to it the removal of what an
 * earlier port has left, and the folder's list of written files. The items must have their whole paths.
 */
void protect_folder(struct session *session, struct plan *plan);

#endif
