/* The keys that the placements had in the input, which edits and ports would otherwise make unknowable. */
#ifndef IDE_KEYS_H
#define IDE_KEYS_H

#include "session/session.h"

struct keyed_row {
    const struct ide_record *record;
    const char *model; /* as the key spells it; NULL for a row that could not be parsed */
};

struct keyed_file {
    const char *tag;
    LIST(struct keyed_row) rows;
};

struct input_keys {
    LIST(struct keyed_file) files;
};

/* Each file's stem, made unique, by its position. */
const char **file_tags(const struct map *map);

/* Those of the map as it is now. `context` may be NULL. */
const struct input_keys *keys_take(const struct map *map, const struct map *context);

/* model@file:index */
const char *key_text(struct heap *heap, const char *model, const char *tag, size_t index);

#endif
