#include "port/port.h"

#include "check/shared_rules.h"
#include "disk/load.h"
#include "ide_convert.h"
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
    struct ide_map *map = port->map;

    models_index(map, &port->models);
    if (map->target)
        models_index(map->target, &port->target_models);
    mappings_collect(port);
    plan_lods(port);
    ids_assign(port);
    if (map_failed(map) || !(port->changes_game || port->changes_ids || map->target))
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
        map->context = NULL;
    arrange_files(port);
    merge_physics(port);
    links_number(map);
}

static void judge_result(struct port *port)
{
    struct ide_map *map = port->map;
    struct store_use use[STORE_COUNT];

    const bool is_new = port->changes_game || port->changes_ids || map->target;

    check_shared_rules(map, (port->changes_game || map->session->options.has_move ? RULE_WORLD_EDGES : 0U) |
                                (is_new ? RULE_NAME_BUFFERS : 0U));
    if (!is_new)
        return;
    capacity_measure(map, map->target, use);
    capacity_report(map, use);
    map->attachments.count = 0;
    id_table_attach(port);
    load_list_attach(port);
    if (port->changes_game)
        summarise(port, use);
}

static void port_map(struct ide_map *map, const void *game_name)
{
    struct options *options = &map->session->options;
    struct port port = {map, map->game, game_name ? game_named(game_name) : map->game,
                        .first_diagnostic = map->session->diagnostics.count};

    if (!map_is_ready(map))
        return;
    if (port.to == NO_GAME) {
        report(map, C_USAGE, NOWHERE, "'%s' is not one of the games iii, vc, sa, lcs and iv", (const char *)game_name);
        return;
    }
    port.changes_game = port.to != port.from;
    map->target = NULL;
    if (load_target(map, port.to))
        convert(&port);
    if (!map_failed(map) && options->has_move)
        move_map(map, options->move);
    if (!map_failed(map))
        judge_result(&port);
    /* A later port of the same map must not repeat them. */
    options->has_move = false;
    options->ids = NULL;
    options->target.count = 0;
    map->session->failure = map->session->status;
}

ide_status ide_port(ide_map *map, const char *game)
{
    return map_call(map, port_map, game);
}

const char *ide_port_summary(const ide_map *map)
{
    return map->summary;
}
