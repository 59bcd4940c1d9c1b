#include "server/cargo.h"

#include "assets/opened.h"
#include "dialects/asset_facts.h"
#include "map/lineage.h"
#include "server/name_set.h"

#include <math.h>

enum { HOURS_OF_DAY = 24 };

struct loading {
    struct map *map;
    struct cargo cargo;
    struct name_set model_names, txd_names;
    struct hash txds;  /* by the name that the rows have */
    struct hash users; /* by the address of an asset: a model that needs it */
};

bool suits_server_port(struct session *session, const struct server_facts *server, enum game to)
{
    struct map *map = session->map;

    if (to != MULTIPLAYER_GAME)
        report(map, C_USAGE, NOWHERE, "%s runs on %s, so it does not go with --to %s", server->title,
               GAMES[MULTIPLAYER_GAME].title, GAMES[to].name);
    else if (has_only_assets(map))
        report(map, C_USAGE, NOWHERE, "a port to %s needs the map's IDE and IPL files too", server->title);
    else if (session->options.no_assets || !has_portable_assets(map->game))
        report(map, C_USAGE, NOWHERE,
               "a port to %s brings the models, and %s; convert --to %s --to %s writes the "
               "placements alone",
               server->title,
               session->options.no_assets
                   ? "--no-assets leaves them out"
                   : arena_format(map->heap, "those of %s are not converted", GAMES[map->game].name),
               GAMES[MULTIPLAYER_GAME].name, server->name);
    return !map_failed(map);
}

bool is_ported_for(const struct map *map, const struct server_facts *server)
{
    return map->lineage && map->lineage->server == server;
}

struct gathering *start_server_port(struct session *session, struct plan *plan, const struct server_facts *server)
{
    const struct options *options = &session->options;

    if (options->changed_only || options->section) {
        report(session->map, C_USAGE, NOWHERE, "a port needs all of its files, so --%s cannot be used for one",
               options->changed_only ? "changed-only" : "section");
        return NULL;
    }
    plan->is_whole = plan->holds_assets = plan->replaces_port = true;
    plan->holding = HOLDS_ITEMS;
    return gather_items(session, plan, server);
}

static const struct cargo_txd *load_txd(struct loading *loading, const char *name)
{
    struct heap *heap = loading->map->heap;
    struct cargo_txd *txd = slot_value(heap, hash_slot(heap, &loading->txds, name), sizeof *txd);

    if (!txd->name) {
        *txd = (struct cargo_txd){name_set_add(heap, &loading->txd_names, name),
                                  asset_among(loading->map, NULL, name, ".txd")};
        loading->cargo.txd_count++;
    }
    return txd;
}

static void load_model(struct loading *loading, const struct model *model)
{
    struct map *map = loading->map;
    struct cargo_model *loaded = arena_take(map->heap, sizeof *loaded);

    *loaded = (struct cargo_model){name_set_add(map->heap, &loading->model_names, model->name),
                                   model->definition,
                                   asset_among(map, NULL, model->name, ".dff"),
                                   asset_among(map, NULL, model->name, ".col"),
                                   load_txd(loading, record_text(model->definition, F_TXD)),
                                   loading->cargo.models.count};
    /* A program may have added or changed the row since. */
    if (!map->assets.are_produced || !loaded->mesh || !loaded->collision || !loaded->txd->file)
        report(map, C_UNLOADABLE, place_of(model->definition, NO_FIELD), "the port has made no files for %s",
               model->name);
    const struct asset *assets[] = {loaded->mesh, loaded->collision, loaded->txd->file};
    for (size_t i = 0; i < COUNT_OF(assets); i++)
        *hash_slot_number(map->heap, &loading->users, address_of(assets[i])) = loaded;
    LIST_PUSH(map->heap, loading->cargo.models, loaded);
    if (model->definition->section == S_ANIM)
        report(map, C_VALUE_DROPPED, place_of(model->definition, NO_FIELD),
               "a server's model has no animation, so %s stands still", model->name);
    *hash_slot_number(map->heap, &loading->cargo.by_id, model->id) = loaded;
}

static struct hash placed_ids(struct heap *heap, const item_list *items)
{
    struct hash ids = {0};

    FOR_EACH_ITEM (const struct item *, item, *items)
        hash_add_number(heap, &ids, item->model);
    return ids;
}

struct cargo load_cargo(struct session *session, const struct server_facts *server, const struct gathering *gathering)
{
    struct map *map = session->map;
    const struct hash near = placed_ids(map->heap, &gathering->items[ITEM_OBJECT]);
    const struct hash far = placed_ids(map->heap, &gathering->lods);
    struct loading loading = {map, .model_names.room = IMG_MAX_STEM, .txd_names.room = IMG_MAX_STEM};

    FOR_EACH (const struct model *, model, gathering->models.all) {
        const bool is_only_lod = hash_get_number(&far, model->id) && !hash_get_number(&near, model->id);
        if (!model->in_context && model_is_scenery(model) && (server->has_lods || !is_only_lod))
            load_model(&loading, model);
    }
    FOR_EACH (const struct asset *, asset, map->assets.all) {
        const struct cargo_model *model = hash_get_number(&loading.users, address_of(asset));
        const char *stem = !model ? NULL : asset->kind == ASSET_TEXTURES ? model->txd->name : model->name;
        if (model)
            LIST_PUSH(map->heap, loading.cargo.files,
                      ((struct cargo_file){arena_format(map->heap, "%s%s", stem, path_extension(asset->name)), asset,
                                           model}));
    }
    return loading.cargo;
}

bool hours_of(const struct cargo_model *model, int hours[2])
{
    for (int i = 0; i < 2; i++)
        hours[i] = (int)fmax(0, fmin(HOURS_OF_DAY, record_number(model->definition, i == 0 ? F_TIME_ON : F_TIME_OFF)));
    return record_has(model->definition, F_TIME_ON);
}
