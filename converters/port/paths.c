#include "port/paths.h"

#include "dialects/meanings.h"
#include "map/capacity.h"
#include "map/leave_out.h"
#include "port/files.h"
#include "support/numbers.h"

enum { PED_PATH_WIDTH = 2, ROADBLOCK_LANES = 4, NODE_DECIMALS = 2 };

static bool lays_paths(struct route route)
{
    return GAMES[route.from].skips_world_paths && game_in(route.to, SECTIONS[S_IPL_PATH].crosses);
}

static bool is_clear(const struct hash *cells, const double at[3])
{
    for (int cell = 0; cell < 9; cell++)
        if (hash_get_number(cells, path_cell(at, cell % 3 - 1, cell / 3 - 1)))
            return false;
    return true;
}

/* Makes a link within a group a join, which can state its lanes. No other end may lie near the two new ones. */
static void cut_link(struct heap *heap, struct hash *cells, struct path_group *group, int a, int b, const int lanes[2])
{
    struct path_end *ends = &group->ends[group->end_count];
    double at[3];

    for (int axis = 0; axis < 3; axis++)
        at[axis] = (group->nodes[a].at[axis] + group->nodes[b].at[axis]) / 2;
    for (int tries = 0; tries < 100 && !is_clear(cells, at); tries++)
        at[0] += 1;
    hash_add_number(heap, cells, path_cell(at, 0, 0));
    ends[0] = (struct path_end){{at[0], at[1], at[2]}, a, {lanes[0], lanes[1]}};
    ends[1] = (struct path_end){{at[0], at[1], at[2]}, b, {lanes[1], lanes[0]}};
    group->end_count += 2;
    group->nodes[a].next = group->nodes[a].next == b ? -1 : group->nodes[a].next;
    group->nodes[b].next = group->nodes[b].next == a ? -1 : group->nodes[b].next;
}

static int64_t key_of(const struct path_link *link)
{
    return (int64_t)link->nodes[0] * PATH_NODES + (int64_t)(link->nodes[1] - link->nodes[0]);
}

static int rows_of(const struct path_group *group)
{
    return group->node_count + group->end_count;
}

/* Cuts each link that the target would give other lanes, and every link of a group that has outgrown its rows. */
static size_t cut_links(const struct map *map, struct route route, group_list *groups, const struct hash *wanted,
                        struct hash *cells)
{
    const struct path_graph graph = path_graph_build(map->heap, groups, route.to);
    size_t count = 0;

    FOR_EACH_ITEM (const struct path_link *, link, graph.links) {
        const struct path_link *old = link->is_join ? NULL : hash_get_number(wanted, key_of(link));
        struct path_group *group = groups->items[link->group];
        const size_t first = graph.first_nodes[link->group];
        if (!old ||
            (old->lanes[0] == link->lanes[0] && old->lanes[1] == link->lanes[1] && rows_of(group) <= PATH_NODES))
            continue;
        cut_link(map->heap, cells, group, (int)(link->nodes[0] - first), (int)(link->nodes[1] - first), old->lanes);
        count++;
    }
    return count;
}

/* Where no join gives a link lanes, III gives it one each way and VC none, so that it would carry no traffic. */
static void keep_lanes(const struct map *map, struct route route, group_list *groups)
{
    struct heap *heap = map->heap;
    const struct path_graph source = path_graph_build(heap, groups, route.from);
    struct hash wanted = {0};
    struct hash cells = {0};

    for (size_t i = 0; i < source.links.count; i++)
        if (!source.links.items[i].is_join)
            *hash_slot_number(heap, &wanted, key_of(&source.links.items[i])) = &source.links.items[i];
    FOR_EACH (const struct path_group *, group, *groups)
        for (int i = 0; i < group->end_count; i++)
            hash_add_number(heap, &cells, path_cell(group->ends[i].at, 0, 0));
    while (cut_links(map, route, groups, &wanted, &cells) > 0)
        continue;
}

void paths_lift(struct map *map, const struct map *context, struct route route, const struct mappings *mappings,
                group_list paths[PATH_KIND_COUNT])
{

    /* Without placements they have no place in the world, and the projection reports them as lost. */
    if (!lays_paths(route) || map_count(map, S_INST) == 0)
        return;
    paths_collect(map, context, paths);
    keep_lanes(map, route, &paths[PATHS_FOR_CARS]);

    bool has_model = false;
    FOR_EACH_IN_SECTION (record, map, S_IDE_PATH) {
        const struct model_mapping *mapping = record->layout->part == PART_HEAD ? mapping_of(mappings, record) : NULL;
        if (record->layout->part == PART_HEAD)
            has_model = mapping != NULL;
        if (mapping && mapping->placements == 0)
            report(map, C_VALUE_UNUSED, place_of(record, NO_FIELD),
                   "nothing places %s, so its paths lie nowhere, and are left out", mapping_title(map->heap, mapping));
        if (has_model)
            record->home = NULL;
    }
    sweep_left_out(map);
}

/* Groups in the target's rows. Several share one, since the target has fewer groups than the source has placements. */
struct packer {
    struct map *map;
    enum game game;
    struct file *file;
    enum path_kind kind;
    struct path_group group;
    bool has_roadblock[PATH_NODES];
};

static void add_node_row(const struct packer *packer, int type, int next, const double at[3], struct row *row)
{
    row_set_number(row, F_NODE_TYPE, type);
    row_set_number(row, F_NEXT, next);
    for (unsigned axis = 0; axis < 3; axis++)
        row_set_number(row, F_NODE_X + axis, round_to(at[axis] * FIELDS[F_NODE_X].per_unit, NODE_DECIMALS));
    row_set_number(row, F_NODE_WIDTH, packer->kind == PATHS_FOR_PEDS && type != NODE_UNUSED ? PED_PATH_WIDTH : 0);
    add_new_record(packer->map, packer->game, packer->file, S_IPL_PATH, PART_NODE, row, packer->group.record);
}

/* The nodes come first, then the ends, and then unused rows. */
static void add_slot_row(const struct packer *packer, int slot, struct row *row)
{
    static const struct path_end UNUSED = {.node = -1, .lanes = {1, 1}};
    const struct path_group *group = &packer->group;
    const struct path_node *node = slot < group->node_count ? &group->nodes[slot] : NULL;
    const struct path_end *end = !node && slot < rows_of(group) ? &group->ends[slot - group->node_count] : &UNUSED;

    row_set_number(row, F_CROSSING, node && node->is_crossing);
    row_set_number(row, F_NODE_FLAGS, node && packer->has_roadblock[slot] ? NODE_ROADBLOCK : 0);
    row_set_number(row, F_LEFT_LANES, end->lanes[0]);
    row_set_number(row, F_RIGHT_LANES, end->lanes[1]);
    if (node)
        add_node_row(packer, NODE_INTERNAL, node->next, node->at, row);
    else
        add_node_row(packer, end == &UNUSED ? NODE_UNUSED : NODE_EXTERNAL, end->node, end->at, row);
}

static void flush(struct packer *packer)
{
    const struct path_group *group = &packer->group;
    struct row row = {0};

    if (group->node_count == 0)
        return;
    row_set_number(&row, F_GROUP_TYPE, packer->kind == PATHS_FOR_PEDS ? PATH_FOR_PEDS : PATH_FOR_CARS);
    add_new_record(packer->map, packer->game, packer->file, S_IPL_PATH, PART_HEAD, &row, group->record);
    for (int i = 0; i < PATH_NODES; i++)
        add_slot_row(packer, i, &row);
    packer->group.node_count = packer->group.end_count = 0;
}

/* Adds the nodes from `first` up to `end`, which no link leaves, with their ends. */
static void pack(struct packer *packer, const struct path_group *group, int first, int end)
{
    struct path_group *packed = &packer->group;
    int rows = end - first;

    for (int i = 0; i < group->end_count; i++)
        rows += group->ends[i].node >= first && group->ends[i].node < end;
    if (rows_of(packed) + rows > PATH_NODES)
        flush(packer);

    const int shift = packed->node_count - first;
    packed->record = packed->node_count == 0 ? group->record : packed->record;
    for (int i = first; i < end; i++) {
        /* III allows a roadblock on a wide road with one node. */
        packer->has_roadblock[packed->node_count] =
            packer->kind == PATHS_FOR_CARS && group->node_count == 1 && group->end_count == 2 &&
            (int64_t)group->ends[0].lanes[0] + group->ends[0].lanes[1] >= ROADBLOCK_LANES;
        packed->nodes[packed->node_count] = group->nodes[i];
        packed->nodes[packed->node_count++].next += group->nodes[i].next >= 0 ? shift : 0;
    }
    for (int i = 0; i < group->end_count; i++) {
        if (group->ends[i].node < first || group->ends[i].node >= end)
            continue;
        packed->ends[packed->end_count] = group->ends[i];
        packed->ends[packed->end_count++].node += shift;
    }
}

void paths_lay(struct map *map, struct route route, const group_list paths[PATH_KIND_COUNT])
{
    if (paths[PATHS_FOR_CARS].count + paths[PATHS_FOR_PEDS].count == 0)
        return;

    struct file *file = add_result_file(map, route.from, KIND_IPL, "paths");
    for (enum path_kind kind = PATHS_FOR_CARS; kind < PATH_KIND_COUNT; kind++) {
        struct packer packer = {map, route.to, file, kind};
        FOR_EACH (const struct path_group *, group, paths[kind]) {
            const int step = rows_of(group) <= PATH_NODES ? group->node_count : 1;
            for (int first = 0; first < group->node_count; first += step)
                pack(&packer, group, first, first + step);
        }
        flush(&packer);
    }
}

static const char *full_store(struct map *map, const struct target *target)
{
    struct store_use use[STORE_COUNT];

    capacity_measure(map, target->map, &target->limits, use);
    for (enum store_id store = STORE_PED_PATHS; store <= STORE_PATH_ENDS; store++)
        if (use[store].is_exceeded)
            return arena_format(map->heap, "%zu %s, of %u", use[store].used, STORES[store].what, use[store].allowed);
    return NULL;
}

static bool is_not_emptied(const struct file *file)
{
    return file->source.start || file_has_records(file) || file->kind != KIND_IPL;
}

void paths_set_apart(struct map *map, struct route route, const struct target *target)
{
    const bool applies = target->map && (lays_paths(route) || route.is_whole_mod) && map_count(map, S_IPL_PATH) > 0;
    const char *full = applies && !section_is_idle(S_IPL_PATH, route.to) ? full_store(map, target) : NULL;
    record_list rows = {0};

    if (!full)
        return;
    FOR_EACH_IN_SECTION (record, map, S_IPL_PATH)
        LIST_PUSH(map->heap, rows, record);
    if (rows.count == 0)
        return;
    FOR_EACH (struct ide_record *, record, rows)
        record->home = NULL;
    sweep_left_out(map);
    map_keep_files(map, is_not_emptied);
    struct file *unloaded = add_result_file(map, route.from, KIND_IPL, "paths");
    unloaded->is_unloaded = true;
    FOR_EACH (struct ide_record *, record, rows)
        record_append(map, unloaded, record);
    report(map, C_PATHS_UNLOADED, place_of(rows.items[0], NO_FIELD),
           "the map has no traffic: with its paths the target would have %s, so load.txt does not load them", full);
}
