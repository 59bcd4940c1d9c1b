#include "port/port.h"

#include "check/shared_rules.h"
#include "edit/edit.h"
#include "install/reading.h"
#include "map/links.h"
#include "port/asset_port.h"
#include "save/asset_save.h"
#include "save/wpl_files.h"
#include "session/limits.h"

static void plan_lods(struct port *port)
{
    if (goes_by_names(port->from))
        find_named_partners(port);
    if (goes_by_names(port->from) && !goes_by_names(port->to))
        link_lods_by_name(port);
    else if (!goes_by_names(port->from) && port->changes_game)
        find_lod_roles(port);
}

/* Settles which models the result has, and their ids and names. No row changes yet. */
static void plan_models(struct port *port)
{
    models_index(port->map, port->context, &port->models);
    if (port->target)
        models_index(port->target, NULL, &port->target_models);
    id_table_read(port);
    reuse_models(port);
    borrow_models(port);
    mappings_collect(port);
    txds_collect(port);
    paths_lift(port);
    plan_lods(port);
    id_table_apply(port);
    ids_assign(port);
}

static bool changes_rows(const struct port *port)
{
    return port->changes_game || port->changes_ids || port->target || port->options->rename || port->options->assets;
}

static void convert(struct port *port)
{
    struct map *map = port->map;

    choose_partners(port);
    if (port->options->rename) {
        rename_models(port);
        rename_txds(port);
    }
    assets_plan(port);
    if (map_failed(map))
        return;
    report_name_clashes(port);
    if (goes_by_names(port->to))
        express_lods_by_name(port);
    report_lone_lods(port);
    physics_follow_models(port);
    if (port->changes_game)
        fold_streams(port);
    project_records(port);
    assets_add_effect_rows(port);
    paths_lay(port);
    map->game = port->to;
    map->edited = true;
    /* What it defines is in the source's terms. */
    if (port->changes_game) {
        port->session->context = NULL;
        choose_media(port);
    }
    merge_physics(port);
    links_number(map);
    /* The rows have their new ids and names, so these tables would only mislead, and they are large. */
    hash_release(map->heap, &port->by_id);
    hash_release(map->heap, &port->by_name);
    hash_release(map->heap, &port->first_child);
}

static void measure(const struct port *port, const struct limits *limits, struct store_use use[STORE_COUNT])
{
    struct map loaded = *port->map;

    /* They are in the last file. */
    loaded.files.count -= port->unloaded_paths != NULL;
    if (!port->assets)
        loaded.assets = (struct assets){0};
    capacity_measure(&loaded, port->target, limits, use);
}

static void finish_result(struct port *port)
{
    struct map *map = port->map;
    struct store_use use[STORE_COUNT];
    bool needs_limits = port->is_whole_mod || port->changes_game;

    port->session->extra_files.count = 0;
    port->session->is_mod = port->is_whole_mod || port->assets;
    FOR_EACH (struct file *, file, map->files)
        file->listed_at = place_at(LOAD_LIST, 0);
    paths_set_apart(port);

    if (changes_rows(port))
        name_files(port);
    if (port->is_whole_mod)
        verify_result(port);
    FOR_EACH (struct file *, file, map->files)
        if (port->is_whole_mod && file->medium == MEDIUM_OPL)
            file_make_wpl(map, file);
    assets_attach(port);
    load_list_attach(port);
    tables_attach(port);
    measure(port, &port->limits, use);
    capacity_report(map, use);
    if (port->changes_game || port->is_whole_mod)
        summarise(port, use);
    /* The limits that were given may not be installed with the mod. */
    if (any_limit_is_raised(&port->limits))
        measure(port, &(struct limits){0}, use);
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        needs_limits |= use[store].is_exceeded;
    if (needs_limits)
        limits_attach(port, use);
}

static void judge_result(struct port *port)
{
    const bool has_moved = port->options->move.is_set || port->options->rotate.is_set;
    const bool is_new = changes_rows(port) || port->changes_files;

    check_shared_rules(port->map, &port->limits,
                       (port->changes_game || has_moved ? RULE_WORLD_EDGES : 0U) | (has_moved ? RULE_AFTER_MOVE : 0U) |
                           (is_new && !port->is_whole_mod ? RULE_NAME_BUFFERS : 0U));
    if (is_new)
        finish_result(port);
}

void port_map(struct session *session, enum game to, bool is_whole_mod)
{
    struct map *map = session->map;
    struct options *options = &session->options;
    /* It outlives the call, since assets are converted when the map is written. */
    struct port *port = arena_take(map->heap, sizeof *port);

    if (has_only_assets(map)) {
        assets_change_game(map, to);
        return;
    }
    if (is_whole_mod) {
        options->rename = options->assets = true;
        options->split = options->split ? options->split : SPLIT_AUTO;
    }
    *port = (struct port){session,
                          options,
                          map,
                          session->context,
                          .from = map->game,
                          .to = to,
                          .is_whole_mod = is_whole_mod,
                          .changes_game = to != map->game,
                          .bounds = {{map, session->context}},
                          .scratch = {map->heap},
                          .first_diagnostic = map->log->diagnostics.count};
    port->target = session->target = load_target(session, to);
    port->target_bounds = (struct bounds_index){{port->target}, .is_tolerant = true};
    port->limits = limits_for(session, to);
    if (!map_failed(map))
        port->changes_files = edit_before_port(session);
    if (!map_failed(map))
        plan_models(port);
    if (!map_failed(map) && changes_rows(port))
        convert(port);
    if (!map_failed(map))
        port->changes_files |= edit_after_port(session, &port->limits);
    if (!map_failed(map))
        judge_result(port);
}
