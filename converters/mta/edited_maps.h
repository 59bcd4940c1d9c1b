/* Maps that were read, written again with their edits. */
#ifndef IDE_EDITED_MAPS_H
#define IDE_EDITED_MAPS_H

#include "session/format.h"

/* A folder also gets the other files of their resources. False if the maps do not hold all that is to be written. */
bool plan_edited_maps(struct session *session, struct plan *plan, const struct format *format);

#endif
