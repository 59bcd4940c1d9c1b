/* What lies around a game's map: its sea, its traffic, its zones' texts and its radar. */
#ifndef IDE_WORLD_FACTS_H
#define IDE_WORLD_FACTS_H

#include "dialects/games.h"
#include "support/boxes.h"

enum water_form {
    NO_WATER,
    WATER_IN_CELLS, /* waterpro.dat */
    WATER_IN_ROWS   /* water.dat */
};

enum path_form {
    NO_PATHS,
    PATHS_ON_MODELS, /* groups in an IDE, which each placement repeats */
    PATHS_IN_WORLD,  /* groups in an IPL */
    PATHS_IN_NODES   /* nodes0.dat to nodes63.dat */
};

enum {
    TILE_UNITS = 500,  /* the side of what a radar tile shows */
    TILE_TEXELS = 128, /* and of its texture */
    TEXT_KEY_LENGTH = 7,
    INDOOR_WATER = 950, /* rows of water above this height are drawn only indoors */
    WIDEST_MAP = 48000, /* of the world, and of its water, with an adjuster */
    PATH_REACH = 4096   /* a node's coordinates are kept in 16 bits, as eighths */
};

struct world_facts {
    enum water_form water_form;
    double sea;       /* its height */
    struct box water; /* what the water file covers, without an adjuster */

    enum path_form path_form;
    bool has_boats;
    bool has_node_traits; /* widths, speeds, spawn rates and nodes that are switched off */
    int usual_speed;      /* of a road whose source gives none */

    int radar_side;         /* in tiles, around the origin */
    struct box named_zones; /* the built-in zone, outside which none shows its name; without area if there is none */
    double named_zones_top; /* it goes as far down */
};

extern const struct world_facts WORLD_FACTS[GAME_COUNT];

/* Whether a map can be given room, water, zone names and a radar there, or take them from there. */
static inline bool has_living_world(enum game game)
{
    return game < GAME_COUNT && WORLD_FACTS[game].water_form != NO_WATER;
}

static inline struct box box_of_world(struct world world)
{
    return world_is_known(&world) ? (struct box){world.min_x, world.min_y, world.max_x, world.max_y} : EVERYWHERE;
}

/* The least width that an adjuster takes for the world, or for its water, and that holds the reach. 0 if none does. */
unsigned map_size_holding(double reach);

#endif
