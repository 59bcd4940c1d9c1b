/*
 * Rows have no lasting identity, so they are paired in rounds, from the surest evidence to the weakest. Each round
 * looks only at what is left, through a grid, and at a bounded number of candidates: the whole is near linear.
 */
#include "diff/diff.h"

#include "diff/compare.h"
#include "map/token_view.h"

#include <math.h>

enum { MOST_CANDIDATES = 24, MOST_CELLS = 8, REACH_STEP = 8 };

/* A row without a name or a model that has come farther is taken for another one. */
static const double NAMELESS_REACH = 20;
static const double LEAST_REACH = 0.001;
static const double LEAST_WIDTH = 0.03;
static const double FIRST_MOVE = 0.5;

typedef LIST(struct item *) item_list;

struct matcher {
    struct heap *heap;
    double tolerance;
    struct item *items[SIDE_COUNT];
    size_t counts[SIDE_COUNT];
    item_list left[SIDE_COUNT]; /* still without a match */
};

struct round {
    enum key key;
    bool must_agree; /* in every field */
    bool may_move;   /* the reach grows from the tolerance until it spans the world */
};

static const struct round ROUNDS[] = {
    {KEY_ALL, .must_agree = true},
    {KEY_UNPLACED, .must_agree = true},
    {KEY_IDENTITY, .must_agree = true},
    {KEY_IDENTITY},
    {KEY_SECOND_ID},
    {KEY_NONE},
    {KEY_UNPLACED, .may_move = true},
    {KEY_IDENTITY, .may_move = true},
};

static void collect(struct matcher *matcher, enum side side, const struct map *map, enum section_id section)
{
    size_t *firsts = heap_zeroed(matcher->heap, map->files.count + 1, sizeof *firsts);
    size_t count = 0;

    FOR_EACH (const struct file *, file, map->files)
        firsts[file_at + 1] = firsts[file_at] + file->records[section].count;

    struct item *items = heap_zeroed(matcher->heap, firsts[map->files.count] + 1, sizeof *items);
    FOR_EACH (const struct file *, file, map->files) {
        FOR_EACH (const struct ide_record *, record, file->records[section]) {
            if (record->layout && record->layout->part != PART_HEAD)
                continue;
            const struct ide_record *view = section == S_GENERATORS ? token_view(matcher->heap, record) : NULL;
            items[count].record = record;
            items[count].head = view ? view : record;
            items[count].lod = record->lod ? &items[firsts[record->lod->home->position] + record->lod->index] : NULL;
            item_describe(&items[count]);
            LIST_PUSH(matcher->heap, matcher->left[side], &items[count]);
            count++;
        }
    }
    /* Twins that differ only in their LODs must not be mixed up. */
    for (struct item *item = items; item < items + count; item++)
        for (unsigned axis = 0; axis < 3 && item->lod; axis++)
            item->keys[KEY_ALL] =
                key_mix(item->keys[KEY_ALL], item->lod->keys[KEY_UNPLACED] + (uint64_t)(int64_t)item->lod->at[axis]);
    matcher->items[side] = items;
    matcher->counts[side] = count;
    heap_release(matcher->heap, firsts);
}

static bool takes_part(const struct item *item, const struct round *round, double reach)
{
    const bool has_identity = item->keys[KEY_IDENTITY] != 0;

    if (item->match || round->must_agree)
        return !item->match;
    if (round->key == KEY_SECOND_ID)
        return item->keys[KEY_SECOND_ID] != 0;
    if (round->key == KEY_NONE)
        return item->is_in_world;
    if (round->may_move)
        return item->has_position && (has_identity || round->key == KEY_UNPLACED || reach <= NAMELESS_REACH);
    return has_identity || item->has_position;
}

/*
 * The keys of the item's own cell and of those next to it that are within reach; gives their number. Cells are at
 * least twice the reach wide, and wider where that is tiny, so that most items have just one.
 */
static size_t cells_near(const struct item *item, enum key key, double reach, uint64_t cells[MOST_CELLS])
{
    const double width = 2 * reach > LEAST_WIDTH ? 2 * reach : LEAST_WIDTH;
    size_t count = 1;

    cells[0] = item->keys[key];
    for (unsigned axis = 0; axis < 3 && key != KEY_ALL && item->has_position; axis++) {
        /* The offset keeps round coordinates off the cells' edges, and every cell's number above 0. */
        const double at = (item->at[axis] + FARTHEST) / width + 1.37;
        const uint64_t own = (uint64_t)at;
        const uint64_t below = (uint64_t)(at - reach / width);
        const uint64_t other = below != own ? below : (uint64_t)(at + reach / width);
        for (size_t i = 0, before = count; i < before; i++) {
            if (other != own)
                cells[count++] = key_mix(cells[i], other);
            cells[i] = key_mix(cells[i], own);
        }
    }
    return count;
}

static double distance_between(const struct item *a, const struct item *b)
{
    double distance = 0;

    for (unsigned axis = 0; axis < 3; axis++)
        distance = fabs(a->at[axis] - b->at[axis]) > distance ? fabs(a->at[axis] - b->at[axis]) : distance;
    return distance;
}

/* Lower is better; infinite if the two cannot be a pair. */
static double cost_of(const struct matcher *matcher, const struct round *round, double reach, const struct item *old,
                      const struct item *now)
{
    const double distance = distance_between(old, now);
    struct differences found;

    if (round->key != KEY_ALL && distance > reach)
        return INFINITY;
    if (round->may_move)
        return distance;
    items_compare(old, now, matcher->tolerance, &found);
    if (round->must_agree)
        return found.count == 0 ? 0 : INFINITY;
    return (double)found.count;
}

/* Takes the best candidate out of its cell. */
static void find_match(const struct matcher *matcher, const struct round *round, double reach, const struct hash *cells,
                       struct item *now)
{
    uint64_t keys[MOST_CELLS];
    const size_t count = cells_near(now, round->key, reach, keys);
    struct item **best = NULL;
    double least = INFINITY;

    for (size_t i = 0; i < count && least > 0; i++) {
        struct item **link = hash_get_number(cells, (int64_t)keys[i]);
        for (size_t seen = 0; link && *link && seen < MOST_CANDIDATES && least > 0; link = &(*link)->next, seen++) {
            const double cost = cost_of(matcher, round, reach, *link, now);
            best = cost < least ? link : best;
            least = cost < least ? cost : least;
        }
    }
    if (best) {
        now->match = *best;
        now->match->match = now;
        *best = now->match->next;
    }
}

static void keep_unmatched(item_list *items)
{
    size_t kept = 0;

    FOR_EACH (struct item *, item, *items)
        if (!item->match)
            items->items[kept++] = item;
    items->count = kept;
}

static void match_within(struct matcher *matcher, const struct round *round, double reach, item_list sides[SIDE_COUNT])
{
    struct item **firsts = heap_zeroed(matcher->heap, sides[OLD].count + 1, sizeof *firsts);
    struct hash cells = {0};
    uint64_t keys[MOST_CELLS];

    for (size_t i = sides[OLD].count; i-- > 0;) {
        struct item *old = sides[OLD].items[i];
        if (!takes_part(old, round, reach))
            continue;
        cells_near(old, round->key, reach, keys);
        void **slot = hash_slot_number(matcher->heap, &cells, (int64_t)keys[0]);
        struct item **first = *slot ? (struct item **)*slot : &firsts[i];
        *slot = (void *)first;
        old->next = *first;
        *first = old;
    }
    FOR_EACH (struct item *, now, sides[NEW])
        if (cells.count > 0 && takes_part(now, round, reach))
            find_match(matcher, round, reach, &cells, now);
    hash_release(matcher->heap, &cells);
    heap_release(matcher->heap, (void *)firsts);
    keep_unmatched(&sides[OLD]);
    keep_unmatched(&sides[NEW]);
}

/* The items of one side whose key the other side has too. */
static item_list with_rivals(const struct matcher *matcher, enum side side, enum key key)
{
    struct hash keys = {0};
    item_list found = {0};

    FOR_EACH (const struct item *, rival, matcher->left[side == OLD ? NEW : OLD])
        hash_add_number(matcher->heap, &keys, (int64_t)rival->keys[key]);
    FOR_EACH (struct item *, item, matcher->left[side])
        if (hash_get_number(&keys, (int64_t)item->keys[key]))
            LIST_PUSH(matcher->heap, found, item);
    hash_release(matcher->heap, &keys);
    return found;
}

static void run_round(struct matcher *matcher, const struct round *round)
{
    double reach = fmax(matcher->tolerance, LEAST_REACH);

    if (!round->may_move) {
        match_within(matcher, round, reach, matcher->left);
        return;
    }

    item_list sides[SIDE_COUNT] = {with_rivals(matcher, OLD, round->key), with_rivals(matcher, NEW, round->key)};
    reach = fmax(reach, FIRST_MOVE / REACH_STEP);
    while (reach < 2 * FARTHEST && sides[OLD].count > 0 && sides[NEW].count > 0) {
        reach *= REACH_STEP;
        match_within(matcher, round, reach, sides);
    }
    for (enum side side = OLD; side < SIDE_COUNT; side++) {
        heap_release(matcher->heap, (void *)sides[side].items);
        keep_unmatched(&matcher->left[side]);
    }
}

static void add_change(const struct matcher *matcher, const struct item *old, const struct item *now,
                       struct changes *changes)
{
    const struct item *items[SIDE_COUNT] = {old, now};
    struct change change = {!old ? ADDED : !now ? REMOVED : CHANGED, .is_placed = true};
    struct differences found;

    if (old && now) {
        items_compare(old, now, matcher->tolerance, &found);
        if (found.count == 0)
            return;
        const size_t size = found.count * sizeof *found.names;
        change.fields = (const char *const *)arena_clone(matcher->heap, (const void *)found.names, size);
        change.field_count = found.count;
    }
    for (enum side side = OLD; side < SIDE_COUNT; side++) {
        if (!items[side])
            continue;
        change.section = items[side]->head->section;
        change.records[side] = items[side]->record;
        change.is_placed &= items[side]->is_in_world;
        memcpy(change.at[side], items[side]->at, sizeof change.at[side]);
    }
    LIST_PUSH(matcher->heap, changes->list, change);
}

void changes_find(struct heap *heap, double tolerance, struct changes *changes)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        struct matcher matcher = {heap, tolerance};
        if (!export_wants(changes->sides[NEW], section))
            continue;
        for (enum side side = OLD; side < SIDE_COUNT; side++)
            collect(&matcher, side, changes->sides[side]->map, section);
        for (size_t i = 0; i < COUNT_OF(ROUNDS) && matcher.left[OLD].count > 0 && matcher.left[NEW].count > 0; i++)
            run_round(&matcher, &ROUNDS[i]);
        for (const struct item *now = matcher.items[NEW]; now < matcher.items[NEW] + matcher.counts[NEW]; now++)
            add_change(&matcher, now->match, now, changes);
        FOR_EACH (const struct item *, old, matcher.left[OLD])
            add_change(&matcher, old, NULL, changes);
        for (enum side side = OLD; side < SIDE_COUNT; side++) {
            heap_release(heap, matcher.items[side]);
            heap_release(heap, (void *)matcher.left[side].items);
        }
    }
}
