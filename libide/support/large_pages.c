#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "support/large_pages.h"

#include <stdint.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

void prefer_large_pages(void *block, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t page = 4096;
    const size_t skipped = (page - (uintptr_t)block % page) % page;

    madvise((char *)block + skipped, (size - skipped) / page * page, MADV_HUGEPAGE);
#else
    (void)block;
    (void)size;
#endif
}
