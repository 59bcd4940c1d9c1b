/* A glb to read. Only its JSON and the bytes that are asked for come into memory, so its images cost nothing. */
#ifndef IDE_GLB_FILE_H
#define IDE_GLB_FILE_H

#include "session/session.h"

enum { MAX_GLB_JSON_BYTES = 256 << 20 };

struct glb_file {
    struct map *map;
    const struct document *document;
    struct span json; /* a block of the heap, with a NUL after it */
    uint64_t binary_offset, binary_size;
    uint64_t allowance; /* of bytes that may still be asked for */
    struct span window; /* a block of the heap: the bytes that were read last */
    uint64_t window_offset;
};

/* False after an error. */
bool glb_open(struct map *map, const struct document *document, struct glb_file *file);

/* Bytes that lie within the binary chunk, as a block of the heap. NULL after an error. */
char *glb_bytes(struct glb_file *file, uint64_t offset, uint64_t size);

/* Counts work that the file asks for, in bytes. False, after an error, if that is out of all proportion to its size. */
bool glb_spend(struct glb_file *file, uint64_t size);

/* Reports the first fault of a file. Always false. */
bool glb_fail(const struct glb_file *file, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
