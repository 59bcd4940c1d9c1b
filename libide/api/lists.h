/* The tables by name, as ide_list() and ide_detail() give them. */
#ifndef IDE_LISTS_H
#define IDE_LISTS_H

#include "session/format.h"

const char *list_name(format_table formats, const char *list, size_t index);
const char *list_detail(format_table formats, const char *list, const char *name, const char *detail);

#endif
