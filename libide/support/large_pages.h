/* The one hint that the heap gives the system. */
#ifndef IDE_LARGE_PAGES_H
#define IDE_LARGE_PAGES_H

#include <stddef.h>

/* Says that a block of several megabytes will be used whole. */
void prefer_large_pages(void *block, size_t size);

#endif
