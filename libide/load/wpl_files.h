/* IV's WPL files, as a format. */
#ifndef IDE_WPL_FILES_H
#define IDE_WPL_FILES_H

#include "load/format.h"

extern const struct format WPL_FORMAT;

/* Makes an OPL, or a text IPL of IV, a WPL, with that extension. Reports what a WPL cannot hold. */
void file_make_wpl(struct map *map, struct file *file);

#endif
