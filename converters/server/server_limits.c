/* What a server would refuse, or its players would not see. */
#include "server/multiplayer.h"

#include <math.h>

/* Four squares of this size lie within the streaming distance of the corner that they share. */
static const double SQUARE_SIZE = STREAMING_DISTANCE * 2.0 / 3;
static const double FARTHEST_SQUARE = 1e6;

struct corner {
    size_t count;
    double x, y;
};

/* Why the server lacks the model, or NULL. */
static const char *model_complaint(const struct session *session, const struct server_facts *server,
                                   const struct model *model, const struct item *item)
{
    if (item->kind == ITEM_VEHICLE)
        return is_vehicle_model(item->model) ? NULL : "is no stock vehicle";
    if (is_added_model(item->model))
        return server->has_added_models ? NULL : "is none of the game's own";
    if (!is_stock_object(item->model))
        return "is no stock object";
    return session->context && !model && map_count(session->context, S_OBJS) > 0 ? "is not defined by --with" : NULL;
}

static void warn_of_models(struct session *session, const struct server_facts *server, const struct models *models,
                           const item_list *items)
{
    struct hash seen = {0};

    for (size_t i = 0; i < items->count; i++) {
        const struct item *item = &items->items[i];
        const char *why = hash_add_number(&session->heap, &seen, item->model)
                              ? model_complaint(session, server, model_with_id(models, item->model), item)
                              : NULL;
        if (why)
            report(session->map, C_SERVER_MODEL, item->place, "model %d %s, so %s refuses it unless the server adds it",
                   (int)item->model, why, server->title);
    }
}

static struct corner busiest_corner(struct heap *heap, const item_list *objects)
{
    struct hash corners = {0};
    struct corner busiest = {0};

    for (size_t i = 0; i < objects->count * 4; i++) {
        const double *position = objects->items[i / 4].position;
        const double x = floor(position[0] / SQUARE_SIZE) + (i & 1 ? 1 : 0);
        const double y = floor(position[1] / SQUARE_SIZE) + (i & 2 ? 1 : 0);
        if (!(fabs(x) < FARTHEST_SQUARE && fabs(y) < FARTHEST_SQUARE))
            continue;
        void **slot = hash_slot_number(heap, &corners, (int64_t)(x * 2 * FARTHEST_SQUARE + y));
        struct corner *corner = slot_value(heap, slot, sizeof *corner);
        *corner = (struct corner){corner->count + 1, x * SQUARE_SIZE, y * SQUARE_SIZE};
        busiest = corner->count > busiest.count ? *corner : busiest;
    }
    return busiest;
}

static void warn_of_count(struct map *map, const struct server_facts *server, const item_list *items, size_t limit,
                          const char *what)
{
    if (limit > 0 && items->count > limit)
        report(map, C_SERVER_LIMIT, items->items[limit].place, "the map has %zu %s, and %s holds about %zu",
               items->count, what, server->title, limit);
}

void warn_of_server_limits(struct session *session, const struct server_facts *server, const struct models *models,
                           const item_list items[ITEM_KIND_COUNT])
{
    struct map *map = session->map;
    const struct corner busiest = busiest_corner(map->heap, &items[ITEM_OBJECT]);

    warn_of_models(session, server, models, &items[ITEM_OBJECT]);
    warn_of_models(session, server, models, &items[ITEM_VEHICLE]);
    if (busiest.count > server->nearby_objects)
        report(map, C_SERVER_LIMIT, NOWHERE,
               "%zu objects stand within %d units of %.0f, %.0f, and %s shows only %zu at once", busiest.count,
               STREAMING_DISTANCE, busiest.x, busiest.y, server->title, server->nearby_objects);
    if (server->plain_objects > 0 && items[ITEM_OBJECT].count > server->plain_objects)
        report(map, C_SERVER_SETUP, NOWHERE,
               "%zu objects exceed %s's own limit of %zu, so keep them with the streamer plugin",
               items[ITEM_OBJECT].count, server->title, server->plain_objects);
    warn_of_count(map, server, &items[ITEM_VEHICLE], server->vehicles, "vehicles");
    warn_of_count(map, server, &items[ITEM_REMOVAL], server->removals, "removals");
}
