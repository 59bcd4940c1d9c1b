#include "dialects/stores.h"

/* clang-format off */
const struct store STORES[STORE_COUNT] = {
    /*                                                                                   III   VC    SA     LCS */
    [STORE_IDS]           = {"ids",           "model ids",                              {5500, 6500, 20000, 4900}},
    [STORE_OBJS]          = {"objs",          "still objects",                          {5000, 3885, 14000, 3885}, .own_share = {8, 8, 8, 8}}, /* car and body parts */
    [STORE_DAMAGEABLE]    = {"damageable",    "damageable objects",                     {0,    0,    70,    0}},
    [STORE_TOBJ]          = {"tobj",          "timed objects",                          {30,   385,  169,   385}},
    [STORE_HIER]          = {"hier",          "cutscene and animated objects",          {5,    5,    92,    10}},
    [STORE_WEAP]          = {"weap",          "weapons",                                {0,    37,   51,    37}},
    [STORE_CARS]          = {"cars",          "vehicles",                               {120,  110,  212,   110}},
    [STORE_PEDS]          = {"peds",          "pedestrians",                            {90,   130,  278,   130}},
    [STORE_2DFX]          = {"2dfx",          "effects",                                {2000, 1210, 100,   1210}, .is_optional = true},
    [STORE_TXDS]          = {"txds",          "TXDs",                                   {850,  1385, 5000,  1200}, .own_share = {9, 9, 19}},
    [STORE_OBJECT_DAT]    = {"object_dat",    "distinct rows of object.dat",            {168,  206,  160,   206}, true, true},
    [STORE_BUILDINGS]     = {"buildings",     "fixed placements",                       {5500, 7000, 13000, 0}, .own_share = {0, 0, 1700}},
    [STORE_TREADABLES]    = {"treadables",    "placements of models with paths",        {1214, 1,    0,     0}},
    [STORE_DUMMIES]       = {"dummies",       "placements of models in object.dat",     {2802, 2340, 2500,  0}, .own_share = {0, 0, 1500}},
    [STORE_ENTRY_NODES]   = {"entry_nodes",   "entry nodes, which those placements take", {0,  3200, 0,     0}},
    [STORE_MATRICES]      = {"matrices",      "tilted placements",                      {0,    0,    900,   0}, .own_share = {0, 0, 600}},
    [STORE_INST_PER_IPL]  = {"inst_per_ipl",  "placements in one IPL, with its streams' linked ones", {0, 0, 4096, 0}},
    [STORE_INST_FILES]    = {"inst_files",    "text IPLs with placements",              {0,    0,    40,    0}},
    [STORE_STREAMS]       = {"streams",       "streamed IPLs",                          {0,    0,    255,   0}},
    /* The three zone tables, and object_dat in VC, are given less their built-in entries. */
    [STORE_ZONES]         = {"zones",         "named zones",                            {49,   19,   379,   0}, .is_optional = true},
    [STORE_INFO_ZONES]    = {"info_zones",    "population zones",                       {0,    168,  0,     0}, .is_optional = true},
    [STORE_MAP_ZONES]     = {"map_zones",     "map zones",                              {24,   38,   38,    0}, .is_optional = true},
    [STORE_CULL]          = {"cull",          "cull boxes",                             {288,  704,  1300,  900}, .is_optional = true},
    [STORE_VISIBILITY]    = {"visibility",    "visibility zones",                       {512,  0,    0,     0}, .is_optional = true},
    [STORE_TUNNELS]       = {"tunnels",       "tunnel zones",                           {0,    0,    40,    0}, .is_optional = true},
    [STORE_MIRRORS]       = {"mirrors",       "mirrors",                                {0,    0,    72,    0}, .is_optional = true},
    [STORE_OCCL]          = {"occl",          "occluders",                              {0,    350,  1000,  350}, .is_optional = true},
    [STORE_INTERIOR_OCCL] = {"interior_occl", "interior occluders",                     {0,    0,    40,    0}, .is_optional = true},
    [STORE_ENEX]          = {"enex",          "entrances and exits",                    {0,    0,    400,   0}, .is_optional = true},
    [STORE_GRGE]          = {"grge",          "garages",                                {0,    0,    50,    0}, .is_optional = true},
    [STORE_AUDIO_BOXES]   = {"audio_boxes",   "audio boxes",                            {0,    0,    158,   0}, .is_optional = true},
    [STORE_AUDIO_SPHERES] = {"audio_spheres", "audio spheres",                          {0,    0,    3,     0}, .is_optional = true},
    [STORE_JUMP]          = {"jump",          "stunt jumps",                            {0,    0,    256,   0}, .is_optional = true},
    [STORE_TCYC]          = {"tcyc",          "time cycle boxes",                       {0,    0,    32,    0}, .is_optional = true},
    [STORE_GENERATORS]    = {"generators",    "parked cars in text IPLs",               {0,    0,    500,   0}, .is_optional = true},
    [STORE_PED_PATHS]     = {"ped_paths",     "pedestrian path groups",                 {0,    1214, 0,     0}, true},
    [STORE_CAR_PATHS]     = {"car_paths",     "car and boat path groups",               {0,    1024, 0,     0}, true},
    [STORE_PATH_NODES]    = {"path_nodes",    "nodes of the path graph",                {4930, 9650, 0,     0}},
    [STORE_CAR_LINKS]     = {"car_links",     "links between car nodes",                {2076, 3500, 0,     0}},
    [STORE_PATH_LINKS]    = {"path_links",    "links of the path graph",                {5130, 10200, 0,    0}},
    [STORE_PATH_ENDS]     = {"path_ends",     "ends of path groups, of one kind",       {4000, 4600, 0,     0}},
    [STORE_ARCHIVES]      = {"archives",      "IMG archives",                           {8,    8,    8,     0}},
    [STORE_COL_FILES]     = {"col_files",     "streamed collision files",               {0,    31,   255,   0}, .own_share = {0, 1, 1}},
    [STORE_COL_MODELS]    = {"col_models",    "models with collision",                  {0,    4400, 10150, 0}, .own_share = {0, 0, 100}},
    /* These count only for a map that has the file. */
    [STORE_LANE_POINTS]   = {"lane_points",   "road links in one nodes file",           {0,    0,    1024,  0}},
    [STORE_SQUARE_LINKS]  = {"square_links",  "ends of links in one nodes file",        {0,    0,    32575, 0}},
    [STORE_WATER_HEIGHTS] = {"water_heights", "heights of water",                       {48,   48,   0,     0}},
    [STORE_WATER_QUADS]   = {"water_quads",   "rectangles of water",                    {0,    0,    301,   0}},
    [STORE_WATER_TRIANGLES] = {"water_triangles", "triangles of water",                 {0,    0,    6,     0}},
    [STORE_WATER_VERTICES] = {"water_vertices", "distinct corners of water",            {0,    0,    1021,  0}},
    [STORE_WATER_LIST]    = {"water_list",    "entries for blocks with several rows of water", {0, 0, 701,  0}},
    [STORE_WATER_SIZE]    = {"water_size",    "units across the water map",             {0,    0,    6000,  0}},
    /*                                                                                                MTA   SA-MP */
    [STORE_SERVER_MODELS] = {"server_models", "models of its own",                      .on_servers = {5100, 29001}},
    [STORE_SERVER_TXDS]   = {"server_txds",   "TXDs of its own",                        .on_servers = {1400, 0}},
    [STORE_IN_VIEW]       = {"in_view",       "objects in view, other than buildings",  .on_servers = {500, 1000}},
    [STORE_VEHICLES]      = {"vehicles",      "vehicles",                               .on_servers = {0,    2000}},
    [STORE_REMOVALS]      = {"removals",      "removals",                               .on_servers = {0,    1000}},
};
/* clang-format on */

struct world world_of(enum game game, const struct limits *limits)
{
    const double half = limits->world / 2.0;

    if (limits->world == 0)
        return GAMES[game].world;
    return limits->world == UNLIMITED ? (struct world){0} : (struct world){-half, -half, half, half};
}

bool any_limit_is_raised(const struct limits *limits)
{
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        if (limits->stores[store] > 0)
            return true;
    return limits->world > 0;
}
