/* Models, TXDs and collision files that are converted by themselves, without a map. */
#ifndef IDE_LONE_ASSETS_H
#define IDE_LONE_ASSETS_H

#include "session/format.h"

void port_lone_assets(struct session *session, enum game to);
void plan_lone_assets(struct session *session, struct plan *plan);

#endif
