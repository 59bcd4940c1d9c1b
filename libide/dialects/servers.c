#include "dialects/servers.h"

const enum game MULTIPLAYER_GAME = GAME_SA;

const struct server_facts MTA_SERVER = {"mta", "MTA", .nearby_objects = 500};

/* open.mp has room for 2000 plain objects. */
const struct server_facts SAMP_SERVER = {
    "pawn", "SA-MP", .streamed_objects = 500,         .has_added_models = true, .nearby_objects = 1000, .plain_objects = 1000,
    .vehicles = 2000, .removals = 1000,
};

static const struct id_range ADDED_MODELS[] = {{11682, 11753}, {18631, 19999}, {-30000, -1000}};
static const struct id_range STOCK_OBJECTS = {321, 18630};

bool is_added_model(int64_t id)
{
    for (size_t i = 0; i < COUNT_OF(ADDED_MODELS); i++)
        if (range_holds(ADDED_MODELS[i], id))
            return true;
    return false;
}

bool is_vehicle_model(int64_t id)
{
    return range_holds(GAMES[MULTIPLAYER_GAME].cars, id);
}

bool is_stock_object(int64_t id)
{
    return range_holds(STOCK_OBJECTS, id) && !is_vehicle_model(id) && !is_added_model(id);
}
