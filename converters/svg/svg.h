/* The map seen from above, with the target in grey beneath it. */
#ifndef IDE_SVG_H
#define IDE_SVG_H

#include "session/format.h"

extern const struct format SVG_FORMAT;

#endif
