#include "map/capacity.h"

#include "dialects/adjusters.h"
#include "dialects/mod_loader.h"
#include "dialects/taken_names.h"
#include "map/lineage.h"
#include "map/meter.h"
#include "map/path_groups.h"

#include <math.h>

static void count_graph(struct meter *meter, const group_list *groups, enum path_kind kind, size_t installed)
{
    struct heap *heap = meter->map->heap;
    struct path_tally *tallies = heap_zeroed(heap, groups->count + 1, sizeof *tallies);
    const size_t other_nodes = meter->use[STORE_PATH_NODES].used;
    const size_t other_links = meter->use[STORE_PATH_LINKS].used;
    struct path_graph graph = {0};

    paths_join(heap, groups, meter->map->game, &graph, tallies);
    FOR_EACH (const struct path_group *, group, *groups) {
        const struct path_tally tally = tallies[group_at];
        meter->in_own_rows = group_at >= installed;
        meter_reach(meter, STORE_PATH_NODES, other_nodes + tally.nodes, group_record(group));
        meter_reach(meter, STORE_PATH_LINKS, other_links + tally.links, group_record(group));
        meter_reach(meter, STORE_CAR_LINKS, kind == PATHS_FOR_CARS ? tally.links : 0, group_record(group));
        meter_reach(meter, STORE_PATH_ENDS, tally.spots, group_record(group));
    }
    path_graph_release(heap, &graph);
    heap_release(heap, tallies);
}

static void count_graphs(struct meter *meter)
{
    group_list groups[PATH_KIND_COUNT] = {{0}};

    if (meter->install)
        paths_collect(meter->install, NULL, groups);

    const size_t installed[PATH_KIND_COUNT] = {groups[PATHS_FOR_CARS].count, groups[PATHS_FOR_PEDS].count};
    paths_collect(meter->map, meter->install, groups);
    /* The kind that the map adds to comes last, so that the excess is found among its own. */
    const enum path_kind last =
        groups[PATHS_FOR_PEDS].count > installed[PATHS_FOR_PEDS] ? PATHS_FOR_PEDS : PATHS_FOR_CARS;
    count_graph(meter, &groups[!last], !last, installed[!last]);
    count_graph(meter, &groups[last], last, installed[last]);
}

/* Each takes the place of the install's file. */
static void count_world_files(struct meter *meter)
{
    meter->in_own_rows = true;
    FOR_EACH (const struct world_file *, file, meter->map->world_files)
        FOR_EACH_ITEM (const struct store_share *, share, file->shares)
            if (meter_overflows(meter, share->store, share->used))
                meter->use[share->store].first_excess = place_at(file->shown, 0);
    for (enum store_id store = STORE_LANE_POINTS; store <= STORE_WATER_SIZE; store++)
        if (meter->use[store].used == 0)
            meter->use[store].allowed = 0;
}

void capacity_measure(struct map *map, const struct map *install, const struct limits *limits,
                      struct store_use use[STORE_COUNT])
{
    struct meter meter = {map, install, use};

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        use[store] = (struct store_use){.allowed = store_size(store, map->game, limits)};
        /* Loose files are counted by themselves. */
        if (use[store].allowed > 0 && (install || map->level))
            use[store].used = STORES[store].own_share[map->game];
    }
    for (struct span names = span_of(install || map->level ? own_txds(map->game) : ""), name;
         span_next(&names, " ", &name);)
        hash_add(map->heap, &meter.txds, arena_copy(map->heap, name.start, name.length));
    meter_rows(&meter);
    if (has_store(map->game, STORE_PATH_NODES))
        count_graphs(&meter);
    count_world_files(&meter);
    meter_assets(&meter);
    hash_release(map->heap, &meter.txds);
}

const char *capacity_contents(enum store_id store, const struct store_use *use)
{
    return use->includes_dummies ? "placements, fixed and movable together" : STORES[store].what;
}

static const char *how_to_fit(const struct map *map, enum store_id store, const struct store_use *use)
{
    if (store == STORE_IDS)
        return arena_format(map->heap, "use ids up to %u", use->allowed - 1);
    return store == STORE_WATER_SIZE ? "move the water inside" : "remove some";
}

/* A whole mod comes with the lines for each adjuster. */
static const char *how_to_raise(const struct map *map, enum store_id store)
{
    if (!can_be_raised(map->game, store))
        return ", since no known limit adjuster raises it";
    if (map->lineage && map->lineage->is_whole_mod)
        return ", or set a limit adjuster as " LIMITS_FILE " shows";
    return arena_format(map->heap, ", or install a limit adjuster and pass --limit %s=N", STORES[store].name);
}

void capacity_report(struct map *map, const struct store_use use[STORE_COUNT])
{
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        const struct store_use *full = &use[store];
        if (!full->is_exceeded)
            continue;
        const char *name = STORES[store].name;
        report(map, STORES[store].advisory ? C_SOFT_LIMIT : C_LIMIT, full->first_excess,
               "%s (%s): %zu used, %u allowed, %zu too many; %s%s", name, capacity_contents(store, full), full->used,
               full->allowed, full->used - full->allowed, how_to_fit(map, store, full), how_to_raise(map, store));
    }
}

struct world_use world_measure(const struct map *map, const struct limits *limits)
{
    const struct world world = world_of(map->game, limits);
    struct world_use use = {0};

    if (!world_is_known(&world))
        return use;
    FOR_EACH_IN_SECTION (placement, map, S_INST) {
        const double x = record_number(placement, F_X);
        const double y = record_number(placement, F_Y);
        if (x >= world.min_x && x <= world.max_x && y >= world.min_y && y <= world.max_y)
            continue;
        if (use.outside++ == 0)
            use.first_excess = place_of(placement, NO_FIELD);
        use.reach = fmax(use.reach, fmax(fabs(x), fabs(y)));
    }
    return use;
}

void world_report(struct map *map, const struct world_use *use)
{
    const bool widens = can_be_raised(map->game, STORE_WORLD);

    if (use->outside > 0)
        report(
            map, widens ? C_SOFT_LIMIT : C_LIMIT, use->first_excess, "world: %zu %s beyond its edge, %s", use->outside,
            use->outside == 1 ? "placement lies" : "placements lie",
            widens
                ? "where the game misplaces them; move them, or install a limit adjuster and pass --limit world=WIDTH"
                : "which corrupts the game's memory; move or remove them");
}
