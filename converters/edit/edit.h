/* Changes to a map within one game. A port runs between the two steps. */
#ifndef IDE_EDIT_H
#define IDE_EDIT_H

#include "load/session.h"

/* Both give whether files were added, removed or rearranged. */
bool edit_before_port(struct session *session);
bool edit_after_port(struct session *session, const struct limits *limits);

void move_map(struct map *map, const double offset[3]);

/* Gives whether any file was split. */
bool split_files(struct session *session, const struct limits *limits);

/* Whether the name fits a pattern with * and ?, in any letter case. */
bool name_matches(const char *name, const char *pattern);

#endif
