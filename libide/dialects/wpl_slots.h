/* The records of IV's WPL files. The offsets come from three public readers, and no real file has confirmed them. */
#ifndef IDE_WPL_SLOTS_H
#define IDE_WPL_SLOTS_H

#include "dialects/dialect.h"

/* The header is the version and one count for each slot. */
enum { WPL_VERSION = 3, WPL_SLOT_COUNT = 16, WPL_HEADER_SIZE = 4 + 4 * WPL_SLOT_COUNT };

enum wpl_type {
    WPL_REAL,
    WPL_INTEGER,
    WPL_UNSIGNED,
    WPL_MODEL,  /* the hash of a name */
    WPL_HASH,   /* the same, but an OPL has the number */
    WPL_NAME,   /* of `size` bytes */
    WPL_QUOTED, /* the same, in quotes in an OPL */
    WPL_ZERO,   /* a column that only an OPL has */
    WPL_COUNT,  /* of the listed names */
    WPL_LISTED  /* a name whose hash stands at `hash_at`; those past the count are absent */
};

struct wpl_column {
    enum wpl_type type;
    uint16_t at;
    uint8_t size;
    uint8_t hash_at;
};

/* The columns are in the order of the section's first layout or, where that has only tokens, of an OPL's row. */
struct wpl_slot {
    size_t size; /* of a record; 0 if no file uses the slot */
    enum section_id section;
    const struct wpl_column *columns;
    size_t count;
};

extern const struct wpl_slot WPL_SLOTS[WPL_SLOT_COUNT];

/* The columns that are known in a row of tokens: its first ones, or its last. */
struct token_form {
    enum section_id section;
    size_t fewest, most; /* of the row's tokens */
    bool is_at_end;
    struct layout layout;
};

/* Ends with an empty layout. */
extern const struct token_form TOKEN_FORMS[];

#endif
