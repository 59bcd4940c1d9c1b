#include "server/missing_models.h"

#include "map/lineage.h"

enum owner {
    OWNER_GAME,
    OWNER_MAP,
    OWNER_UNKNOWN /* the map defines it, but may be a part of the game */
};

struct judge {
    struct map *map;
    const struct server_facts *server;
    const struct models *models;
    struct models game_models; /* of --with, and the game's own files that the map replaces */
    bool knows_game;
    bool is_game; /* the map is a whole one */
    struct hash seen;
};

static enum owner owner_of(const struct judge *judge, const struct model *model)
{
    const struct model *twin = model ? model_with_id(&judge->game_models, (double)model->id) : NULL;

    if (!model || model->in_context || (twin && same_name(twin->name, model->name)))
        return OWNER_GAME;

    const struct file *file = model->definition->home;
    const struct lineage *lineage = judge->map->lineage;
    if (!is_stock_object(model->id) || (lineage && lineage->from != judge->map->game) || file->mod || twin)
        return OWNER_MAP;
    if (file->is_stock || judge->is_game || (judge->knows_game && file->listed_at.file))
        return OWNER_GAME;
    return judge->knows_game ? OWNER_MAP : OWNER_UNKNOWN;
}

/* Why the server lacks the model, or NULL. */
static const char *complaint_of(const struct judge *judge, const struct model *model, const struct item *item)
{
    if (item->kind == ITEM_VEHICLE)
        return is_vehicle_model(item->model) ? NULL : "is no stock vehicle";
    if (is_added_model(item->model))
        return judge->server->has_added_models ? NULL : "is none of the game's own";
    if (!is_stock_object(item->model))
        return "is no stock object";
    return judge->knows_game && !model ? "is not defined by --with" : NULL;
}

static void judge_item(struct judge *judge, const struct item *item)
{
    struct map *map = judge->map;
    const struct server_facts *server = judge->server;
    const struct model *model = model_with_id(judge->models, item->model);
    const enum owner owner = item->kind == ITEM_OBJECT ? owner_of(judge, model) : OWNER_GAME;
    void **message = hash_slot_number(map->heap, &judge->seen, (int64_t)item->model * 2 + (item->kind == ITEM_OBJECT));
    const bool is_first = !*message;

    if (is_first && owner == OWNER_MAP)
        *message = arena_format(map->heap,
                                "%s is the map's own model, so %s has nothing or something else as id %d; port --to %s "
                                "brings the models",
                                model->name, server->title, (int)item->model, server->name);
    else if (is_first && owner == OWNER_UNKNOWN)
        *message = arena_format(map->heap,
                                "the map defines %s, and %s has it only if it is the game's own; add the game with "
                                "--with to tell, or bring the models with port --to %s",
                                model->name, server->title, server->name);
    else if (is_first)
        *message = judge;

    const char *why = is_first ? complaint_of(judge, model, item) : NULL;
    if (owner != OWNER_GAME)
        report_text(map, owner == OWNER_MAP ? C_OWN_MODEL : C_SERVER_MODEL, place_of_item(item), *message);
    else if (why)
        report(map, C_SERVER_MODEL, place_of_item(item), "model %d %s, so %s refuses it unless the server adds it",
               (int)item->model, why, server->title);
}

void report_missing_models(struct session *session, const struct server_facts *server,
                           const struct gathering *gathering)
{
    struct map *map = session->map;
    const struct map *context = session->context;
    struct judge judge = {map, server, &gathering->models, .knows_game = context && map_count(context, S_OBJS) > 0,
                          .is_game = map->level && name_in(path_name(map->level), GAMES[map->game].level_files)};

    models_index(map->baseline ? map->baseline : map_new(map, map->game, MAP_COPY), context, &judge.game_models);
    for (enum item_kind kind = ITEM_OBJECT; kind <= ITEM_VEHICLE; kind++)
        FOR_EACH_ITEM (const struct item *, item, gathering->items[kind])
            judge_item(&judge, item);
}
