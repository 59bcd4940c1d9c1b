#include "repack/txd_merging.h"

/* A game streams a TXD whole, and has a few dozen MiB for all that is in sight. */
enum { LARGEST_MERGED_BYTES = 16 << 20 };

struct candidate {
    const char *name;
    uint64_t size;
    const char *joins; /* the first of its group */
};

typedef LIST(struct candidate *) candidate_list;

/* Returns the number of groups. */
static size_t form_groups(const candidate_list *candidates, uint64_t most_bytes)
{
    const char *first = NULL;
    uint64_t size = 0;
    size_t count = 0;

    FOR_EACH (struct candidate *, candidate, *candidates) {
        if (!first || size + candidate->size > most_bytes) {
            first = candidate->name;
            size = 0;
            count++;
        }
        size += candidate->size;
        candidate->joins = first;
    }
    return count;
}

/* With groups as small as they can be. False if even the largest are too many. */
static bool fit_groups(const candidate_list *candidates, size_t room)
{
    uint64_t low = 0;
    uint64_t high = LARGEST_MERGED_BYTES;

    while (low < high) {
        const uint64_t middle = low + (high - low) / 2;
        if (form_groups(candidates, middle) <= room)
            high = middle;
        else
            low = middle + 1;
    }
    return form_groups(candidates, high) <= room;
}

void merge_txds(const struct asset_origins *origins, enum game to, size_t slots, struct mappings *mappings)
{
    struct map *map = origins->map;
    struct heap *heap = map->heap;
    candidate_list candidates = {0};
    struct hash by_name = {0};
    struct hash linked = {0}; /* a txdp row holds for a whole TXD, so these stay apart */

    FOR_EACH_IN_SECTION (link, map, S_TXDP) {
        hash_add(heap, &linked, record_text(link, F_TXD));
        hash_add(heap, &linked, record_text(link, F_PARENT_TXD));
    }
    FOR_EACH (const struct txd_mapping *, txd, mappings->txds) {
        if (!txd->is_needed || hash_get(&linked, txd->name))
            continue;
        const struct asset *asset = asset_among(map, origins->context, txd->name, ".txd");
        void **slot = hash_slot(heap, &by_name, txd->new_name);
        if (!*slot)
            LIST_PUSH(heap, candidates, *slot = arena_zeroed(heap, sizeof(struct candidate)));
        struct candidate *candidate = *slot;
        candidate->name = txd->new_name;
        candidate->size += (asset ? asset->size : 0) + 1;
    }

    const size_t room = slots > linked.count ? slots - linked.count : 0;
    /* Where merging is not enough, the limit must be raised anyway. */
    if (candidates.count <= room || !fit_groups(&candidates, room))
        return;
    FOR_EACH (struct txd_mapping *, txd, mappings->txds) {
        const struct candidate *candidate = txd->is_needed ? hash_get(&by_name, txd->new_name) : NULL;
        if (!candidate || candidate->joins == candidate->name)
            continue;
        report(map, C_RENAMED, place_of(txd->first_use, F_TXD),
               "the txd %s joins %s, because %s has room for only %zu more", txd->name, candidate->joins,
               GAMES[to].name, slots);
        txd->new_name = candidate->joins;
    }
}
