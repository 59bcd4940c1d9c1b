/* From path rows to groups in the world. */
#include "map/path_graph.h"

#include "dialects/meanings.h"
#include "map/rotation.h"

#include <math.h>

struct model_paths {
    const struct ide_record *heads[PATH_KIND_COUNT];
    bool is_used;
};

static enum path_kind kind_of(const struct ide_record *head)
{
    if (record_has(head, F_GROUP_WORD))
        return same_name(record_text(head, F_GROUP_WORD), "ped") ? PATHS_FOR_PEDS : PATHS_FOR_CARS;
    return record_number(head, F_GROUP_TYPE) == PATH_FOR_PEDS ? PATHS_FOR_PEDS : PATHS_FOR_CARS;
}

/* The engine turns by -2 acos(w) about the stored axis, and keeps whole sixteenths of a model's nodes. */
static void place_node(const struct ide_record *node, const struct ide_record *placement, double at[3])
{
    double v[3];
    double turned[3];

    record_vector(node, F_NODE_X, v);
    for (int i = 0; i < 3; i++)
        at[i] = v[i] = (placement ? trunc(v[i]) : v[i]) / FIELDS[F_NODE_X].per_unit;
    if (!placement)
        return;
    record_vector(placement, F_X, at);
    record_turn(placement, v, turned);
    for (int i = 0; i < 3; i++)
        at[i] += turned[i];
}

static int next_of(const struct ide_record *node)
{
    const double next = record_number(node, F_NEXT);

    return next >= 0 && next < PATH_NODES ? (int)next : -1;
}

/* An external node belongs to the internal one that it names, or that names it. */
static int owner_of(struct ide_record *const *rows, const int numbers[PATH_NODES], int slot)
{
    if (next_of(rows[slot]) >= 0)
        return numbers[next_of(rows[slot])];
    for (int i = 0; i < PATH_NODES; i++)
        if (numbers[i] >= 0 && next_of(rows[i]) == slot)
            return numbers[i];
    return -1;
}

static void add_group(struct heap *heap, const struct ide_record *head, const struct ide_record *placement,
                      group_list *groups)
{
    struct ide_record *const *rows = head->home->records[head->section].items + head->index + 1;
    struct path_group *group = arena_zeroed(heap, sizeof *group);
    int numbers[PATH_NODES];

    group->record = placement ? placement : head;
    for (int i = 0; i < PATH_NODES; i++)
        numbers[i] = record_number(rows[i], F_NODE_TYPE) == NODE_INTERNAL ? group->node_count++ : -1;
    for (int i = 0; i < PATH_NODES; i++) {
        if (numbers[i] >= 0) {
            struct path_node *node = &group->nodes[numbers[i]];
            node->next = next_of(rows[i]) >= 0 && next_of(rows[i]) != i ? numbers[next_of(rows[i])] : -1;
            node->is_crossing = record_number(rows[i], F_CROSSING) != 0;
            place_node(rows[i], placement, node->at);
        } else if (record_number(rows[i], F_NODE_TYPE) == NODE_EXTERNAL && owner_of(rows, numbers, i) >= 0) {
            struct path_end *end = &group->ends[group->end_count++];
            *end = (struct path_end){
                {0},
                owner_of(rows, numbers, i),
                {(int)record_number(rows[i], F_LEFT_LANES), (int)record_number(rows[i], F_RIGHT_LANES)}};
            place_node(rows[i], placement, end->at);
        }
    }
    if (group->node_count > 0)
        LIST_PUSH(heap, *groups, group);
}

static bool is_whole_group(const struct ide_record *head)
{
    return head->layout->part == PART_HEAD && head->home &&
           group_end(head->home, head->section, head->index) == head->index + 1U + PATH_NODES;
}

static void index_model_paths(const struct map *map, struct hash *by_id)
{
    FOR_EACH_IN_SECTION (head, map, S_IDE_PATH) {
        if (!is_whole_group(head) || record_number(head, F_MODEL_ID) > LAST_PATH_MODEL)
            continue;
        void **slot = hash_slot_number(map->heap, by_id, (int64_t)record_number(head, F_MODEL_ID));
        struct model_paths *paths = slot_value(map->heap, slot, sizeof *paths);
        paths->heads[kind_of(head)] = head;
        paths->is_used |=
            record_number(head->home->records[S_IDE_PATH].items[head->index + 1], F_NODE_TYPE) != NODE_UNUSED;
    }
}

static void collect_from_models(const struct map *map, const struct map *context, group_list groups[PATH_KIND_COUNT])
{
    struct hash by_id = {0};

    if (context)
        index_model_paths(context, &by_id);
    index_model_paths(map, &by_id);
    if (by_id.count == 0)
        return;
    FOR_EACH_IN_SECTION (placement, map, S_INST) {
        const struct model_paths *paths = hash_get_number(&by_id, (int64_t)record_number(placement, F_MODEL_ID));
        for (enum path_kind kind = PATHS_FOR_CARS; paths && paths->is_used && kind < PATH_KIND_COUNT; kind++)
            if (paths->heads[kind])
                add_group(map->heap, paths->heads[kind], placement, &groups[kind]);
    }
    hash_release(map->heap, &by_id);
}

void paths_collect(const struct map *map, const struct map *context, group_list groups[PATH_KIND_COUNT])
{
    static const enum section_id WITH_PATHS[] = {S_IDE_PATH, S_IPL_PATH};

    if (GAMES[map->game].skips_world_paths) {
        collect_from_models(map, context, groups);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(WITH_PATHS); i++)
        FOR_EACH_IN_SECTION (head, map, WITH_PATHS[i])
            if (is_whole_group(head) && local_is_world(head))
                add_group(map->heap, head, NULL, &groups[kind_of(head)]);
}
