#include "server/verdict.h"

#include "map/lineage.h"

static void refuse_excess(struct session *session, const struct server_facts *server, const size_t used[STORE_COUNT],
                          struct crowd crowd, fact_list *facts)
{
    struct map *map = session->map;

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        const char *excess = excess_of(session, server, store, used[store], crowd);
        if (!excess)
            continue;
        const size_t limit = server_limit(session, server, store);
        add_fact(map->heap, facts,
                 (struct ide_fact){TOPIC_LIMIT,
                                   STORES[store].name,
                                   arena_format(map->heap, "%s by %zu (%zu of %zu)", STORES[store].name,
                                                used[store] - limit, used[store], limit),
                                   {(double)used[store], (double)limit}});
        report(map, C_UNLOADABLE, NOWHERE, "%s; port less, with --area, --only or --drop, or add --limit %s=%zu %s",
               excess, STORES[store].name, used[store],
               store == STORE_IN_VIEW ? "if the farthest need not show" : "if your server holds that many");
    }
}

static void refuse_emptiness(struct map *map, const struct cargo *cargo, const struct gathering *gathering)
{
    if (has_lost_every_model(&map->lineage->mappings))
        report(map, C_UNLOADABLE, NOWHERE,
               "every one of the map's own models is left out; add their archive or folder with --with");
    else if (cargo->models.count + map_count(map, S_INST) + gathering->items[ITEM_VEHICLE].count +
                 gathering->items[ITEM_REMOVAL].count ==
             0)
        report(map, C_UNLOADABLE, NOWHERE,
               "no placement of the map crosses; if it places its game's models, add that game with --with");
}

/* The LODs that are still in the gathering are not written. */
static void count_omitted(struct plan *plan, const struct cargo *cargo, const struct gathering *gathering)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        FOR_EACH_IN_SECTION (record, plan->map, section)
            plan->omitted[section] += record->layout->part == PART_HEAD;
    FOR_EACH (const struct cargo_model *, model, cargo->models)
        plan->omitted[model->definition->section]--;
    plan->server_models = cargo->by_id;
    plan->omitted[S_INST] = gathering->lods.count;
    plan->omitted[S_GENERATORS] -= gathering->items[ITEM_VEHICLE].count;
}

bool judge_server(struct session *session, struct plan *plan, const struct server_facts *server,
                  const struct cargo *cargo, const struct gathering *gathering, struct crowd crowd)
{
    struct map *map = session->map;
    size_t used[STORE_COUNT] = {[STORE_SERVER_MODELS] = cargo->models.count, [STORE_SERVER_TXDS] = cargo->txd_count};

    /* Such as a meta.xml that cannot be read, which says nothing of the map. */
    if (map_failed(map))
        return false;
    count_omitted(plan, cargo, gathering);
    count_items(gathering, crowd, used);
    refuse_emptiness(map, cargo, gathering);
    refuse_excess(session, server, used, crowd, &plan->facts);
    if (map_failed(map))
        add_verdict(map->heap, &plan->facts, NEEDS_WORK, NEEDS_WORK_TEXT);
    else
        add_verdict(map->heap, &plan->facts, LOADS,
                    arena_format(map->heap, "It loads on %s as it is.", server->ported_title));
    return !map_failed(map);
}
