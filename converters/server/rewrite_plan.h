/* A server's files written again in their own format, with only the changed values printed anew. */
#ifndef IDE_REWRITE_PLAN_H
#define IDE_REWRITE_PLAN_H

#include "server/rewrite.h"

struct item_printers {
    item_printer *change;
    item_printer *copy; /* adds `now`, and leaves `was` as it is */
};

/*
 * Plans the format's texts, if they hold all of the map's placements and the output has a file for each. Otherwise it
 * plans nothing, and gives an empty list.
 */
server_text_list plan_rewrite(struct session *session, struct plan *plan, const struct format *format,
                              struct item_printers printers);

#endif
