/* The texts that a game shows, by their keys: from its GXT files, and from the .fxt files of mods. */
#ifndef IDE_TEXTS_H
#define IDE_TEXTS_H

#include "support/buffer.h"
#include "support/hash.h"
#include "support/names.h"
#include "world/damage.h"

/* All zeros is an empty one. It points into the bytes that it was read from. */
struct texts {
    struct hash by_key; /* by its hash, which is all that San Andreas keeps of it */
};

/* These add the keys that are new, so the file that wins is read first. The layout of a GXT shows in its first bytes.
 */
struct damage gxt_read(struct heap *heap, struct span bytes, struct texts *texts);
struct damage fxt_read(struct heap *heap, struct span bytes, struct texts *texts);

bool texts_have(const struct texts *texts, const char *key);

/* NULL if the key has none. A byte above 127 is a place in the game's own font. */
const char *texts_find(struct heap *heap, const struct texts *texts, const char *key);

/* Whether a line of an .fxt file can hold the byte as it is, in every game. */
bool fxt_holds(char byte);

void fxt_write_line(struct buffer *out, const char *key, const char *text);

#endif
