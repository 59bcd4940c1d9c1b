/* A resource with models of its own: one for Eagle Loader, or one that a port wrote. */
#ifndef IDE_RESOURCE_READER_H
#define IDE_RESOURCE_READER_H

#include "server/server_text.h"

/* Whether the file is the list that such a resource is read from. */
bool is_resource_list(const char *name);

/* Opens the list, and the definitions and maps that it stands for. */
void open_resource(struct session *session, const struct document *list);

/* Whether a map that is read by itself is one of such a resource's. */
bool lies_in_resource(struct map *map, const struct document *document);

#endif
