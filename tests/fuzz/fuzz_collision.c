/* A collision entry that is accepted converts to one that the target can load. */
#include "assets.h"

#include "assets/col.h"

static void try_port(const struct col_entry *entry, enum game from, enum game to)
{
    struct heap heap = {0};
    struct asset_notes notes = {0};
    struct buffer out = {.heap = &heap};
    const struct col_model model = col_convert(&heap, entry, from, to, &notes);
    struct col_entry back;

    col_write(&heap, &out, &model);
    struct span rest = buffer_span(&out);
    must_hold(out.size == col_size(&model) && col_next(&rest, &back) && rest.length == 0);
    must_hold(!back.damage && !col_fault(&heap, &back, to));
    must_hold(back.face_count == entry->face_count || notes.list.count > 0);
    heap_destroy(&heap);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span rest = {(const char *)data, size};
    struct col_entry entry;

    while (col_next(&rest, &entry))
        if (!entry.damage)
            try_port(&entry, game_picked(size), game_picked(size / 3));
    return 0;
}
