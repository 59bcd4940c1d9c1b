/* Output that arrives whole or not at all: temporary files first, and renames once all are complete. */
#ifndef IDE_OUTPUT_H
#define IDE_OUTPUT_H

#include "map/map.h"

struct output;

/* Writes the content of one output file. */
typedef void output_writer(struct ide_map *map, const void *subject, struct buffer *out);

struct output_item {
    const char *path; /* inside the output folder, if there is one */
    output_writer *write;
    const void *subject;
};

typedef LIST(struct output_item) output_list;

/* Whether so many files make `path` a folder. */
bool output_is_folder(struct ide_map *map, const char *path, size_t file_count);

/*
 * Writes the items to `path`, or the only item to the sink if that is NULL. A folder also gets the map's attachments.
 * Writes nothing after an error, in a dry run, or if the option "strict" refuses.
 */
void output_write(struct ide_map *map, const char *path, const struct output_item *items, size_t count);

/* Writes one file, or to the sink, whatever the diagnostics and the option "dry-run" say. */
void output_write_anyway(struct ide_map *map, const char *path, output_writer *write, const void *subject);

#endif
