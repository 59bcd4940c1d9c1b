/*
 * Two placements that are each other's nearest belong together whatever the others do. Following nearest neighbours
 * from any placement soon reaches such a pair, so the whole pairing takes a linear number of searches in a k-d tree.
 */
#include "edit/nearest.h"

#include <math.h>

enum { MAX_DEPTH = 128 };

/* Only where thousands of one model crowd round one spot does a search need more. Then a near one is as good as the
 * nearest. */
enum { MOST_VISITS = 200 };

#define NO_NODE SIZE_MAX

/* The tree is implicit: the middle of a range is the root of its subtree. */
struct node {
    double at[3];
    double low[3], high[3]; /* of the subtree */
    size_t alive;           /* in the subtree */
    size_t position;        /* in the caller's list */
    bool is_gone;
};

struct tree {
    struct node *nodes;
    size_t count;
};

struct range {
    size_t first, end;
};

/* A step of the chain; steps alternate between the two trees. */
struct step {
    size_t node;
    double squared; /* to the previous step */
};

static size_t middle(struct range range)
{
    return range.first + (range.end - range.first) / 2;
}

static void swap(struct node *a, struct node *b)
{
    const struct node kept = *a;

    *a = *b;
    *b = kept;
}

static void select_middle(struct node *nodes, struct range range, int axis)
{
    const size_t wanted = middle(range);

    for (uint64_t seed = range.end; range.end - range.first > 1;) {
        seed = seed * UINT64_C(6364136223846793005) + 1;
        const double pivot = nodes[range.first + (size_t)(seed >> 33) % (range.end - range.first)].at[axis];
        size_t below = range.first;
        size_t above = range.end;
        for (size_t i = range.first; i < above;) {
            if (nodes[i].at[axis] < pivot)
                swap(&nodes[i++], &nodes[below++]);
            else if (nodes[i].at[axis] > pivot)
                swap(&nodes[i], &nodes[--above]);
            else
                i++;
        }
        if (wanted >= below && wanted < above)
            return;
        range = wanted < below ? (struct range){range.first, below} : (struct range){above, range.end};
    }
}

static void split(struct node *nodes, struct range range)
{
    double low[3];
    double high[3];
    int widest = 0;

    for (int axis = 0; axis < 3; axis++) {
        low[axis] = high[axis] = nodes[range.first].at[axis];
        for (size_t i = range.first; i < range.end; i++) {
            low[axis] = nodes[i].at[axis] < low[axis] ? nodes[i].at[axis] : low[axis];
            high[axis] = nodes[i].at[axis] > high[axis] ? nodes[i].at[axis] : high[axis];
        }
        widest = high[axis] - low[axis] > high[widest] - low[widest] ? axis : widest;
    }
    select_middle(nodes, range, widest);
    memcpy(nodes[middle(range)].low, low, sizeof low);
    memcpy(nodes[middle(range)].high, high, sizeof high);
    nodes[middle(range)].alive = range.end - range.first;
}

static struct tree build(struct heap *heap, const record_list *records)
{
    const struct tree tree = {heap_zeroed(heap, records->count, sizeof *tree.nodes), records->count};
    struct range stack[MAX_DEPTH] = {{0, tree.count}};

    for (size_t i = 0; i < tree.count; i++) {
        record_vector(records->items[i], F_X, tree.nodes[i].at);
        tree.nodes[i].position = i;
    }
    for (size_t depth = 1; depth > 0;) {
        const struct range range = stack[--depth];
        if (range.first == range.end)
            continue;
        split(tree.nodes, range);
        stack[depth++] = (struct range){range.first, middle(range)};
        stack[depth++] = (struct range){middle(range) + 1, range.end};
    }
    return tree;
}

/* Boxes shrink to what is left in them, or searches would go on visiting the emptied parts. */
static void remove_below(const struct tree *tree, struct range range, size_t gone)
{
    struct node *node = &tree->nodes[middle(range)];
    const struct range halves[2] = {{range.first, middle(range)}, {middle(range) + 1, range.end}};

    if (gone == middle(range))
        node->is_gone = true;
    else
        remove_below(tree, halves[gone > middle(range)], gone);
    node->alive--;
    for (int axis = 0; axis < 3; axis++) {
        node->low[axis] = node->is_gone ? HUGE_VAL : node->at[axis];
        node->high[axis] = node->is_gone ? -HUGE_VAL : node->at[axis];
        for (int i = 0; i < 2; i++) {
            const struct node *half = halves[i].first < halves[i].end ? &tree->nodes[middle(halves[i])] : node;
            node->low[axis] = half->low[axis] < node->low[axis] ? half->low[axis] : node->low[axis];
            node->high[axis] = half->high[axis] > node->high[axis] ? half->high[axis] : node->high[axis];
        }
    }
}

static void remove_node(const struct tree *tree, size_t node)
{
    remove_below(tree, (struct range){0, tree->count}, node);
}

static double squared_to_box(const double at[3], const double low[3], const double high[3])
{
    double sum = 0;

    for (int axis = 0; axis < 3; axis++) {
        const double gap = at[axis] < low[axis]    ? low[axis] - at[axis]
                           : at[axis] > high[axis] ? at[axis] - high[axis]
                                                   : 0;
        sum += gap * gap;
    }
    return sum;
}

static double squared_to_subtree(const struct tree *tree, struct range range, const double at[3], double if_empty)
{
    if (range.first == range.end || tree->nodes[middle(range)].alive == 0)
        return if_empty;
    return squared_to_box(at, tree->nodes[middle(range)].low, tree->nodes[middle(range)].high);
}

/* The nearest node that is strictly nearer than `squared`; its node is NO_NODE if there is none. */
static struct step find_nearer(const struct tree *tree, const double at[3], double squared)
{
    struct step best = {NO_NODE, squared};
    struct range stack[MAX_DEPTH];

    stack[0] = (struct range){0, tree->count};
    for (size_t depth = 1, visits = 0; depth > 0 && visits < MOST_VISITS;) {
        const struct range range = stack[--depth];
        if (squared_to_subtree(tree, range, at, best.squared) >= best.squared)
            continue;
        visits++;
        const struct node *node = &tree->nodes[middle(range)];
        const double to_node = squared_to_box(at, node->at, node->at);
        if (!node->is_gone && to_node < best.squared)
            best = (struct step){middle(range), to_node};
        const struct range halves[2] = {{range.first, middle(range)}, {middle(range) + 1, range.end}};
        const bool second_is_nearer = squared_to_subtree(tree, halves[1], at, best.squared) <
                                      squared_to_subtree(tree, halves[0], at, best.squared);
        stack[depth++] = halves[!second_is_nearer];
        stack[depth++] = halves[second_is_nearer];
    }
    return best;
}

void pair_nearest(struct heap *heap, const record_list *objects, const record_list *lods, double reach, bool *is_taken)
{
    const struct tree trees[2] = {build(heap, lods), build(heap, objects)};
    struct step *chain = heap_resize(heap, NULL, lods->count + objects->count, sizeof *chain);

    for (size_t start = 0; start < trees[0].count; start++) {
        size_t length = !trees[0].nodes[start].is_gone;
        chain[0] = (struct step){start, reach * reach + 1e-9};
        while (length > 0) {
            const struct step last = chain[length - 1];
            const size_t side = (length - 1) % 2;
            const struct step next = find_nearer(&trees[!side], trees[side].nodes[last.node].at, last.squared);
            if (next.node != NO_NODE) {
                chain[length++] = next;
                continue;
            }
            remove_node(&trees[side], last.node);
            if (--length == 0)
                break;
            const size_t partner = chain[--length].node;
            remove_node(&trees[!side], partner);
            const size_t lod = trees[0].nodes[side == 0 ? last.node : partner].position;
            objects->items[trees[1].nodes[side == 0 ? partner : last.node].position]->lod = lods->items[lod];
            is_taken[lod] = true;
        }
    }
    heap_release(heap, chain);
    heap_release(heap, trees[0].nodes);
    heap_release(heap, trees[1].nodes);
}

void link_to_nearest(struct heap *heap, const record_list *objects, const record_list *lods)
{
    const struct tree tree = build(heap, lods);

    FOR_EACH (struct ide_record *, object, *objects) {
        double at[3];
        record_vector(object, F_X, at);
        const size_t node = find_nearer(&tree, at, HUGE_VAL).node;
        object->lod = node == NO_NODE ? NULL : lods->items[tree.nodes[node].position];
    }
    heap_release(heap, tree.nodes);
}
