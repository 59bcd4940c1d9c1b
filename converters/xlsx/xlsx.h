/* A workbook with a sheet for each table. */
#ifndef IDE_XLSX_H
#define IDE_XLSX_H

#include "session/format.h"

extern const struct format XLSX_FORMAT;

#endif
