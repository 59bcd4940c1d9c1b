#include "mta/object_crowd.h"

#include <math.h>

/* NULL unless the target or the context has an object.dat. */
static const struct map *game_with_physics(const struct session *session)
{
    const struct map *const games[] = {session->target, session->context};

    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (games[i] && map_count(games[i], S_OBJECTS) > 0)
            return games[i];
    return NULL;
}

static void add_physical(struct heap *heap, const struct map *game, const item_list *stock, item_list *objects)
{
    struct hash names = {0};
    struct models models;

    models_index(game, NULL, &models);
    FOR_EACH_IN_SECTION (record, game, S_OBJECTS)
        hash_add(heap, &names, record_text(record, F_MODEL));
    FOR_EACH_ITEM (const struct item *, item, *stock) {
        const struct model *model = model_with_id(&models, item->model);
        struct item object = *item;
        if (!model || !hash_get(&names, model->name))
            continue;
        object.stream_distance = fmin(record_number(model->definition, F_DRAW_DISTANCE), STREAMING_DISTANCE);
        LIST_PUSH(heap, *objects, object);
    }
}

struct crowd crowd_of_objects(struct session *session, const struct client_data *data)
{
    struct map *map = session->map;
    const struct map *game = game_with_physics(session);
    const size_t limit = server_limit(session, &MTA_SERVER, STORE_IN_VIEW);
    item_list objects = {0};

    FOR_EACH_ITEM (const struct item *, item, data->objects)
        LIST_PUSH(map->heap, objects, *item);
    if (game)
        add_physical(map->heap, game, &data->stock_buildings, &objects);

    const struct crowd certain = densest_crowd(map->heap, &objects);
    if (game || certain.count > limit || objects.count + data->stock_buildings.count <= limit)
        return certain;
    FOR_EACH_ITEM (const struct item *, item, data->stock_buildings)
        LIST_PUSH(map->heap, objects, *item);

    const struct crowd possible = densest_crowd(map->heap, &objects);
    if (possible.count > limit)
        report(map, C_SERVER_LIMIT, NOWHERE,
               "if the game's own models have physics, %s; add the game with --target to tell",
               excess_of(session, &MTA_SERVER, STORE_IN_VIEW, possible.count, possible));
    return certain;
}
