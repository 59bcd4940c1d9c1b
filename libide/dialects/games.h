/* Facts that hold for a whole game. */
#ifndef IDE_GAMES_H
#define IDE_GAMES_H

#include "support/heap.h"

#include <stdbool.h>
#include <stdint.h>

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

/* How far apart an object and its LOD may be. */
enum { LOD_REACH = 50 };

/* See hides_lone_lods. */
enum { LONE_LOD_DISTANCE = 100 };

/* Where paths lie on models, those with higher ids have none. */
enum { LAST_PATH_MODEL = 4499 };

/* Where the game finds an object's LOD. */
enum lod_rule { LOD_BY_INDEX, LOD_BY_NAME, LOD_BY_NAME_IN_ID_RANGE, LOD_BY_NAME_IN_FILE };

/* LOD_BY_NAME_IN_FILE looks at so many of a file's first definitions. */
enum { LOD_SEARCH_ROWS = 800 };

/* The archives that a game loads unasked. Each game has the first. */
#define BUILT_IN_ARCHIVES "models/gta3.img models/gta_int.img"

/* Every game has a TXD of this name, which the TEXDICTION lines of its level files fill. */
#define BUILT_IN_TXD "generic"

/* Archives and binary IPLs come in pieces of this size. */
enum { IMG_SECTOR = 2048 };

/* An entry has 24 bytes for the name, its extension and a NUL. */
enum { IMG_MAX_STEM = 19 };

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
    unsigned preference; /* among games that read the same values, the lowest is assumed */
    bool needs_evidence; /* it is never assumed: only its own syntax or level file tells it */

    /* The loaders */
    unsigned line_bytes; /* what one read takes, line end included */
    unsigned object_line_bytes;
    unsigned object_dat_bytes; /* 0 if unlimited */
    bool any_star_ends_objects;
    bool ide_needs_exact_end;     /* a row that merely starts with "end" does not close an IDE's section */
    bool skips_short_definitions; /* a definition of under four fields is skipped, not misread */
    bool area_is_real;            /* a placement's area code is read as a real number */
    bool has_streams;             /* binary IPLs, which are loaded on demand from an archive */
    bool compiles_placements;     /* they are written as OPL, and the game reads them from a WPL */
    bool reads_archives_late;     /* an archive may be listed after the first IPL */
    bool first_archive_wins;      /* of two that have one name; otherwise the last */
    const char *map_zone_keyword; /* that lists a file of map zones in a level file */

    /* Models */
    bool has_ids;
    bool has_areas;
    bool has_bounds;               /* a definition holds the model's bounds */
    bool has_hour_masks;           /* in place of a span of hours */
    bool has_detail_meshes;        /* rising draw distances are levels of detail */
    bool effects_in_models;        /* not in 2dfx rows */
    bool has_own_animations;       /* that no other game can read */
    bool additive_draws_last;      /* ADDITIVE needs DRAW_LAST with it */
    bool lods_borrow_collision;    /* from their children, so one without a child needs its own */
    bool all_placements_are_solid; /* whatever their draw distance, unless they are LODs */
    bool turns_by_w;               /* it turns by 2 acos(w) about the axis, whatever the quaternion's length */
    bool hides_lone_lods;          /* a distant model without a partner is hidden at close range */
    bool lods_need_island;         /* a distant model that is placed outside every map zone loses its TXD */
    const char *doors;             /* the names of its garage doors, where it has no flag for them */
    const char *rename_prefix;     /* three letters, so that a LOD shares the whole old name */
    unsigned built_in_archives;    /* slots that it fills itself */
    uint32_t door_flag, two_sided_flag;
    uint32_t damage_flag;      /* the object flag for a damaged mesh, which also has a store of its own */
    uint32_t tilt_flag;        /* the placement flag that keeps a tilt */
    bool drops_small_tilts;    /* only those need that flag; otherwise every tilt does */
    bool has_physics_presets;  /* immovable objects share built-in entries of object.dat */
    bool shares_equal_physics; /* equal rows of object.dat take one slot, whatever their names */

    /* Volumes */
    int default_lanes;          /* each way, on a link that no join gives any */
    int lane_passes;            /* how far lanes spread from a join */
    bool skips_world_paths;     /* paths count only on models */
    uint32_t cull_flags_apart;  /* a box with only these flags is kept in another table than the cull boxes' */
    const char *unknown_limits; /* what a check cannot know of this game, if anything */

    /* LODs, ids and the world */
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

/* All of them, for a message. */
const char *game_names(struct heap *heap);

static inline bool game_in(enum game game, unsigned games)
{
    return (games >> game & 1) != 0;
}

static inline bool world_is_known(const struct world *world)
{
    return world->max_x > world->min_x;
}

/* Whether the game finds a LOD by its name, and not by an index. */
static inline bool goes_by_names(enum game game)
{
    return GAMES[game].lod_rule != LOD_BY_INDEX;
}

static inline bool range_holds(struct id_range range, int64_t id)
{
    return id >= range.first && id <= range.last;
}

#endif
