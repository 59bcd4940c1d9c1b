/* What a mod's user must do to install it. */
#ifndef IDE_INSTRUCTIONS_H
#define IDE_INSTRUCTIONS_H

#include "mod/limits_file.h"

/* The steps by hand that its rows need. */
void add_mod_tasks(const struct map *mod, bool is_whole, fact_list *facts);

/* The steps that remove the installed mods' files which this one has built on. False if there are none. */
bool add_removals(const struct map *mod, fact_list *facts);

/* Where a whole mod goes. `path` is its folder, or NULL. */
void add_destination(struct session *session, const char *path, fact_list *facts);

/* Which adjusters meet the `unmet` needs, with their lines for `all` needs. Gives their names. */
const char *add_adjusters(struct heap *heap, enum game game, const struct needs *unmet, const struct needs *all,
                          fact_list *facts);

#endif
