/* What the servers of MTA and SA-MP accept. Their limits are rows of the table in stores.c. */
#ifndef IDE_SERVERS_H
#define IDE_SERVERS_H

#include "dialects/games.h"

/* The game that both are mods of. */
extern const enum game MULTIPLAYER_GAME;

enum server_id { SERVER_MTA, SERVER_SAMP, SERVER_COUNT };

enum {
    EVERY_AREA = 13,          /* a placement with this area code shows in all */
    CAR_ALWAYS_APPEARS = 0x1, /* a flag of a parked car */
    CERTAIN = 100,            /* as a chance of a parked car */
    STREAMING_DISTANCE = 300, /* within which a player is sent objects */
    FIRST_UNUSED_ID = 18631   /* the game defines no model from here on */
};

/* SA-MP's */
enum {
    PLAIN_OBJECTS = 1000,               /* the most without a streamer; open.mp has room for 2000 */
    STREAMED_OBJECTS = 500,             /* that the streamer shows unless a script raises that */
    PLUGIN_SERVER_COLLISION = 0x253F2FF /* of a clump, where it looks for the collision */
};

struct server_facts {
    enum server_id id;
    const char *name; /* of its format */
    const char *title;
    const char *ported_title; /* of the servers that can add models */
    bool has_added_models;    /* see is_added_model() */
    bool has_lods;
    bool has_flags; /* without them, a model has neither two sides nor a damaged mesh */
};

extern const struct server_facts MTA_SERVER;
extern const struct server_facts SAMP_SERVER;

/* The ids that SA-MP gives to the models that its players download. */
extern const struct id_range DOWNLOADED_MODELS;

/* Whether the id is one of SA-MP's own models, or one that its players download. The game itself lacks them. */
bool is_added_model(int64_t id);

bool is_vehicle_model(int64_t id);

/* Whether the id lies where the game has models that can be objects. */
bool is_stock_object(int64_t id);

#endif
