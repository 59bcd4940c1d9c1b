/* A new filterscript that makes the map. */
#ifndef IDE_SCRIPT_WRITER_H
#define IDE_SCRIPT_WRITER_H

#include "server/capacity.h"

/* The script alone, of the models that the server has. */
void plan_new_script(struct session *session, struct plan *plan);

/* Reports what the calls cannot hold. `crowd` is the densest of the objects. */
struct output_item script_output(struct session *session, const struct gathering *gathering, struct crowd crowd,
                                 const char *path);

#endif
