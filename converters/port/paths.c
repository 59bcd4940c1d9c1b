#include "port/paths.h"

#include "dialects/meanings.h"
#include "dialects/world_facts.h"
#include "map/capacity.h"
#include "map/leave_out.h"
#include "map/links.h"
#include "port/files.h"
#include "port/path_nodes.h"
#include "traffic/carriers.h"
#include "traffic/packing.h"
#include "world/world_files.h"

static enum path_form form_of(enum game game)
{
    return WORLD_FACTS[game].path_form;
}

bool lifts_path_rows(struct route route, bool has_target)
{
    const bool has_rows = form_of(route.from) == PATHS_ON_MODELS || form_of(route.from) == PATHS_IN_WORLD;

    return has_rows && form_of(route.to) != form_of(route.from) && form_of(route.to) != NO_PATHS &&
           (form_of(route.to) != PATHS_IN_NODES || has_target);
}

/* Rows */

static void remove_group(const struct ide_record *head)
{
    const struct file *file = head->home;
    const size_t end = group_end(file, head->section, head->index);

    for (size_t i = head->index; i < end; i++)
        file->records[head->section].items[i]->home = NULL;
}

/* A file that held nothing else goes too. */
static bool is_not_emptied(const struct file *file)
{
    return file->position > 0;
}

static void sweep_paths(struct map *map)
{
    FOR_EACH (struct file *, file, map->files) {
        const bool had_paths = file->records[S_IDE_PATH].count + file->records[S_IPL_PATH].count > 0;
        file_sweep(file, S_IDE_PATH);
        file_sweep(file, S_IPL_PATH);
        file->position = !had_paths || file_has_records(file);
    }
    FOR_EACH (const struct file *, file, map->files)
        if (file->parent)
            file->parent->position = 1;
    map_keep_files(map, is_not_emptied);
    map->edited = true;
}

/* Without placements, paths on models have no place in the world, and the projection reports them as lost. */
static void take_from_models(struct map *map, const struct mappings *mappings)
{
    FOR_EACH_IN_SECTION (head, map, S_IDE_PATH) {
        const struct model_mapping *mapping = heads_whole_group(head) ? mapping_of(mappings, head) : NULL;
        if (mapping && mapping->placements == 0)
            report(map, C_VALUE_UNUSED, place_of(head, NO_FIELD),
                   "nothing places %s, so its paths lie nowhere, and are left out", mapping_title(map->heap, mapping));
        if (mapping)
            remove_group(head);
    }
}

void paths_take_rows(struct map *map, const struct mappings *mappings)
{
    static const enum section_id WITH_PATHS[] = {S_IDE_PATH, S_IPL_PATH};

    if (form_of(map->game) == PATHS_ON_MODELS && map_count(map, S_INST) > 0)
        take_from_models(map, mappings);
    for (size_t i = 0; i < COUNT_OF(WITH_PATHS) && form_of(map->game) == PATHS_IN_WORLD; i++)
        FOR_EACH_IN_SECTION (head, map, WITH_PATHS[i])
            if (heads_whole_group(head) && local_is_world(head))
                remove_group(head);
    sweep_paths(map);
}

static void remove_section(struct map *map, enum section_id section)
{
    FOR_EACH (const struct file *, file, map->files)
        FOR_EACH (struct ide_record *, row, file->records[section])
            row->home = NULL;
}

static bool has_placement(const struct path_node *node, const void *context)
{
    (void)context;
    return node->record->section != S_INST || node->record->home;
}

void paths_select(struct heap *heap, struct path_graph *graph, struct box area, bool drops_placements)
{
    path_graph_keep(heap, graph, node_lies_in, &area);
    if (drops_placements)
        path_graph_keep(heap, graph, has_placement, NULL);
}

/* The graph */

static struct place place_of_paths(const struct path_graph *graph)
{
    return graph->nodes.items[0].record ? place_of(graph->nodes.items[0].record, NO_FIELD) : NOWHERE;
}

static bool is_no_boat(const struct path_node *node, const void *context)
{
    (void)context;
    return node->traveller != BY_BOAT;
}

enum trait { BOATS, SWITCHED_OFF, MEDIANS, PACE, OTHER_FLAGS, BETWEEN_ISLANDS, TRAIT_COUNT };

static void count_traits(const struct path_graph *graph, const struct world_facts *to, size_t counts[TRAIT_COUNT])
{
    FOR_EACH_ITEM (const struct path_node *, node, graph->nodes) {
        const bool arrives = node->traveller != BY_BOAT || to->has_boats;
        const bool is_plain = arrives && !to->has_node_traits;
        counts[BOATS] += !arrives;
        counts[SWITCHED_OFF] += is_plain && node->is_off;
        counts[MEDIANS] += is_plain && node->traveller == BY_CAR && node->width > 0;
        counts[PACE] += is_plain && (node->speed != 0 || node->spawn_rate < 1);
        counts[OTHER_FLAGS] += arrives && node->other_flags && to->path_form != PATHS_IN_NODES;
        counts[BETWEEN_ISLANDS] += arrives && node->is_between_islands && to->path_form != PATHS_IN_WORLD;
    }
}

static void report_traits(struct map *map, struct place place, const size_t counts[TRAIT_COUNT])
{
    static const char *const MESSAGES[TRAIT_COUNT] = {
        [BOATS] = "has no paths for boats, so these are left out",
        [SWITCHED_OFF] = "cannot switch off a node of its paths, so traffic now uses those that were",
        [MEDIANS] = "has no medians in its paths, so cars drive along the middle of such roads",
        [PACE] = "has no speeds or spawn rates in its paths, so all roads and walkways are alike",
        [OTHER_FLAGS] = "has no special nodes in its paths, such as parking places, so these become plain ones",
        [BETWEEN_ISLANDS] = "does not mark the paths between islands"};

    for (enum trait trait = BOATS; trait < TRAIT_COUNT; trait++)
        if (counts[trait] > 0)
            report(map, C_PATHS_CHANGED, place, "%s %s (%zu %s)", GAMES[map->game].title, MESSAGES[trait],
                   counts[trait], counts[trait] == 1 ? "node" : "nodes");
}

static const char *full_store(struct map *map, const struct map *target, const struct limits *limits)
{
    static const enum store_id TABLES[] = {STORE_PED_PATHS,  STORE_CAR_PATHS, STORE_PATH_NODES, STORE_CAR_LINKS,
                                           STORE_PATH_LINKS, STORE_PATH_ENDS, STORE_TREADABLES};
    const size_t count = COUNT_OF(TABLES) - (form_of(map->game) != PATHS_ON_MODELS);
    struct store_use use[STORE_COUNT];

    links_number(map);
    capacity_measure(map, target, limits, use);
    for (const enum store_id *store = TABLES; store < TABLES + count; store++)
        if (use[*store].is_exceeded)
            return arena_format(map->heap, "with its paths the target would have %zu %s, of %u", use[*store].used,
                                STORES[*store].what, use[*store].allowed);
    return NULL;
}

static const char *lay_on_models(struct map *map, const struct journey *journey, const struct limits *limits,
                                 const group_list groups[PATH_KIND_COUNT])
{
    carrier_list carriers = {0};
    const char *why = carriers_choose(map, journey->target, groups, &carriers);

    if (why)
        return why;

    struct file *ide = add_result_file(map, journey->route.from, KIND_IDE, "paths");
    struct file *ipl = add_result_file(map, journey->route.from, KIND_IPL, "paths");
    carriers_add_rows(map, ide, ipl, &carriers);
    why = full_store(map, journey->target, limits);
    if (why)
        map->files.count -= 2;
    else
        carriers_add_files(map, &carriers);
    return why;
}

static void lay_in_world(struct map *map, enum game from, const group_list groups[PATH_KIND_COUNT])
{
    struct file *file = add_result_file(map, from, KIND_IPL, "paths");

    for (enum path_kind kind = PATHS_FOR_CARS; kind < PATH_KIND_COUNT; kind++)
        FOR_EACH (const struct path_group *, group, groups[kind])
            add_group_rows(map, file, group, NULL);
    links_number(map);
}

static const char *lay_groups(struct map *map, const struct journey *journey, const struct limits *limits,
                              const struct path_graph *graph)
{
    struct path_graph installed = journey->target ? paths_of_rows(journey->target, NULL) : (struct path_graph){0};
    const struct packed_paths packed = paths_pack(map->heap, graph, &installed, map->game);
    const char *why = packed.refusal ? packed.refusal : path_out_of_reach(map->heap, graph);

    path_graph_release(map->heap, &installed);
    if (!why && form_of(map->game) == PATHS_ON_MODELS)
        why = lay_on_models(map, journey, limits, packed.groups);
    else if (!why)
        lay_in_world(map, journey->route.from, packed.groups);
    if (!why && packed.lost_crossings > 0)
        report(map, C_PATHS_CHANGED, place_of_paths(graph),
               "%zu %s no room within a group, so pedestrians walk on there without looking", packed.lost_crossings,
               packed.lost_crossings == 1 ? "crossing finds" : "crossings find");
    return why;
}

static const char *lay(struct map *map, const struct journey *journey, const struct limits *limits,
                       struct path_graph *graph)
{
    if (graph->nodes.count == 0)
        return NULL;
    if (form_of(map->game) == NO_PATHS)
        return arena_format(map->heap, "gtamap does not write the paths of %s", GAMES[map->game].title);
    return form_of(map->game) == PATHS_IN_NODES ? nodes_lay(map, journey, graph)
                                                : lay_groups(map, journey, limits, graph);
}

bool paths_follow(struct map *map, const struct journey *journey, const struct limits *limits, struct path_graph *graph)
{
    size_t lost_traits[TRAIT_COUNT] = {0};

    if (form_of(journey->route.from) == PATHS_IN_NODES)
        *graph = nodes_lift(map, journey);
    else
        path_graph_move(graph, &journey->motion);
    if (graph->nodes.count == 0)
        return false;

    const struct place place = place_of_paths(graph);
    count_traits(graph, &WORLD_FACTS[map->game], lost_traits);
    if (lost_traits[BOATS] > 0)
        path_graph_keep(map->heap, graph, is_no_boat, NULL);

    const char *why = lay(map, journey, limits, graph);
    if (why)
        report(map, C_PATHS_DROPPED, place, "the map has no traffic, and its paths are left out: %s", why);
    else
        report_traits(map, place, lost_traits);
    return !why;
}

/* Rows that find no room */

static void unload_rows(struct map *map, enum game from, const char *why)
{
    record_list rows = {0};

    FOR_EACH_IN_SECTION (record, map, S_IPL_PATH)
        LIST_PUSH(map->heap, rows, record);
    if (rows.count == 0)
        return;
    FOR_EACH (struct ide_record *, record, rows)
        record->home = NULL;
    sweep_paths(map);

    struct file *unloaded = add_result_file(map, from, KIND_IPL, "paths");
    unloaded->is_unloaded = true;
    FOR_EACH (struct ide_record *, record, rows)
        record_append(map, unloaded, record);
    report(map, C_PATHS_UNLOADED, place_of(rows.items[0], NO_FIELD),
           "the map has no traffic: %s, so load.txt does not load them", why);
}

bool paths_set_apart(struct map *map, struct route route, const struct target *target)
{
    const enum section_id section = form_of(route.to) == PATHS_ON_MODELS ? S_IDE_PATH : S_IPL_PATH;
    const bool is_laid = form_of(route.from) != form_of(route.to);
    const bool applies = target->map && (is_laid || route.is_whole_mod) && map_count(map, section) > 0 &&
                         !section_is_idle(section, route.to);
    const char *why = applies ? full_store(map, target->map, &target->limits) : NULL;

    if (why && section == S_IPL_PATH) {
        unload_rows(map, route.from, why);
    } else if (why) {
        remove_section(map, section);
        sweep_paths(map);
        report(map, C_PATHS_DROPPED, NOWHERE, "the map has no traffic, and its paths are left out: %s", why);
    }
    return why != NULL;
}
