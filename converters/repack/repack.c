#include "repack/repack.h"

#include "dialects/asset_facts.h"
#include "map/capacity.h"
#include "repack/collision_files.h"
#include "repack/effect_rows.h"
#include "repack/model_files.h"
#include "repack/reading_order.h"
#include "repack/txd_files.h"

size_t room_for_txds(const struct map *map, enum game to, const struct map *target, const struct limits *limits)
{
    struct store_use use[STORE_COUNT];

    capacity_measure(map_new(map, to, MAP_COPY), target, limits, use);
    return capacity_room(&use[STORE_TXDS]);
}

bool can_repack(const struct asset_origins *origins, enum game to, const struct server_facts *server,
                const struct mappings *mappings, enum code_id without_files)
{
    struct map *map = origins->map;
    size_t own = 0;

    if (!has_portable_assets(map->game) || !has_portable_assets(to)) {
        report(map, C_OPTION_UNUSED, NOWHERE,
               "the models, textures and collision of %s are not converted, so the result has only the map's text",
               GAMES[has_portable_assets(map->game) ? to : map->game].name);
        return false;
    }
    if (map->assets.is_unconverted) {
        report(map, C_USAGE, NOWHERE, "an earlier port has left the assets unconverted; convert them in the first one");
        return false;
    }
    FOR_EACH (const struct model_mapping *, mapping, mappings->models) {
        own += mapping->is_own;
        if (mapping->is_own &&
            (find_model(origins, mapping) || asset_among(map, origins->context, mapping->txd->name, ".txd")))
            return true;
    }
    if (own > 0)
        report(map, without_files, NOWHERE,
               "no file of the map's %zu model%s was found; add their archive or folder with --with, or %s", own,
               own == 1 ? "" : "s",
               server ? "write only the placements with convert" : "port only the text with --no-assets");
    return false;
}

/* The frames of a vehicle, a ped or a weapon have names and roles that differ from game to game. */
static bool can_cross(const struct model *model)
{
    return model_is_scenery(model) || model->definition->section == S_HIER;
}

/* NULL, after a loss, if it has no usable file. */
static struct model_file *plan_model(const struct asset_origins *origins, struct model_mapping *mapping,
                                     struct dff_port request)
{
    const struct asset *asset = find_model(origins, mapping);
    struct model_file *file = NULL;

    if (request.from != request.to && !can_cross(mapping->model))
        report_model(origins->map, mapping, C_MODEL_DROPPED,
                     "the files of %s models are not converted between games, so it is left out",
                     SECTIONS[mapping->model->definition->section].name);
    else if (!asset)
        report_model(origins->map, mapping, C_MODEL_DROPPED,
                     "%s.dff is in none of the given archives and folders, so it is left out", mapping->name);
    else
        file = plan_model_file(origins->map, mapping, asset, request, !find_collision(origins, mapping));
    if (file && model_is_scenery(mapping->model))
        file->collision = plan_collision(origins, request.to, mapping, &file->extent);
    return file;
}

/* The TXDs are indexed on the way. */
static void plan_models(const struct asset_origins *origins, const struct io *io, const needed_files *files,
                        struct texture_index *textures, const struct repack_request *wanted, struct mappings *mappings)
{
    struct map *map = origins->map;
    const enum game to = textures->game;
    const struct hash effects = take_effect_rows(map, to, mappings);

    for (size_t i = 0; i < files->count && !map_failed(map); i++) {
        struct model_mapping *mapping = files->items[i].mapping;
        if (files->items[i].is_txd && !mapping->txd->is_installed)
            txd_sources(textures, mapping->txd->name);
        if (files->items[i].is_txd || !io_progress(map, io, mapping->name, i, files->count))
            continue;
        const effect_list *rows = hash_get_number(&effects, mapping->old_id);
        struct dff_port request = model_request(map->game, to, wanted->server, mapping);
        request.keeps_colours = wanted->keeps_colours;
        request.effects = rows ? *rows : (effect_list){0};
        mapping->file = plan_model(origins, mapping, request);
        mapping->is_dropped = !mapping->file;
    }
    drop_models(map, mappings);
}

/* A model's own entry is named with the model. */
static void report_lost_collision(const struct asset_origins *origins, const struct mappings *mappings)
{
    struct map *map = origins->map;

    FOR_EACH (const struct collision *, entry, origins->bounds->flawed)
        if (entry->damage && !hash_get(&mappings->by_name, entry->name))
            report(map, C_ASSET_CHANGED, place_at(asset_shown(map->heap, &entry->part), entry->number),
                   "this collision is left out: %s", entry->damage);
}

/* Collision stays in the order of the models, since neighbours there tend to be so in the world. */
static struct assets list_assets(const struct map *map, enum game to, const needed_files *files,
                                 const struct mappings *mappings)
{
    struct map *result = map_new(map, to, MAP_COPY);

    FOR_EACH_ITEM (const struct needed_file *, needed, *files) {
        const struct model_file *file = needed->mapping->file;
        if (file && needed->is_txd)
            add_txd_assets(result, needed->mapping->txd);
        else if (file)
            assets_add_produced(result, needed->mapping->new_name, ASSET_MODEL, file->size, write_model_file, file);
    }
    FOR_EACH (const struct model_mapping *, mapping, mappings->models) {
        const struct model_file *file = mapping->file;
        if (file && file->collision)
            assets_add_produced(result, mapping->new_name, ASSET_COLLISION, file->collision->size,
                                write_collision_entry, file->collision);
    }
    result->assets.are_produced = true;
    result->assets.is_partial = true;
    return result->assets;
}

struct assets repack_assets(const struct asset_origins *origins, const struct io *io,
                            const struct repack_request *request, struct mappings *mappings)
{
    const needed_files files = in_reading_order(origins, mappings);
    /* A server's model cannot use one of the game's TXDs where it lies, so it gets a copy. */
    const bool copies_from_target = request->server && !(origins->context && origins->context->assets.all.count > 0);
    struct texture_index textures = {
        origins->map, copies_from_target && origins->target ? (struct map *)origins->target : origins->context,
        request->to};

    origins->bounds->is_tolerant = true;
    plan_models(origins, io, &files, &textures, request, mappings);
    report_lost_collision(origins, mappings);
    if (!map_failed(origins->map))
        plan_txd_files(origins, io, &textures, request->txd_slots,
                       origins->map->game == request->to && !request->server, mappings);
    return list_assets(origins->map, request->to, &files, mappings);
}

static void add_alias(struct map *result, const struct asset *asset, const char *new_name)
{
    if (!asset)
        return;
    struct asset alias = *asset;
    alias.name = arena_format(result->heap, "%s%s", new_name, path_extension(asset->name));
    if (!assets_find(result, alias.name))
        assets_add(result, alias);
}

struct assets follow_new_names(const struct map *map, const struct map *context, const struct mappings *mappings)
{
    const struct map *const maps[] = {map, context};
    struct map *result = map_new(map, map->game, MAP_COPY);

    FOR_EACH (const struct model_mapping *, mapping, mappings->models)
        if (mapping->name)
            add_alias(result, asset_among(map, context, mapping->name, ".dff"), mapping->new_name);
    FOR_EACH (const struct txd_mapping *, txd, mappings->txds)
        add_alias(result, asset_among(map, context, txd->name, ".txd"), txd->new_name);
    for (size_t i = 0; i < COUNT_OF(maps) && maps[i]; i++)
        FOR_EACH (const struct asset *, asset, maps[i]->assets.all)
            if (asset->kind == ASSET_COLLISION || asset->origin == ASSET_LISTED)
                assets_add(result, *asset);
    result->assets.made_for = map->assets.is_unconverted ? map->assets.made_for : map->game;
    result->assets.is_unconverted = true;
    result->assets.is_partial = true;
    return result->assets;
}
