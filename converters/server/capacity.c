#include "server/capacity.h"

#include "session/limits.h"

#include <math.h>

/* Objects are counted from the points of a grid. Those beyond it count as standing on its edge. */
enum { GRID_STEP = 100, GRID_POINTS = 401, GRID_HALF = GRID_POINTS / 2, FARTHEST_STEPS = 20 };

typedef LIST(const struct item *) item_group;

static int grid_index(double steps)
{
    return (int)fmax(0, fmin(GRID_POINTS - 1, steps + GRID_HALF));
}

static double in_steps(double coordinate)
{
    return fmax(-GRID_HALF, fmin(GRID_HALF, coordinate / GRID_STEP));
}

/* Adds `step` at every point that sees the object. */
static void count_object(uint32_t *grid, const struct item *item, uint32_t step, struct crowd *densest)
{
    const double x = in_steps(item->position[0]);
    const double y = in_steps(item->position[1]);
    const double reach = fmin(fmax(streaming_distance_of(item) / GRID_STEP, 1), FARTHEST_STEPS);

    for (int row = grid_index(ceil(y - reach)); row <= grid_index(floor(y + reach)); row++) {
        const double across = row - GRID_HALF - y;
        const double half = sqrt(fmax(0, reach * reach - across * across));
        const int last = grid_index(floor(x + half));
        for (int column = grid_index(ceil(x - half)); column <= last; column++) {
            const uint32_t count = grid[row * GRID_POINTS + column] += step;
            if (count > densest->count)
                *densest = (struct crowd){count, (column - GRID_HALF) * GRID_STEP, (row - GRID_HALF) * GRID_STEP};
        }
    }
}

/* A player is in one interior and one world, and also sees what is in all. */
struct crowd densest_crowd(struct heap *heap, const item_list *objects)
{
    uint32_t *grid = heap_zeroed(heap, (size_t)GRID_POINTS * GRID_POINTS, sizeof *grid);
    struct crowd densest = {0};
    struct hash by_place = {0};
    LIST(item_group *) groups = {0};

    FOR_EACH_ITEM (const struct item *, item, *objects) {
        const int64_t area = item->interior > 0 && item->interior != EVERY_AREA ? item->interior : 0;
        const int64_t place = (item->world > 0 ? item->world : 0) * (INT64_C(1) << 32) + area;
        if (place == 0) {
            count_object(grid, item, 1, &densest);
            continue;
        }
        item_group *group = slot_value(heap, hash_slot_number(heap, &by_place, place), sizeof *group);
        if (group->count == 0)
            LIST_PUSH(heap, groups, group);
        LIST_PUSH(heap, *group, item);
    }
    FOR_EACH (const item_group *, group, groups) {
        FOR_EACH (const struct item *, item, *group)
            count_object(grid, item, 1, &densest);
        FOR_EACH (const struct item *, item, *group)
            count_object(grid, item, UINT32_MAX, &densest);
    }
    heap_release(heap, grid);
    return densest;
}

size_t server_limit(struct session *session, const struct server_facts *server, enum store_id store)
{
    const unsigned own = STORES[store].on_servers[server->id];
    const unsigned raised = own > 0 ? limits_for(session, MULTIPLAYER_GAME).stores[store] : 0;

    return raised > 0 ? raised : own > 0 ? own : UNLIMITED;
}

const char *excess_of(struct session *session, const struct server_facts *server, enum store_id store, size_t used,
                      struct crowd crowd)
{
    struct heap *heap = session->map->heap;
    const size_t limit = server_limit(session, server, store);

    if (used <= limit)
        return NULL;
    if (store == STORE_IN_VIEW)
        return arena_format(heap, "%zu objects are in view from %d, %d, and %s shows only %zu at once", used, crowd.x,
                            crowd.y, server->title, limit);
    return arena_format(heap, "the map has %zu %s, and %s holds about %zu", used, STORES[store].what, server->title,
                        limit);
}

void count_items(const struct gathering *gathering, struct crowd crowd, size_t used[STORE_COUNT])
{
    used[STORE_IN_VIEW] = crowd.count;
    used[STORE_VEHICLES] = gathering->items[ITEM_VEHICLE].count;
    /* A LOD takes a removal of its own. */
    FOR_EACH_ITEM (const struct item *, removal, gathering->items[ITEM_REMOVAL])
        used[STORE_REMOVALS] += removal->lod_model > 0 ? 2 : 1;
}

struct crowd warn_of_server_limits(struct session *session, const struct server_facts *server,
                                   const struct gathering *gathering)
{
    const struct crowd crowd = densest_crowd(session->map->heap, &gathering->items[ITEM_OBJECT]);
    size_t used[STORE_COUNT] = {0};

    count_items(gathering, crowd, used);
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        const char *excess = excess_of(session, server, store, used[store], crowd);
        if (excess)
            report_text(session->map, C_SERVER_LIMIT, NOWHERE, excess);
    }
    return crowd;
}
