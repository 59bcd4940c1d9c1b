/* From path rows to groups in the world. */
#include "map/path_groups.h"

#include "dialects/meanings.h"
#include "dialects/world_facts.h"
#include "map/placing.h"
#include "support/numbers.h"

enum { WIDEST_MEDIAN = 15, WIDEST_WALKWAY = 31, USUAL_WALKWAY = 2, ROADBLOCK_LANES = 4, FASTEST = 3 };

struct model_paths {
    const struct ide_record *heads[PATH_KIND_COUNT];
    bool is_used;
};

/* The rows of one group, on their way into the world. */
struct group_reader {
    struct ide_record *const *rows;
    const struct placing *placing; /* NULL unless they lie on a model */
    struct path_node blank;        /* what all of its nodes share */
    int numbers[PATH_NODES];       /* of the internal rows among the nodes; otherwise -1 */
};

static enum traveller traveller_of(const struct ide_record *head)
{
    const double type = record_number(head, F_GROUP_TYPE);

    if (record_has(head, F_GROUP_WORD))
        return same_name(record_text(head, F_GROUP_WORD), "ped") ? ON_FOOT : BY_CAR;
    return type == ON_FOOT || type == BY_BOAT ? (enum traveller)type : BY_CAR;
}

/* The engine keeps whole sixteenths of a model's nodes. */
static void read_position(const struct group_reader *reader, const struct ide_record *row, double at[3])
{
    record_vector(row, F_NODE_X, at);
    for (int axis = 0; axis < 3; axis++)
        at[axis] = (reader->placing ? trunc(at[axis]) : at[axis]) / FIELDS[F_NODE_X].per_unit;
    if (reader->placing)
        placing_apply(reader->placing, at, at);
}

/* The game whose paths lie on models does not read the column. */
static double read_width(const struct group_reader *reader, const struct ide_record *row)
{
    const bool is_walkway = reader->blank.traveller == ON_FOOT;

    if (reader->placing)
        return is_walkway ? USUAL_WALKWAY : 0;
    return fmax(0, fmin(record_number(row, F_NODE_WIDTH), is_walkway ? WIDEST_WALKWAY : WIDEST_MEDIAN));
}

static int next_of(const struct ide_record *row)
{
    const double next = record_number(row, F_NEXT);

    return next >= 0 && next < PATH_NODES ? (int)next : -1;
}

static struct group_node read_node(const struct group_reader *reader, int slot)
{
    const struct ide_record *row = reader->rows[slot];
    const uint32_t flags = bits_of(record_number(row, F_NODE_FLAGS));
    const int next = next_of(row) >= 0 && next_of(row) != slot ? reader->numbers[next_of(row)] : -1;
    struct path_node node = reader->blank;

    read_position(reader, row, node.at);
    node.width = read_width(reader, row);
    node.speed = node.traveller == ON_FOOT ? 0 : (int)(bits_of(record_number(row, F_SPEED)) & FASTEST);
    node.spawn_rate = fmax(0, fmin(1, record_number(row, F_SPAWN_RATE)));
    node.is_off = flags & NODE_OFF;
    node.allows_roadblock = flags & NODE_ROADBLOCK;
    node.is_between_islands = flags & NODE_BETWEEN_ISLANDS;
    return (struct group_node){node, next, record_number(row, F_CROSSING) != 0};
}

/* An external row is linked to the internal one that it names, or that names it. Gives the row that names, or -1. */
static int naming_row(const struct group_reader *reader, int slot)
{
    if (next_of(reader->rows[slot]) >= 0 && reader->numbers[next_of(reader->rows[slot])] >= 0)
        return slot;
    for (int i = 0; i < PATH_NODES; i++)
        if (reader->numbers[i] >= 0 && next_of(reader->rows[i]) == slot)
            return i;
    return -1;
}

static struct group_end read_end(const struct group_reader *reader, int slot, int naming)
{
    const struct ide_record *row = reader->rows[slot];
    struct loose_end end = {.node = (uint32_t)reader->numbers[naming == slot ? next_of(row) : naming],
                            .lanes = {signed_bits(bits_of(record_number(row, F_LEFT_LANES))),
                                      signed_bits(bits_of(record_number(row, F_RIGHT_LANES)))},
                            .width = read_width(reader, row)};

    read_position(reader, row, end.at);
    /* Where paths lie on models, only links within a group can be crossings. */
    return (struct group_end){end, !reader->placing && record_number(reader->rows[naming], F_CROSSING) != 0};
}

/* Where rows have no flags, the game allows a roadblock on a wide road with one node. */
static bool suits_roadblock(const struct path_group *group)
{
    return group->nodes[0].node.traveller == BY_CAR && group->node_count == 1 && group->end_count == 2 &&
           (int64_t)group->ends[0].end.lanes[0] + group->ends[0].end.lanes[1] >= ROADBLOCK_LANES;
}

struct path_group *group_new(struct heap *heap, int nodes, int ends)
{
    struct path_group *group = arena_zeroed(heap, sizeof *group);

    group->nodes = arena_take(heap, (size_t)nodes * sizeof *group->nodes);
    group->ends = arena_take(heap, (size_t)ends * sizeof *group->ends);
    return group;
}

static void add_group(struct heap *heap, const struct ide_record *head, const struct ide_record *placement,
                      group_list *groups)
{
    const struct placing placing = placement ? placing_of(placement) : (struct placing){0};
    struct group_reader reader = {head->home->records[head->section].items + head->index + 1,
                                  placement ? &placing : NULL,
                                  {.traveller = traveller_of(head), .record = placement ? placement : head}};
    int nodes = 0;
    int ends = 0;

    for (int slot = 0; slot < PATH_NODES; slot++) {
        const double type = record_number(reader.rows[slot], F_NODE_TYPE);
        reader.numbers[slot] = type == NODE_INTERNAL ? nodes++ : -1;
        ends += type == NODE_EXTERNAL;
    }
    if (nodes == 0)
        return;

    struct path_group *group = group_new(heap, nodes, ends);
    for (int slot = 0; slot < PATH_NODES; slot++) {
        if (reader.numbers[slot] >= 0)
            group->nodes[group->node_count++] = read_node(&reader, slot);
        else if (record_number(reader.rows[slot], F_NODE_TYPE) == NODE_EXTERNAL && naming_row(&reader, slot) >= 0)
            group->ends[group->end_count++] = read_end(&reader, slot, naming_row(&reader, slot));
    }
    group->nodes[0].node.allows_roadblock |= placement && suits_roadblock(group);
    LIST_PUSH(heap, *groups, group);
}

bool heads_whole_group(const struct ide_record *head)
{
    return head->layout->part == PART_HEAD && head->home &&
           group_end(head->home, head->section, head->index) == head->index + 1U + PATH_NODES;
}

static void index_model_paths(const struct map *map, struct hash *by_id)
{
    FOR_EACH_IN_SECTION (head, map, S_IDE_PATH) {
        if (!heads_whole_group(head) || record_number(head, F_MODEL_ID) > LAST_PATH_MODEL)
            continue;
        void **slot = hash_slot_number(map->heap, by_id, (int64_t)record_number(head, F_MODEL_ID));
        struct model_paths *paths = slot_value(map->heap, slot, sizeof *paths);
        paths->heads[kind_for(traveller_of(head))] = head;
        paths->is_used |=
            record_number(head->home->records[S_IDE_PATH].items[head->index + 1], F_NODE_TYPE) != NODE_UNUSED;
    }
}

static void add_movable_names(const struct map *map, struct hash *names)
{
    FOR_EACH_IN_SECTION (row, map, S_OBJECTS)
        hash_add(map->heap, names, record_text(row, F_MODEL));
}

/* A model that object.dat makes movable carries no paths. */
static void collect_from_models(const struct map *map, const struct map *context, group_list groups[PATH_KIND_COUNT])
{
    const struct map *const sides[] = {context, map};
    struct hash by_id = {0};
    struct hash movable = {0};

    for (size_t i = !context; i < COUNT_OF(sides); i++) {
        index_model_paths(sides[i], &by_id);
        add_movable_names(sides[i], &movable);
    }
    FOR_EACH_IN_SECTION (placement, map, S_INST) {
        const struct model_paths *paths = hash_get_number(&by_id, (int64_t)record_number(placement, F_MODEL_ID));
        if (!paths || !paths->is_used || hash_get(&movable, record_text(placement, F_MODEL)))
            continue;
        for (enum path_kind kind = PATHS_FOR_CARS; kind < PATH_KIND_COUNT; kind++)
            if (paths->heads[kind])
                add_group(map->heap, paths->heads[kind], placement, &groups[kind]);
    }
    hash_release(map->heap, &by_id);
    hash_release(map->heap, &movable);
}

void paths_collect(const struct map *map, const struct map *context, group_list groups[PATH_KIND_COUNT])
{
    static const enum section_id WITH_PATHS[] = {S_IDE_PATH, S_IPL_PATH};

    if (WORLD_FACTS[map->game].path_form == PATHS_ON_MODELS) {
        collect_from_models(map, context, groups);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(WITH_PATHS); i++)
        FOR_EACH_IN_SECTION (head, map, WITH_PATHS[i])
            if (heads_whole_group(head) && local_is_world(head))
                add_group(map->heap, head, NULL, &groups[kind_for(traveller_of(head))]);
}
