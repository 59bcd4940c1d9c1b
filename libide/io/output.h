/* Output: to the sink, to the file sink, or to the disk, where it arrives whole or not at all. */
#ifndef IDE_OUTPUT_H
#define IDE_OUTPUT_H

#include "io/io.h"

/* Stands in a folder while its files are being replaced. */
#define LOCK_FILE ".gtamap-lock"

/* Writes the content of one output file. */
typedef void output_writer(struct map *map, const void *subject, struct buffer *out);

/* Tells a file from a later version of it. Only the start is summed, since an archive may be a gigabyte. */
struct fingerprint {
    uint64_t size;
    uint32_t sum;
};

enum { SUMMED_BYTES = 8 << 20 };

void fingerprint_add(struct fingerprint *print, const char *data, size_t size);

struct output_item {
    const char *path;     /* NULL for the sink */
    output_writer *write; /* NULL to remove the file */
    const void *subject;
    bool merges;               /* it keeps all that the file there has, so it harms nothing */
    struct fingerprint *print; /* is filled in as it is written, unless it is NULL */
};

typedef LIST(struct output_item) output_list;

/* Writes the items in order, until there is an error. `folder` is the one that they fill, or NULL. */
void output_write(struct map *map, const struct io *io, const char *folder, const output_list *items);

void output_to_sink(struct map *map, const struct io *io, output_writer *write, const void *subject);

/* An output_writer whose subject is a struct span. */
void output_bytes(struct map *map, const void *subject, struct buffer *out);

#endif
