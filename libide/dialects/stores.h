/* The fixed tables of each game's engine, on PC and without a limit adjuster. */
#ifndef IDE_STORES_H
#define IDE_STORES_H

#include "dialects/servers.h"

enum store_id {
    STORE_IDS,
    STORE_OBJS,
    STORE_DAMAGEABLE,
    STORE_TOBJ,
    STORE_HIER,
    STORE_WEAP,
    STORE_CARS,
    STORE_PEDS,
    STORE_2DFX,
    STORE_TXDS,
    STORE_OBJECT_DAT,
    STORE_BUILDINGS,
    STORE_TREADABLES,
    STORE_DUMMIES,
    STORE_ENTRY_NODES,
    STORE_MATRICES,
    STORE_INST_PER_IPL,
    STORE_INST_FILES,
    STORE_STREAMS,
    STORE_ZONES,
    STORE_INFO_ZONES,
    STORE_MAP_ZONES,
    STORE_CULL,
    STORE_VISIBILITY,
    STORE_TUNNELS,
    STORE_MIRRORS,
    STORE_OCCL,
    STORE_INTERIOR_OCCL,
    STORE_ENEX,
    STORE_GRGE,
    STORE_AUDIO_BOXES,
    STORE_AUDIO_SPHERES,
    STORE_JUMP,
    STORE_TCYC,
    STORE_GENERATORS,
    STORE_PED_PATHS,
    STORE_CAR_PATHS,
    STORE_PATH_NODES,
    STORE_CAR_LINKS,
    STORE_PATH_LINKS,
    STORE_PATH_ENDS,
    STORE_ARCHIVES,
    STORE_COL_FILES,
    STORE_COL_MODELS,
    STORE_LANE_POINTS,
    STORE_SQUARE_LINKS,
    STORE_WATER_HEIGHTS,
    STORE_WATER_QUADS,
    STORE_WATER_TRIANGLES,
    STORE_WATER_VERTICES,
    STORE_WATER_LIST,
    STORE_WATER_SIZE,
    STORE_SERVER_MODELS,
    STORE_SERVER_TXDS,
    STORE_IN_VIEW,
    STORE_VEHICLES,
    STORE_REMOVALS,
    STORE_COUNT
};

struct store {
    const char *name;
    const char *what;
    unsigned allowed[GAME_COUNT];      /* 0 where there is no such table, or its size is unknown */
    bool advisory;                     /* counting rows only estimates it, or the game ignores the excess */
    bool is_optional;                  /* a map loads without such rows, so a port may leave them out */
    unsigned own_share[GAME_COUNT];    /* what the game takes of `allowed` as it starts and runs */
    unsigned on_servers[SERVER_COUNT]; /* 0 where a server has no such limit */
};

#define UNLIMITED ((unsigned)INT32_MAX)

/* What a limit adjuster has raised; 0 keeps the game's own figure. */
struct limits {
    unsigned stores[STORE_COUNT];
    unsigned world; /* its width */
};

extern const struct store STORES[STORE_COUNT];

bool any_limit_is_raised(const struct limits *limits);

/* The game's world, or a square round the origin if it has been widened. Unknown if it is unlimited. */
struct world world_of(enum game game, const struct limits *limits);

static inline bool has_store(enum game game, enum store_id store)
{
    return STORES[store].allowed[game] > 0;
}

static inline unsigned store_size(enum store_id store, enum game game, const struct limits *limits)
{
    return limits->stores[store] > 0 ? limits->stores[store] : STORES[store].allowed[game];
}

#endif
