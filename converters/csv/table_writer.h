/* Prints tables as CSV. */
#ifndef IDE_TABLE_WRITER_H
#define IDE_TABLE_WRITER_H

#include "records/export.h"

/* The tables that the export needs, as files to write. */
output_list csv_plan(const struct export *export);

#endif
