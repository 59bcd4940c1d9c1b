#include "dialects/layouts.h"

const char *const KIND_NAMES[KIND_COUNT] = {"ide", "ipl", "object_dat"};

const struct part_name PART_NAMES[PART_COUNT] = {
    [PART_NODE] = {"node", "nodes"},
    [PART_ENTITY] = {"entity", "entities"},
    [PART_ROOM] = {"room", "rooms"},
    [PART_PORTAL] = {"portal", "portals"},
};

/* clang-format off */
#define MODELS .crosses = ALL_GAMES, .defines_models = true

const struct section SECTIONS[SECTION_COUNT] = {
    [S_OBJS] = {KIND_IDE, "objs", &OBJS_LAYOUTS, "Still objects.", MODELS},
    [S_TOBJ] = {KIND_IDE, "tobj", &TOBJ_LAYOUTS, "Objects that show only at some hours.", MODELS},
    [S_ANIM] = {KIND_IDE, "anim", &ANIM_LAYOUTS, "Animated objects.", MODELS, .skips_short = SA | IV},
    [S_TANM] = {KIND_IDE, "tanm", &TANM_LAYOUTS, "Animated objects that show only at some hours.", MODELS, .skips_short = IV},
    [S_HIER] = {KIND_IDE, "hier", &HIER_LAYOUTS, "Cutscene objects.", MODELS, .skips_short = ALL_GAMES},
    [S_WEAP] = {KIND_IDE, "weap", &WEAP_LAYOUTS, "Weapons. III defines them in objs.", MODELS},
    [S_HAND] = {KIND_IDE, "hand", &HAND_LAYOUTS, "Cutscene hands on Xbox and mobile. The PC games skip the section.",
                .crosses = VC | LCS, .skips_short = ALL_GAMES, .whole_keyword = true},
    [S_CARS] = {KIND_IDE, "cars", &CARS_LAYOUTS, "Vehicles.", MODELS},
    [S_PEDS] = {KIND_IDE, "peds", &PEDS_LAYOUTS, "Pedestrians.", .crosses = WITH_IDS, .defines_models = true, .skips_short = III},
    [S_TXDP] = {KIND_IDE, "txdp", &TXDP_LAYOUTS, "Parents of TXDs.", .crosses = SA | IV},
    [S_AMAT] = {KIND_IDE, "amat", &AMAT_LAYOUTS, "The sounds of a model's material."},
    [S_AGRPS] = {KIND_IDE, "agrps", &AGRPS_LAYOUTS, "Voice groups of pedestrians."},
    [S_TREE] = {KIND_IDE, "tree", &IV_OPAQUE_LAYOUTS, "The game ignores its rows.", .whole_keyword = true},
    [S_IDE_LODM] = {KIND_IDE, "lodm", &IV_OPAQUE_LAYOUTS, "The game ignores its rows.", .whole_keyword = true},
    [S_IDE_VNOD] = {KIND_IDE, "vnod", &IV_OPAQUE_LAYOUTS, "Probably road nodes.", .whole_keyword = true},
    [S_IDE_LINK] = {KIND_IDE, "link", &IV_OPAQUE_LAYOUTS, "Probably links between road nodes.", .whole_keyword = true},
    [S_IDE_PATH] = {KIND_IDE, "path", &IDE_PATH_LAYOUTS, "Paths on a model: a header and 12 nodes. SA discards them.",
                    SHAPE_PATH, .crosses = VC | LCS},
    [S_MLO] = {KIND_IDE, "mlo", &MLO_LAYOUTS, "Interiors: a header, then entities, rooms and portals.", SHAPE_INTERIOR,
               .whole_keyword = true},
    [S_2DFX] = {KIND_IDE, "2dfx", &EFFECT_LAYOUTS, "Lights, particles and other effects on a model.", .crosses = EARLY},

    [S_INST] = {KIND_IPL, "inst", &INST_LAYOUTS, "Placements of models.", .crosses = ALL_GAMES, .skips_short = EARLY},
    [S_ZONE] = {KIND_IPL, "zone", &ZONE_LAYOUTS, "Named areas and islands.", .crosses = ALL_GAMES, .skips_short = ALL_GAMES},
    [S_MZON] = {KIND_IPL, "mzon", &MZON_LAYOUTS, "Map areas."},
    [S_CULL] = {KIND_IPL, "cull", &CULL_LAYOUTS, "Boxes with special rules, and mirrors.", .crosses = ALL_GAMES},
    [S_OCCL] = {KIND_IPL, "occl", &OCCL_LAYOUTS, "Boxes that hide what lies behind them.", .crosses = ALL_GAMES},
    [S_PICK] = {KIND_IPL, "pick", &PICK_LAYOUTS, "Pickups.", .crosses = EARLY, .skips_short = ALL_GAMES},
    [S_GRGE] = {KIND_IPL, "grge", &GRGE_LAYOUTS, "Garages.", .skips_short = SA},
    [S_ENEX] = {KIND_IPL, "enex", &ENEX_LAYOUTS, "Entrances and exits."},
    [S_JUMP] = {KIND_IPL, "jump", &JUMP_LAYOUTS, "Stunt jumps.", .skips_short = SA},
    [S_TCYC] = {KIND_IPL, "tcyc", &TCYC_LAYOUTS, "Boxes that change the light and the weather."},
    [S_AUZO] = {KIND_IPL, "auzo", &AUZO_LAYOUTS, "Audio zones."},
    [S_GENERATORS] = {KIND_IPL, "cars", &GENERATOR_LAYOUTS, "Parked cars. An id of -1 is any car.", .skips_short = SA},
    [S_MULT] = {KIND_IPL, "mult", &MULT_LAYOUTS, "The games ignore its rows."},
    [S_IPL_2DFX] = {KIND_IPL, "2dfx", &IPL_EFFECT_LAYOUTS, "Effects in the world."},
    [S_MLO_PLUS] = {KIND_IPL, "mlo+", &MLO_PLUS_LAYOUTS, "Placements of interiors."},
    [S_MLOP] = {KIND_IPL, "mlop", &IV_OPAQUE_LAYOUTS, "Placements of interiors, in OPL.", .whole_keyword = true},
    [S_IPL_LODM] = {KIND_IPL, "lodm", &IV_OPAQUE_LAYOUTS, "Boxes that change which LODs show.", .whole_keyword = true},
    [S_SLOW] = {KIND_IPL, "slow", &SLOW_LAYOUTS, "Boxes of unconfirmed purpose.", .whole_keyword = true},
    [S_BLOK] = {KIND_IPL, "blok", &IV_OPAQUE_LAYOUTS, "Blocks of the city.", .whole_keyword = true},
    [S_IPL_VNOD] = {KIND_IPL, "vnod", &IV_OPAQUE_LAYOUTS, "Probably road nodes.", .whole_keyword = true},
    [S_IPL_LINK] = {KIND_IPL, "link", &IV_OPAQUE_LAYOUTS, "Probably links between road nodes.", .whole_keyword = true},
    [S_IPL_PATH] = {KIND_IPL, "path", &IPL_PATH_LAYOUTS,
                    "Paths in the world: a header and 12 nodes. III skips them; in SA the first row ends the file.",
                    SHAPE_PATH, .crosses = VC | LCS},

    [S_OBJECTS] = {KIND_OBJECT_DAT, "objects", &OBJECTS_LAYOUTS, "The physics of movable objects.", .crosses = WITH_IDS,
                   .skips_short = ALL_GAMES},
};
/* clang-format on */
