/* ids.csv and assets.csv: what everything is called after a port. */
#ifndef IDE_TABLES_H
#define IDE_TABLES_H

#include "session/format.h"

/* ids.csv alone, which suits an export too. */
void plan_id_table(struct session *session, struct plan *plan);

void plan_tables(struct session *session, struct plan *plan);

#endif
