/* The games' own formats, with which the converters start their table. */
#ifndef IDE_FORMATS_H
#define IDE_FORMATS_H

#include "install/inputs.h"
#include "load/world_input.h"

extern const struct format TEXT_FORMAT, BINARY_FORMAT, WPL_FORMAT, ARCHIVE_FORMAT, ASSET_FORMAT;

/* Text comes first, since it also takes what no format claims. */
#define GAME_FORMATS                                                                                                   \
    &TEXT_FORMAT, &BINARY_FORMAT, &WPL_FORMAT, &LEVEL_FORMAT, &ARCHIVE_FORMAT, &ASSET_FORMAT, &WORLD_FORMAT

#endif
