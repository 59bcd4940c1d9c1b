/* Multi Theft Auto's maps and resources. */
#ifndef IDE_MTA_H
#define IDE_MTA_H

#include "session/format.h"

extern const struct format MTA_FORMAT;

#endif
