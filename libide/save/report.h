/* Every diagnostic, as JSON. */
#ifndef IDE_REPORT_H
#define IDE_REPORT_H

#include "session/session.h"

/* Adds the report to the items, unless it is refused. A NULL path is the sink. */
void report_add(struct session *session, const char *path, output_list *items);

#endif
