/* Whether a server can show a ported map. */
#ifndef IDE_SERVER_VERDICT_H
#define IDE_SERVER_VERDICT_H

#include "server/capacity.h"
#include "server/cargo.h"

/* Adds the limits that it passes and the verdict to the plan. False, after an error, if it needs work. */
bool judge_server(struct session *session, struct plan *plan, const struct server_facts *server,
                  const struct cargo *cargo, const struct gathering *gathering, struct crowd crowd);

#endif
