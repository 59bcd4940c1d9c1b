/* The keys that the placements had in the input, which edits and ports would otherwise make unknowable. */
#ifndef IDE_KEYS_H
#define IDE_KEYS_H

#include "session/session.h"

struct input_keys;

/* Each file's stem, made unique, by its position. */
const char **file_tags(const struct map *map);

/* Remembers the keys that the session's map has now. */
const struct input_keys *keys_take(const struct session *session);

/* From the address of each placement to its key in the input. A row that was added since then has none. */
struct hash keys_by_record(const struct session *session);

/* model@file:index */
const char *key_text(struct heap *heap, const char *model, const char *tag, size_t index);

#endif
