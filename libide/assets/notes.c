#include "assets/notes.h"

void add_asset_note(struct heap *heap, struct asset_notes *notes, enum asset_note_kind kind, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const struct asset_note note = {kind, arena_vformat(heap, format, arguments)};
    va_end(arguments);
    if (hash_add(heap, &notes->texts, note.text))
        LIST_PUSH(heap, notes->list, note);
}

enum code_id asset_note_code(enum asset_note_kind kind)
{
    static const enum code_id CODE_IDS[] = {
        [ASSET_LOSS] = C_ASSET_CHANGED, [ASSET_GUESS] = C_VALUE_GUESSED, [ASSET_UNUSED] = C_VALUE_UNUSED};

    return CODE_IDS[kind];
}
