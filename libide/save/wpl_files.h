/* Writing IV's WPL files. */
#ifndef IDE_WPL_FILES_H
#define IDE_WPL_FILES_H

#include "session/format.h"

void plan_wpl_files(struct session *session, struct plan *plan);

/* Makes an OPL, or a text IPL of IV, a WPL, with that extension. Reports what a WPL cannot hold. */
void file_make_wpl(struct map *map, struct file *file);

#endif
