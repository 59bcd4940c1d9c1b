/* The map seen from above, with the target in grey beneath it. */
#ifndef IDE_SVG_H
#define IDE_SVG_H

#include "session/format.h"

extern const struct format SVG_FORMAT;

/* An output_writer whose subject is a struct changes. */
void svg_write_changes(struct map *map, const void *subject, struct buffer *out);

#endif
