/* What the servers of MTA and SA-MP accept. */
#ifndef IDE_SERVERS_H
#define IDE_SERVERS_H

#include "dialects/games.h"

#include <stddef.h>

/* The game that both are mods of. */
extern const enum game MULTIPLAYER_GAME;

enum {
    EVERY_AREA = 13,          /* a placement with this area code shows in all */
    CAR_ALWAYS_APPEARS = 0x1, /* a flag of a parked car */
    CERTAIN = 100,            /* as a chance of a parked car */
    STREAMING_DISTANCE = 300  /* within which a player is sent objects */
};

enum {
    FIRST_UNUSED_ID = 18631,            /* the game defines no model from here on */
    PLUGIN_SERVER_COLLISION = 0x253F2FF /* of a clump, where SA-MP looks for its collision */
};

struct server_facts {
    const char *name; /* of its format */
    const char *title;
    bool has_added_models; /* see is_added_model() */
    size_t nearby_objects; /* the most that one player sees */
    size_t streamed_objects; /* the most that its streamer shows unless a script raises that, or 0 */
    size_t plain_objects;  /* the most without a streamer; this and the next two are 0 if there is no known limit */
    size_t vehicles;
    size_t removals;
};

extern const struct server_facts MTA_SERVER;
extern const struct server_facts SAMP_SERVER;

/* Whether the id is one of SA-MP's own models, or one that its players download. The game itself lacks them. */
bool is_added_model(int64_t id);

bool is_vehicle_model(int64_t id);

/* Whether the id lies where the game has models that can be objects. */
bool is_stock_object(int64_t id);

#endif
