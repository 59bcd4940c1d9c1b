/* The names of flag bits. A bit crosses to another game only by its name. */
#ifndef IDE_FLAGS_H
#define IDE_FLAGS_H

#include "dialects/dialect.h"
#include "support/buffer.h"
#include "support/names.h"

struct flag {
    enum flag_set set;
    unsigned games;
    uint32_t mask;
    const char *name; /* NULL where the meaning is not sure enough to cross */
    const char *doc;
    unsigned idle_in; /* games that know the bit, but do nothing with it */
};

/* The bits that ports and checks act on. */
enum {
    OBJECT_DRAW_LAST = 0x4,
    OBJECT_ADDITIVE = 0x8,
    OBJECT_UNLIT = 0x20,
    OBJECT_GLASS = 0x200,
    SA_OBJECT_GARAGE_DOOR = 0x800,
    SA_OBJECT_DAMAGEABLE = 0x1000,
    SA_OBJECT_TREE = 0x2000,
    SA_OBJECT_PALM = 0x4000,
    SA_OBJECT_TWO_SIDED = 0x200000,
    SA_INSTANCE_KEEP_TILT = 0x200,
    IV_INSTANCE_KEEP_TILT = 0x2,
    CULL_NOT_VISIBILITY = 0x20,
    SA_CULL_TUNNELS = 0x880
};

enum { FLAG_BITS = 32, FLAG_NAME_SIZE = 40 };

extern const struct flag FLAGS[];
extern const size_t FLAG_COUNT;
extern const char *const FLAG_SET_NAMES[FLAGS_UNNAMED];

/* NULL if nothing is known of the bit. */
const struct flag *flag_find(enum flag_set set, enum game game, unsigned bit);

/* The bit's name, which is built in `spare` if it has only a number. */
const char *flag_name(enum flag_set set, enum game game, unsigned bit, char spare[FLAG_NAME_SIZE]);

/* Takes a flag's name in any case, or a number. */
bool flag_parse(enum flag_set set, enum game game, struct span word, uint32_t *mask);

/* Why flag_parse() failed, with a suggestion. */
const char *flag_complaint(struct heap *heap, enum flag_set set, enum game game, struct span word);

/* The same flags in another game; `lost` gets the bits that it lacks. */
uint32_t flags_translate(enum flag_set set, enum game from, enum game to, uint32_t bits, uint32_t *lost);

/* Those of the bits that the game does nothing with. */
uint32_t flags_idle(enum flag_set set, enum game game, uint32_t bits);

/* Every bit up to the highest that the game is known to read. */
uint32_t flags_reach(enum flag_set set, enum game game);

void flags_add_names(struct buffer *out, enum flag_set set, enum game game, uint32_t bits, const char *separator);

#endif
