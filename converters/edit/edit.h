/* Changes to a map within one game. A port runs between the two steps. */
#ifndef IDE_EDIT_H
#define IDE_EDIT_H

#include "load/session.h"

/* Both give whether the map's files or models have changed. */
bool edit_before_port(struct session *session);
bool edit_after_port(struct session *session, const struct limits *limits);

void move_map(struct map *map, const double offset[3]);

#endif
