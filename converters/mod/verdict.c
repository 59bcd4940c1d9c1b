#include "mod/verdict.h"

#include "check/check.h"
#include "map/capacity.h"
#include "map/lineage.h"
#include "mod/instructions.h"
#include "session/limits.h"

/* Reports each limit that the mod passes, and gives what it needs of them. */
static struct needs judge_limits(struct map *mod, const struct map *target, const struct limits *limits,
                                 fact_list *facts)
{
    struct heap *heap = mod->heap;
    struct store_use use[STORE_COUNT];

    capacity_measure(mod, target, limits, use);
    capacity_report(mod, use);
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        if (use[store].is_exceeded)
            add_fact(heap, facts,
                     (struct ide_fact){TOPIC_LIMIT,
                                       STORES[store].name,
                                       arena_format(heap, "%s by %zu (%zu of %u)", STORES[store].name,
                                                    use[store].used - use[store].allowed, use[store].used,
                                                    use[store].allowed),
                                       {(double)use[store].used, use[store].allowed}});

    /* Only a verdict needs the sum of the placements outside. */
    const struct world_use world =
        mod->lineage && mod->lineage->is_whole_mod ? world_measure(mod, limits) : (struct world_use){0};
    if (world.outside > 0)
        add_fact(heap, facts,
                 (struct ide_fact){
                     TOPIC_LIMIT,
                     WORLD_LIMIT,
                     arena_format(heap, "world by %zu placement%s", world.outside, world.outside == 1 ? "" : "s"),
                     {(double)world.outside}});
    return needs_of(use, &world);
}

static bool needs_any(const struct needs *needs)
{
    for (unsigned store = 0; store <= STORE_WORLD; store++)
        if (needs->of[store] > 0)
            return true;
    return false;
}

static void refuse_fixed_limits(struct map *mod, const struct needs *needs)
{
    const struct game_facts *game = &GAMES[mod->game];

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        if (needs->of[store] > 0 && !can_be_raised(mod->game, store))
            report(mod, C_UNLOADABLE, NOWHERE,
                   "%s has too little room for its %s (%s), and no known limit adjuster adds any; port a part, with "
                   "--area or --only",
                   game->title, STORES[store].what, STORES[store].name);
    if (needs->of[STORE_WORLD] > 0 && !can_be_raised(mod->game, STORE_WORLD))
        report(mod, C_UNLOADABLE, NOWHERE,
               "placements beyond the edge of %s would corrupt its memory; bring the map within x %.0f to %.0f and y "
               "%.0f to %.0f with "
               "--move, or cut it with --area",
               game->title, game->world.min_x, game->world.max_x, game->world.min_y, game->world.max_y);
}

static bool is_empty(const struct map *map)
{
    FOR_EACH (const struct file *, file, map->files)
        if (file_has_records(file))
            return false;
    return true;
}

static void refuse_faults(struct map *mod, const struct map *target)
{
    const struct log errors = check_errors(mod, target);

    FOR_EACH (const struct ide_diagnostic *, error, errors.diagnostics)
        report_text(mod, C_UNLOADABLE, place_of_diagnostic(error), error->message);
    if (has_lost_every_model(&mod->lineage->mappings))
        report(mod, C_UNLOADABLE, NOWHERE,
               "every one of the map's own models is left out; add their archive or folder with --with, or port only "
               "the text "
               "with --no-assets");
    else if (is_empty(mod))
        report(mod, C_UNLOADABLE, NOWHERE,
               "no row of the map crosses; if it places its game's models, add that game with --with");
}

static const char *how_it_loads(struct heap *heap, const struct session *session, enum game game)
{
    if (any_limit_is_raised(&session->options.limits) || session->options.limit_files.count > 0)
        return "loads within the raised limits that you gave.";
    return GAMES[game].unknown_limits
               ? arena_format(heap, "loads as far as is known; not known are %s.", GAMES[game].unknown_limits)
               : "loads as it is.";
}

static const char *subject_of(bool lacks_models, bool supersedes)
{
    if (!supersedes)
        return lacks_models ? "Once it has its models, it" : "It";
    return lacks_models ? "Once it has its models and those files are removed, it" : "Once those files are removed, it";
}

static void give_verdict(struct session *session, struct map *mod, const struct needs *unmet, const struct needs *all,
                         struct plan *plan)
{
    struct heap *heap = mod->heap;

    refuse_faults(mod, session->target);
    refuse_fixed_limits(mod, unmet);
    if (map_failed(mod)) {
        add_verdict(heap, &plan->facts, NEEDS_WORK, NEEDS_WORK_TEXT);
        return;
    }

    const char *subject =
        subject_of(!plan->holds_assets && mod->lineage->from != mod->game, add_removals(mod, &plan->facts));
    add_destination(session, plan->path, &plan->facts);
    if (needs_any(unmet))
        add_verdict(heap, &plan->facts, NEEDS_ADJUSTER,
                    arena_format(heap, "%s needs a limit adjuster, and loads with %s, set as limits.ini shows.",
                                 subject, add_adjusters(heap, mod->game, unmet, all, &plan->facts)));
    else
        add_verdict(heap, &plan->facts, LOADS,
                    arena_format(heap, "%s %s", subject, how_it_loads(heap, session, mod->game)));
}

void judge_mod(struct session *session, struct map *mod, struct plan *plan)
{
    const struct limits limits = limits_for(session, mod->game);
    const bool is_whole = mod->lineage && mod->lineage->is_whole_mod;
    const struct needs unmet = judge_limits(mod, session->target, &limits, &plan->facts);
    /* The limits that hold here may not be installed with the mod. */
    const struct needs all = any_limit_is_raised(&limits) ? measure_needs(mod, session->target) : unmet;

    add_mod_tasks(mod, is_whole, &plan->facts);
    if (is_whole)
        give_verdict(session, mod, &unmet, &all, plan);
    if ((has_summary(mod) || needs_any(&all)) && plan_fills_folder(plan))
        plan_limits_file(&all, plan);
}
