/* In SA a text IPL holds the LODs, and its streams hold the buildings. Moving one without the others tears them apart.
 */
#ifndef IDE_TORN_STREAMS_H
#define IDE_TORN_STREAMS_H

#include "io/io.h"

/* To be called when the map is moved or turned. `context` may be NULL. */
void warn_of_torn_streams(struct map *map, const struct map *context, const struct io *io);

#endif
