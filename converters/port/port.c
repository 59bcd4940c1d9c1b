#include "port/port.h"

#include "check/shared_rules.h"
#include "dialects/adjusters.h"
#include "dialects/asset_facts.h"
#include "dialects/mod_loader.h"
#include "edit/cut_findings.h"
#include "edit/edit.h"
#include "edit/without.h"
#include "install/reading.h"
#include "map/lineage.h"
#include "map/links.h"
#include "port/borrow.h"
#include "port/collect.h"
#include "port/files.h"
#include "port/ids.h"
#include "port/large_collision.h"
#include "port/lods_to_indices.h"
#include "port/lods_to_names.h"
#include "port/paths.h"
#include "port/physics.h"
#include "port/projection.h"
#include "port/rename.h"
#include "port/stand_ins.h"
#include "port/surplus.h"
#include "port/surroundings.h"
#include "port/txd_names.h"
#include "port/unknown_ids.h"
#include "port/verify.h"
#include "repack/effect_rows.h"
#include "repack/lone_assets.h"
#include "repack/repack.h"
#include "save/wpl_files.h"
#include "server/capacity.h"
#include "session/limits.h"

/* Which models the result has, and their ids. No row has changed yet. */
struct model_plan {
    struct models models;        /* of the map and its context */
    struct bounds_index *bounds; /* likewise */
    struct hash collision_shares;
    struct unwanted unwanted;
    struct lod_links links;
};

static void plan_lods(struct session *session, struct route route, struct model_plan *plan, struct mappings *mappings)
{
    struct map *map = session->map;

    if (goes_by_names(route.from)) {
        find_named_partners(map, mappings);
        if (!goes_by_names(route.to))
            link_lods_by_name(map, route, &plan->models, mappings);
    } else {
        plan->links = collect_links(map);
        if (changes_game(route))
            find_lod_roles(map, session->context, route, &plan->models, &plan->links, mappings);
    }
    if (changes_game(route) || route.is_whole_mod)
        find_distant_solids(map, &plan->links, plan->bounds, mappings);
}

/* Those of an earlier port follow whatever happens to their rows. */
static bool converts_assets(const struct session *session, struct route route)
{
    return (session->options.assets || route.is_whole_mod || session->map->assets.are_produced) &&
           !session->options.no_assets;
}

/* Settles which definitions and placements are the map's own. Gives the names that stand for no model. */
static struct hash gather_models(struct session *session, struct route route, const struct target *target,
                                 const struct id_table *table, struct model_plan *plan, struct lineage *lineage)
{
    const struct options *options = &session->options;
    const bool asks_free_ids = changes_game(route) && options->ids && same_name(options->ids, "auto");
    struct map *map = session->map;

    models_index(map, session->context, &plan->models);
    const struct hash placeholders =
        target->map && !keeps_stock_ids(route) ? follow_names(map, &plan->models) : (struct hash){0};
    choose_stand_ins(map, route, &options->reuse, table, target, &plan->models);
    if (route.server ? changes_game(route) : target->map || asks_free_ids)
        lineage->borrowed = borrow_models(map, session->context, table, target, &plan->models);
    remove_unwanted(map, &plan->unwanted);
    if (route.is_whole_mod && !changes_game(route))
        list_lone_streams(map, &plan->models);
    if (converts_assets(session, route) && has_portable_assets(route.from) && has_portable_assets(route.to))
        plan->collision_shares = share_large_collision(map, route.to, plan->bounds, &plan->models);
    return placeholders;
}

static void mark_parts(const struct hash *shares, const struct mappings *mappings)
{
    FOR_EACH (struct model_mapping *, mapping, mappings->models) {
        const struct collision_share *share = mapping->is_own ? hash_get(shares, mapping->name) : NULL;
        mapping->is_part = share && share->is_extra;
    }
}

static struct model_plan plan_models(struct session *session, struct route route, const struct target *target,
                                     const struct unwanted *unwanted, struct lineage *lineage)
{
    struct map *map = session->map;
    const struct id_table table = id_table_read(map, &session->io, session->options.ids);
    /* Only IV's rows cannot do without a model's bounds. */
    const struct bounds_index bounds = {{map, session->context}, .is_tolerant = !GAMES[route.to].has_bounds};
    struct mappings *mappings = &lineage->mappings;
    struct model_plan plan = {.bounds = arena_clone(map->heap, &bounds, sizeof bounds), .unwanted = *unwanted};
    const struct hash placeholders = gather_models(session, route, target, &table, &plan, lineage);

    lineage->id_table = table.path;
    *mappings = collect_mappings(map, route, &plan.models);
    mark_parts(&plan.collision_shares, mappings);
    if (!changes_game(route) && !route.server)
        find_installed_txds(map, session->context, target, mappings);
    plan_lods(session, route, &plan, mappings);
    id_table_apply(map, &table, target, mappings);
    assign_ids(map, route, session->options.ids, &plan.models, target, &placeholders, mappings);
    return plan;
}

static void convert_assets(struct session *session, struct route route, const struct target *target,
                           const struct model_plan *plan, struct mappings *mappings)
{
    struct map *map = session->map;
    const struct asset_origins origins = {map,
                                          session->context,
                                          changes_game(route) ? NULL : target->map,
                                          plan->bounds,
                                          changes_game(route) ? NULL : target->bounds,
                                          &plan->collision_shares};

    if (converts_assets(session, route) &&
        can_repack(&origins, route.to, route.server, mappings, route.is_whole_mod ? C_UNLOADABLE : C_USAGE)) {
        const size_t txd_slots = route.server ? server_limit(session, route.server, STORE_SERVER_TXDS)
                                              : room_for_txds(map, route.to, target->map, &target->limits);
        const struct repack_request request = {route.to, txd_slots, session->options.keep_colours, route.server};
        map->assets = repack_assets(&origins, &session->io, &request, mappings);
    } else if (changes_game(route) || mappings_differ(mappings)) {
        map->assets = follow_new_names(map, changes_game(route) ? session->context : NULL, mappings);
    }
}

static void convert(struct session *session, struct route route, const struct target *target, struct model_plan *plan,
                    struct lineage *lineage)
{
    struct map *map = session->map;
    struct mappings *mappings = &lineage->mappings;

    choose_partners(map, route, &plan->models, &plan->links, mappings);
    if (route.renames) {
        lineage->renamed = rename_models(map, route, target, mappings);
        rename_txds(map, route, target, mappings);
    }
    convert_assets(session, route, target, plan, mappings);
    if (map_failed(map))
        return;
    report_name_clashes(map, target, mappings);
    if (goes_by_names(route.to))
        lineage->links = express_lods_by_name(map, route, &plan->models, target, &plan->links, mappings);
    report_lone_lods(map, route, mappings);
    physics_follow_models(map, session->context, route, target, mappings);
    if (changes_game(route))
        fold_streams(map, &plan->models);
    lineage->links += project_records(map, route, mappings, plan->bounds, target->map != NULL);
    add_effect_rows(map, route.to, mappings);
    remove_unwanted(map, &plan->unwanted);
    map->game = route.to;
    map->edited = true;
    /* What it defines is in the source's terms. */
    if (changes_game(route)) {
        session->context = NULL;
        choose_media(map);
    }
    if (!route.server)
        merge_physics(map, route, target);
    links_number(map);
    /* The rows have their new ids and names, so these tables would only mislead, and they are large. */
    hash_release(map->heap, &mappings->by_id);
    hash_release(map->heap, &mappings->by_name);
    hash_release(map->heap, &plan->links.first_child);
}

static void finish_files(struct map *map, struct route route, const struct target *target, struct lineage *lineage,
                         bool changes_rows)
{
    const struct mappings *mappings = &lineage->mappings;

    FOR_EACH (struct file *, file, map->files)
        file->listed_at = place_at(LOAD_LIST, 0);
    if (paths_set_apart(map, route, target))
        lineage->landing.path_links = 0;
    if (changes_rows)
        name_files(map, route, target->map);
    if (!route.is_whole_mod)
        return;
    leave_out_islandless_lods(map, target, mappings);
    verify_result(map, target->map);
    leave_out_surplus(map, target);
    spare_adjuster(map, target, mappings);
    remove_empty_files(map);
    FOR_EACH (struct file *, file, map->files)
        if (file->medium == MEDIUM_OPL)
            file_make_wpl(map, file);
}

/* A whole mod stays one, on the same target, through later edits. */
static bool stays_whole(const struct map *map, enum game to)
{
    return map->lineage && map->lineage->is_whole_mod && map->game == to;
}

static struct target open_target(struct session *session, enum game to, bool is_whole_mod)
{
    struct map *map = session->map;
    struct target target = {.bounds = arena_take(map->heap, sizeof *target.bounds)};

    if (session->options.target.count > 0 || !stays_whole(map, to))
        session->target = load_target(session, to, is_whole_mod);
    target.map = session->target;
    *target.bounds = (struct bounds_index){{target.map}, .is_tolerant = true};
    target.limits = limits_for(session, to);
    if (!target.map || map_failed(map))
        return target;
    models_index(target.map, NULL, &target.models);
    /* Reading its collision counts it. */
    if (has_store(to, STORE_COL_MODELS))
        collision_find(target.bounds, "");
    return target;
}

/* Gives whether files were added, removed or rearranged. */
static bool cut_rows(struct session *session, struct lineage *lineage)
{
    struct map *map = session->map;
    const size_t count = map->files.count;
    const struct file **files = heap_zeroed(map->heap, count, sizeof *files);

    FOR_EACH (const struct file *, file, map->files)
        files[file_at] = file;
    const bool is_new = select_rows(session);
    if (lineage->is_cut && !map->lineage)
        lineage->first_diagnostic -= forget_cut_findings(map, files, count, lineage->first_diagnostic);
    return is_new;
}

/* The rules to check the rows by. Where a port has chosen a wider world, its verdict says so, once. */
static unsigned rules_after(const struct options *options, struct route route, const struct landing *landing,
                            bool is_new)
{
    const bool is_placed = options->move.is_set || options->rotate.is_set || landing->is_chosen;
    const bool has_moved = options->rotate.is_set || landing->move[0] != 0 || landing->move[1] != 0;
    const bool may_widen = route.is_whole_mod && landing->is_chosen && can_be_raised(route.to, STORE_WORLD);

    return ((changes_game(route) || is_placed) && !may_widen ? RULE_WORLD_EDGES : 0U) |
           (has_moved ? RULE_AFTER_MOVE : 0U) | (is_new && !route.is_whole_mod ? RULE_NAME_BUFFERS : 0U);
}

static void port_rows(struct session *session, struct route route, const struct target *target, struct lineage *lineage)
{
    const struct options *options = &session->options;
    struct map *map = session->map;
    const struct unwanted unwanted = unwanted_sections(map, options);

    if (!map_failed(map))
        begin_edits(session);
    struct surroundings surroundings = surroundings_read(session, route, target);
    bool is_new = !map_failed(map) && cut_rows(session, lineage);
    if (map_failed(map))
        return;
    struct model_plan plan = plan_models(session, route, target, &unwanted, lineage);
    const bool changes_rows = changes_game(route) || mappings_differ(&lineage->mappings) || target->map ||
                              route.renames || converts_assets(session, route);
    if (!map_failed(map))
        surroundings_lift(session, route, target, &(struct bounds_sources){&plan.models, plan.bounds, target->bounds},
                          &lineage->mappings, &surroundings);
    if (!map_failed(map) && changes_rows)
        convert(session, route, target, &plan, lineage);
    if (!map_failed(map))
        lineage->landing = surroundings_land(session, route, target, &surroundings);
    if (!map_failed(map))
        is_new |= arrange_files(session, &target->limits) || changes_rows;
    if (map_failed(map))
        return;
    if (!route.server)
        check_shared_rules(map, &target->limits, rules_after(options, route, &lineage->landing, is_new));
    if (!is_new)
        return;
    if (!route.server)
        finish_files(map, route, target, lineage, changes_rows);
    if (map->lineage)
        continue_lineage(map->heap, map->lineage, lineage);
    map->lineage = lineage;
}

void port_map(struct session *session, enum game to, bool is_whole_mod, const struct server_facts *server)
{
    struct map *map = session->map;
    struct options *options = &session->options;
    const bool is_whole = is_whole_mod || stays_whole(map, to);
    const struct route route = {map->game, to, is_whole,
                                (options->rename || is_whole || options->target.count > 0) && !options->no_rename,
                                is_whole && !is_whole_mod ? map->lineage->server : server};
    const struct lineage lineage = {map->game,   is_whole, route.renames, is_cut(options), map->log->diagnostics.count,
                                    route.server};

    if (options->rename && options->no_rename) {
        report(map, C_USAGE, NOWHERE, "--rename and --no-rename contradict each other");
        return;
    }
    if (has_only_assets(map)) {
        port_lone_assets(session, to);
        return;
    }
    const struct target target = open_target(session, to, is_whole);
    if (is_whole && !route.server && !options->split)
        options->split = SPLIT_AUTO;
    if (!map_failed(map))
        port_rows(session, route, &target, arena_clone(map->heap, &lineage, sizeof lineage));
}
