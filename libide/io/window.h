/* The piece of a file that was read last, for readers that take a few bytes at a time. */
#ifndef IDE_WINDOW_H
#define IDE_WINDOW_H

#include "io/source.h"

struct window {
    char *bytes;
    uint64_t start;
    size_t size;
};

static inline bool window_holds(const struct window *window, uint64_t offset)
{
    return offset >= window->start && offset - window->start < window->size;
}

/* The file's bytes from `offset` on, as far as the window goes. If it lacks them, it takes in `size` bytes first. */
static inline struct span window_at(struct window *window, struct open_file *file, uint64_t offset, size_t size)
{
    if (!window_holds(window, offset)) {
        window->start = offset;
        window->size = file->source->kind->read(file, offset, window->bytes, size);
    }
    return span_between(window->bytes + (offset - window->start), window->bytes + window->size);
}

#endif
