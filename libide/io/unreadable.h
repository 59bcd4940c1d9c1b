/* A file that was not named itself costs only itself if it cannot be read. */
#ifndef IDE_UNREADABLE_H
#define IDE_UNREADABLE_H

#include "io/source.h"

/* The log as it was before a file was tried. */
struct log_mark {
    size_t count;
    ide_status status;
};

static inline struct log_mark log_mark_of(const struct map *map)
{
    return (struct log_mark){map->log->diagnostics.count, map->log->status};
}

bool is_about_reading(enum code_id code);

/* Turns the errors since the mark, which must all be about reading, into losses. True if there were any. */
bool excuse_unreadable(struct map *map, struct log_mark mark);

/* As source_read() and source_walk(), with such losses in place of errors. */
struct span read_or_excuse(struct map *map, const struct source *source, const char *path);
text_list walk_or_excuse(struct map *map, const struct source *source, const char *folder, bool must_reach);

/* Whether any file of the input has been left out so. */
bool has_unreadable_input(const struct map *map);

#endif
