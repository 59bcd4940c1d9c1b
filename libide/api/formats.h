/* The table of formats. */
#ifndef IDE_FORMATS_H
#define IDE_FORMATS_H

#include "load/loader.h"
#include "load/wpl_files.h"

/* The games' own. */
#define GAME_FORMATS &TEXT_FORMAT, &BINARY_FORMAT, &WPL_FORMAT, &LEVEL_FORMAT, &ARCHIVE_FORMAT, &ASSET_FORMAT

/* Those, then any others, then NULL. The converters define it, so that libide need not know theirs. */
extern const struct format *const FORMATS[];

#endif
