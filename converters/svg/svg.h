/* The map seen from above. */
#ifndef IDE_SVG_H
#define IDE_SVG_H

#include "map/map.h"

/* An output_writer; it needs no subject. Draws map->target in grey beneath, if there is one. */
void svg_write(struct ide_map *map, const void *subject, struct buffer *out);

#endif
