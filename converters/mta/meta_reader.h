/* A resource's meta.xml gives each map its dimension, and names the scripts that may add to it. */
#ifndef IDE_META_READER_H
#define IDE_META_READER_H

#include "server/server_text.h"

/* Applies to each text from a folder what the resource around it says, and reports what is not read. */
void follow_metas(struct map *map, const server_text_list *texts);

#endif
