/* Finds the files of the result's models, and plans their conversion. */
#include "port/asset_port.h"

size_t assets_room(const struct port *port, enum store_id store)
{
    const struct store_use *use = &port->assets->installed[store];

    return use->allowed == 0 ? SIZE_MAX : use->allowed > use->used ? use->allowed - use->used : 0;
}

void require_unchanged(struct map *map, const struct asset *asset, bool agrees)
{
    if (!agrees && !map_failed(map))
        report(map, C_READ_FAILED, place_at(asset_shown(map->heap, asset), 0),
               "it has changed during the port; run it again");
}

/* Within one game, a mod may give one of the game's own models a second definition. */
static const struct asset *find_model(const struct port *port, const struct model_mapping *mapping)
{
    const struct asset *asset = asset_among(port->map, port->context, mapping->name, ".dff");

    return asset || port->changes_game ? asset : asset_among(port->target, NULL, mapping->name, ".dff");
}

static bool has_work(struct port *port)
{
    size_t own = 0;

    if (!port->options->assets || port->options->no_assets)
        return false;
    if (!has_portable_assets(port->from) || !has_portable_assets(port->to)) {
        report(port->map, C_OPTION_UNUSED, NOWHERE,
               "the models, textures and collision of %s are not converted, so the result has only the map's text",
               GAMES[has_portable_assets(port->from) ? port->to : port->from].name);
        return false;
    }
    FOR_EACH (const struct model_mapping *, mapping, port->mappings) {
        own += mapping->is_own;
        if (mapping->is_own &&
            (find_model(port, mapping) || asset_among(port->map, port->context, mapping->txd->name, ".txd")))
            return true;
    }
    if (own > 0)
        report(port->map, C_USAGE, NOWHERE,
               "no file of the map's %zu model%s was found; add their archive or folder with --with, or port only the "
               "text with --no-assets",
               own, own == 1 ? "" : "s");
    return false;
}

/* The frames of a vehicle, a ped or a weapon have names and roles that differ from game to game. */
static bool can_cross(const struct port *port, const struct model_mapping *mapping)
{
    return !port->changes_game || model_is_scenery(mapping->model) || mapping->model->definition->section == S_HIER;
}

static void plan_models(struct port *port)
{
    const struct hash effects = take_effect_rows(port);

    FOR_EACH (struct model_mapping *, mapping, port->mappings) {
        if (!mapping->is_own || map_failed(port->map) ||
            !io_progress(port->map, &port->session->io, mapping->name, mapping_at, port->mappings.count))
            continue;
        const struct asset *asset = find_model(port, mapping);
        const effect_list *rows = hash_get_number(&effects, mapping->old_id);
        if (!can_cross(port, mapping))
            report_model(port, mapping, C_MODEL_DROPPED,
                         "the files of %s models are not converted between games, so it is left out",
                         SECTIONS[mapping->model->definition->section].name);
        else if (!asset)
            report_model(port, mapping, C_MODEL_DROPPED,
                         "%s.dff is in none of the given archives and folders, so it is left out", mapping->name);
        else
            plan_model_file(port, mapping, asset, rows ? *rows : (effect_list){0});
        mapping->is_dropped = !mapping->file;
    }
    drop_models(port);
}

/* A model's own entry is named with the model. */
static void report_lost_collision(struct port *port)
{
    FOR_EACH (const struct collision *, entry, port->bounds.flawed)
        if (entry->damage && !hash_get(&port->by_name, entry->name))
            report(port->map, C_ASSET_CHANGED, place_at(asset_shown(port->map->heap, &entry->part), entry->number),
                   "this collision is left out: %s", entry->damage);
}

void assets_plan(struct port *port)
{
    if (!has_work(port))
        return;
    port->assets = arena_zeroed(port->map->heap, sizeof *port->assets);
    port->assets->textures = (struct texture_index){port->map, port->context, port->to};
    port->bounds.is_tolerant = true;
    /* Reading the target's collision counts it. */
    if (has_store(port->to, STORE_COL_MODELS))
        collision_find(&port->target_bounds, "");
    capacity_measure(map_new(port->map, port->to, MAP_COPY), port->target, &port->limits, port->assets->installed);
    plan_models(port);
    report_lost_collision(port);
    if (!map_failed(port->map))
        plan_dictionaries(port);
}
