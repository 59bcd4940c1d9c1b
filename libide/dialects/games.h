/* Facts that hold for a whole game. */
#ifndef IDE_GAMES_H
#define IDE_GAMES_H

#include <stdbool.h>

enum game { GAME_III, GAME_VC, GAME_SA, GAME_LCS, GAME_IV, GAME_COUNT, NO_GAME = GAME_COUNT, FIRST_GAME = 0 };

/* Sets of games. */
enum {
    III = 1 << GAME_III,
    VC = 1 << GAME_VC,
    SA = 1 << GAME_SA,
    LCS = 1 << GAME_LCS,
    IV = 1 << GAME_IV,
    EARLY = III | VC | LCS,
    WITH_IDS = EARLY | SA,
    ALL_GAMES = WITH_IDS | IV
};

/* A model drawn beyond this distance is a LOD, and has no collision. */
enum { LOD_DISTANCE = 300 };

/* Where the game finds an object's LOD. */
enum lod_rule { LOD_BY_INDEX, LOD_BY_NAME, LOD_BY_NAME_IN_ID_RANGE, LOD_BY_NAME_IN_FILE };

/* LOD_BY_NAME_IN_FILE looks at so many of a file's first definitions. */
enum { LOD_SEARCH_ROWS = 800 };

struct id_range {
    int first, last; /* no range if last is 0 */
};

struct world {
    double min_x, min_y, max_x, max_y; /* unknown if all are 0 */
};

struct game_facts {
    const char *name;
    const char *aliases;
    const char *title;
    const char *bit_prefix;
    const char *level_files;
    const char *archives; /* the IMG files that it loads unasked; only SA has map data in them */
    unsigned line_bytes;  /* what one read takes, line end included */
    unsigned object_line_bytes;
    unsigned object_dat_bytes; /* 0 if unlimited */
    bool any_star_ends_objects;
    bool negative_is_solid; /* a negative draw distance marks a model that is no LOD */
    enum lod_rule lod_rule;
    int solid_distance; /* the farthest that a model with collision can be drawn */
    int last_level;
    int first_map_id; /* lower ids have built-in meanings */
    struct id_range peds, cars, weapons, cutscene, wheels;
    struct world world;
};

extern const struct game_facts GAMES[GAME_COUNT];

enum game game_named(const char *name);

static inline bool game_in(enum game game, unsigned games)
{
    return (games >> game & 1) != 0;
}

static inline bool world_is_known(const struct world *world)
{
    return world->max_x > world->min_x;
}

#endif
