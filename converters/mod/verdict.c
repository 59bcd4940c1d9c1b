#include "mod/verdict.h"

#include "dialects/adjusters.h"
#include "map/lineage.h"
#include "mod/limits_file.h"
#include "session/limits.h"

static const char *adjusters_for(struct heap *heap, const bool suffices[ADJUSTER_COUNT])
{
    struct buffer names = {heap};

    for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT; adjuster++)
        if (suffices[adjuster])
            buffer_add_item(&names, " or ", ADJUSTERS[adjuster].title);
    return names.size > 0 ? buffer_finish(&names)
                          : arena_format(heap, "both %s and %s", ADJUSTERS[0].title, ADJUSTERS[1].title);
}

static const char *limits_verdict(struct heap *heap, enum game game, const struct limits *limits,
                                  const struct store_use use[STORE_COUNT])
{
    struct buffer fixed = {heap};
    struct buffer doubtful = {heap};
    bool suffices[ADJUSTER_COUNT] = {true, true};
    bool needs_any = false;

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        bool can_be_raised = false;
        for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT && use[store].is_exceeded;
             adjuster++)
            can_be_raised |= adjuster_setting(adjuster, game, store) != NULL;
        for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT && can_be_raised; adjuster++)
            suffices[adjuster] &= adjuster_setting(adjuster, game, store) != NULL;
        if (use[store].is_exceeded && !can_be_raised)
            buffer_add_item(STORES[store].advisory ? &doubtful : &fixed, ", ", STORES[store].name);
        needs_any |= can_be_raised;
    }
    if (fixed.size > 0)
        return arena_format(
            heap, "will not load whole: no known limit adjuster raises %s in %s. Port a part of it with --area.",
            buffer_text(&fixed), GAMES[game].title);

    if (doubtful.size > 0)
        return arena_format(heap,
                            "may not load%s: by an estimate it overfills %s, which no known limit adjuster raises.",
                            needs_any ? ", even with the settings in limits.ini" : "", buffer_text(&doubtful));
    if (needs_any)
        return arena_format(heap, "loads with %s, set as limits.ini shows.", adjusters_for(heap, suffices));
    if (any_limit_is_raised(limits))
        return "loads within the raised limits that you gave.";
    return GAMES[game].unknown_limits
               ? arena_format(heap, "loads as far as is known; not known are %s.", GAMES[game].unknown_limits)
               : "loads as it is.";
}

static bool has_line(const struct map *map, const char *keyword)
{
    for (size_t i = 0; i < map->entries.count; i++)
        if (strcmp(map->entries.items[i].keyword, keyword) == 0)
            return true;
    return false;
}

static bool lacks_folders(const struct map *map)
{
    for (size_t i = 0; i < map->entries.count; i++)
        if (path_name(map->entries.items[i].argument) == map->entries.items[i].argument)
            return true;
    return false;
}

static bool is_empty(const struct map *map)
{
    FOR_EACH (const struct file *, file, map->files)
        if (file_has_records(file))
            return false;
    return true;
}

static void add_tasks(const struct map *mod, bool is_whole, fact_list *facts)
{
    struct heap *heap = mod->heap;
    const struct game_facts *to = &GAMES[mod->game];

    add_task(heap, facts, to->compiles_placements, "load-files", "Load the files in load.txt.");
    add_task(heap, facts, !is_whole && !to->compiles_placements, "add-lines",
             "Add the files to the game's level file; an output folder has the lines in load.txt.");
    add_task(heap, facts, !is_whole && to->has_ids && lacks_folders(mod), "use-folder",
             "For Mod Loader, move the files into a folder; `gtamap port` does.");
    add_task(heap, facts, strcmp(to->map_zone_keyword, "IPL") != 0 && has_line(mod, to->map_zone_keyword),
             "add-map-zones",
             arena_format(heap, "Add the %s line to the game's level file, since Mod Loader skips it.",
                          to->map_zone_keyword));
    add_task(heap, facts, has_store(mod->game, STORE_VISIBILITY) && map_count(mod, S_CULL) > 0, "remove-cullzone",
             "Remove data/cullzone.dat, which overrides every cull box.");
}

void judge_mod(struct session *session, struct map *mod, struct plan *plan)
{
    const struct limits limits = limits_for(session, mod->game);
    const bool is_whole = mod->lineage && mod->lineage->is_whole_mod;
    struct store_use use[STORE_COUNT];
    bool needs_limits = has_summary(mod);

    capacity_measure(mod, session->target, &limits, use);
    capacity_report(mod, use);
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        if (use[store].is_exceeded)
            add_fact(mod->heap, &plan->facts,
                     (struct ide_fact){TOPIC_LIMIT,
                                       STORES[store].name,
                                       arena_format(mod->heap, "%s by %zu (%zu of %u)", STORES[store].name,
                                                    use[store].used - use[store].allowed, use[store].used,
                                                    use[store].allowed),
                                       {(double)use[store].used, use[store].allowed}});
    add_tasks(mod, is_whole, &plan->facts);
    if (is_whole)
        add_fact(mod->heap, &plan->facts,
                 (struct ide_fact){TOPIC_VERDICT, "loads",
                                   is_empty(mod) ? "Nothing is left of it."
                                                 : arena_format(mod->heap, "%s %s",
                                                                plan->holds_assets || mod->lineage->from == mod->game
                                                                    ? "It"
                                                                    : "Once it has its models, it",
                                                                limits_verdict(mod->heap, mod->game, &limits, use))});
    /* The limits that were given may not be installed with the mod. */
    if (any_limit_is_raised(&limits))
        capacity_measure(mod, session->target, &(struct limits){0}, use);
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        needs_limits |= use[store].is_exceeded;
    if (needs_limits && plan_fills_folder(plan))
        plan_limits_file(&limits, use, plan);
}
