/* The LODs of a resource with its own models become links between its rows. */
#ifndef IDE_LOD_LINKS_H
#define IDE_LOD_LINKS_H

#include "server/server_text.h"

/* The texts' items must have their records. */
void link_resource_lods(struct map *map, const server_text_list *texts);

#endif
