/* A folder of tables, or one table. */
#ifndef IDE_CSV_H
#define IDE_CSV_H

#include "session/format.h"

extern const struct format CSV_FORMAT;

#endif
