#include "check/repeats.h"

void repeats_add(struct repeats *repeats, const struct ide_record *record, const char *fault)
{
    struct heap *heap = repeats->heap;
    void **slot = hash_slot(heap, &repeats->by_fault,
                            record->home->mod ? arena_format(heap, "%s/%s", record->home->mod, fault) : fault);
    struct repeat *repeat = *slot;

    if (repeat) {
        repeat->others++;
        return;
    }
    *slot = repeat = arena_take(heap, sizeof *repeat);
    *repeat = (struct repeat){record};
    LIST_PUSH(heap, repeats->all, repeat);
}

const char *repeat_text(struct heap *heap, const struct repeat *repeat)
{
    if (repeat->others == 0)
        return "";
    return arena_format(heap, " (here and in %zu more %s)", repeat->others, repeat->others == 1 ? "row" : "rows");
}
