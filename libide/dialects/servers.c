#include "dialects/servers.h"

const enum game MULTIPLAYER_GAME = GAME_SA;

const struct server_facts MTA_SERVER = {SERVER_MTA, "mta", "MTA", "MTA:SA 1.6", .has_lods = true, .has_flags = true};
const struct server_facts SAMP_SERVER = {SERVER_SAMP, "pawn", "SA-MP", "open.mp or SA-MP 0.3.DL",
                                         .has_added_models = true};

const struct id_range DOWNLOADED_MODELS = {-30000, -1000};

static const struct id_range ADDED_MODELS[] = {{11682, 11753}, {FIRST_UNUSED_ID, 19999}};
static const struct id_range STOCK_OBJECTS = {321, FIRST_UNUSED_ID - 1};

bool is_added_model(int64_t id)
{
    for (size_t i = 0; i < COUNT_OF(ADDED_MODELS); i++)
        if (range_holds(ADDED_MODELS[i], id))
            return true;
    return range_holds(DOWNLOADED_MODELS, id);
}

bool is_vehicle_model(int64_t id)
{
    return range_holds(GAMES[MULTIPLAYER_GAME].cars, id);
}

bool is_stock_object(int64_t id)
{
    return range_holds(STOCK_OBJECTS, id) && !is_vehicle_model(id) && !is_added_model(id);
}
