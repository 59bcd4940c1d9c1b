/* What a conversion changed, for its caller to report. The texts speak of "it": the caller names the model or file. */
#ifndef IDE_NOTES_H
#define IDE_NOTES_H

#include "map/diagnostics.h"
#include "support/hash.h"

enum asset_note_kind {
    ASSET_LOSS,  /* a player could notice */
    ASSET_GUESS, /* the nearest thing was chosen */
    ASSET_UNUSED /* left out, but the source game did not show it either */
};

struct asset_note {
    enum asset_note_kind kind;
    const char *text;
};

/* All zeros is an empty one. */
struct asset_notes {
    LIST(struct asset_note) list;
    struct hash texts;
};

/* The same text is kept only once. */
void add_asset_note(struct heap *heap, struct asset_notes *notes, enum asset_note_kind kind, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The diagnostic that tells such a note. */
enum code_id asset_note_code(enum asset_note_kind kind);

#endif
