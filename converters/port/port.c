#include "port/port.h"

#include "check/shared_rules.h"
#include "edit/edit.h"
#include "load/limits.h"
#include "load/load.h"
#include "map/links.h"

static bool goes_by_names(enum game game)
{
    return GAMES[game].lod_rule != LOD_BY_INDEX;
}

static void plan_lods(struct port *port)
{
    if (goes_by_names(port->from) && !goes_by_names(port->to))
        link_lods_by_name(port);
    else if (goes_by_names(port->from))
        find_named_partners(port);
    else if (port->changes_game)
        find_lod_roles(port);
}

static void convert(struct port *port)
{
    struct map *map = port->map;

    models_index(map, port->context, &port->models);
    if (port->target)
        models_index(port->target, NULL, &port->target_models);
    mappings_collect(port);
    plan_lods(port);
    ids_assign(port);
    if (map_failed(map) || !(port->changes_game || port->changes_ids || port->target))
        return;
    report_name_clashes(port);
    if (goes_by_names(port->to))
        express_lods_by_name(port);
    if (port->changes_game)
        fold_streams(port);
    project_records(port);
    map->game = port->to;
    map->edited = true;
    /* What it defines is in the source's terms. */
    if (port->changes_game)
        port->session->context = NULL;
    arrange_files(port);
    merge_physics(port);
    links_number(map);
}

static void judge_result(struct port *port)
{
    struct map *map = port->map;
    struct store_use use[STORE_COUNT];

    const bool is_new = port->changes_game || port->changes_ids || port->target;

    check_shared_rules(map, &port->limits,
                       (port->changes_game || port->options->move.is_set ? RULE_WORLD_EDGES : 0U) |
                           (port->options->move.is_set ? RULE_AFTER_MOVE : 0U) | (is_new ? RULE_NAME_BUFFERS : 0U));
    if (!is_new)
        return;
    capacity_measure(map, port->target, &port->limits, use);
    capacity_report(map, use);
    port->session->extra_files.count = 0;
    id_table_attach(port);
    load_list_attach(port->session);
    if (port->changes_game)
        summarise(port, use);
}

void port_map(struct session *session, enum game to, bool is_whole_mod)
{
    struct map *map = session->map;
    struct port port = {session,
                        &session->options,
                        .map = map,
                        .context = session->context,
                        .bounds = {{map, session->context}},
                        .from = map->game,
                        .to = to,
                        .is_whole_mod = is_whole_mod,
                        .changes_game = to != map->game,
                        .first_diagnostic = map->log->diagnostics.count};

    if (is_whole_mod) {
        session->options.rename = true;
        session->options.assets = true;
        session->options.split = session->options.split ? session->options.split : SPLIT_AUTO;
    }
    port.target = session->target = load_target(session, to);
    port.limits = limits_for(session, to);
    if (!map_failed(map))
        port.changes_files = edit_before_port(session);
    if (!map_failed(map))
        convert(&port);
    if (!map_failed(map))
        port.changes_files |= edit_after_port(session, &port.limits);
    if (!map_failed(map))
        judge_result(&port);
}
