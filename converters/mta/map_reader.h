/* Walks the tree of a map. */
#ifndef IDE_MAP_READER_H
#define IDE_MAP_READER_H

#include "server/server_text.h"

/* Adds the text's items. With `names_models`, an object's id names its model, as Eagle Loader has it. */
void read_mta_map(struct server_text *text, bool names_models);

#endif
