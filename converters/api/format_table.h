/* The table of formats. */
#ifndef IDE_FORMAT_TABLE_H
#define IDE_FORMAT_TABLE_H

#include "session/format.h"

/* Ends with NULL. */
extern const struct format *const FORMATS[];

#endif
