/* load.txt: the lines that load a mod. */
#ifndef IDE_LOAD_LIST_H
#define IDE_LOAD_LIST_H

#include "session/format.h"

/* Gives the mod its level lines. `has_streams` goes by a file's position, and either path may be NULL. */
void list_level_lines(struct map *mod, const bool *has_streams, const char *archive, const char *collision_file);

void plan_load_list(struct map *mod, struct plan *plan);

#endif
