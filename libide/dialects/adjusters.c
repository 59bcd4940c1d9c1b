#include "dialects/adjusters.h"

/* clang-format off */
#define PC (III | VC | SA)
#define OPEN_FILE "III.VC.SA.LimitAdjuster.ini"

const struct adjuster ADJUSTERS[ADJUSTER_COUNT] = {
    [OPEN_LIMIT_ADJUSTER] = {"Open Limit Adjuster", {OPEN_FILE, OPEN_FILE, OPEN_FILE}, {"GTA3LIMITS", "VCLIMITS", "SALIMITS"}},
    [FASTMAN92] = {"fastman92's limit adjuster",
                   {"fastman92limitAdjuster_GTAIII.ini", "fastman92limitAdjuster_GTAVC.ini", "fastman92limitAdjuster_GTASA.ini"}},
};

const struct adjuster_setting ADJUSTER_SETTINGS[] = {
    {OPEN_LIMIT_ADJUSTER, VC, STORE_OBJS, "AtomicModels", .comes_with = 10000},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_OBJS, "AtomicModels", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_DAMAGEABLE, "DamageAtomicModels", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, III | VC, STORE_TOBJ, "TimeModels", .comes_with = 10000},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_TOBJ, "TimeModels", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, VC | SA, STORE_HIER, "ClumpModels", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, VC | SA, STORE_CARS, "VehicleModels", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, VC | SA, STORE_PEDS, "PedModels", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, VC | SA, STORE_WEAP, "WeaponModels", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, VC, STORE_2DFX, "2dEffects", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, III, STORE_BUILDINGS, "Buildings", .comes_with = 100000, .companion = {"PtrNode", 90000, 60}},
    {OPEN_LIMIT_ADJUSTER, VC, STORE_BUILDINGS, "Buildings", .comes_with = 300000, .companion = {"PtrNode", 300000, 80}},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_BUILDINGS, "Buildings", .comes_with = 100000},
    {OPEN_LIMIT_ADJUSTER, III, STORE_DUMMIES, "Dummys", .comes_with = 30000, .companion = {"EntryInfoNode", 30000, 20}},
    {OPEN_LIMIT_ADJUSTER, VC, STORE_DUMMIES, "Dummys", .comes_with = 30000},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_DUMMIES, "Dummys", .comes_with = 50000},
    {OPEN_LIMIT_ADJUSTER, VC, STORE_ENTRY_NODES, "EntryInfoNode"},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_MATRICES, "MatrixList", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, III | VC, STORE_TREADABLES, "Treadables"},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_INST_PER_IPL, "EntitiesPerIpl", .comes_with = UNLIMITED},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_INST_FILES, "EntityIpl", .comes_with = UNLIMITED},
    /* VC has this key too, but not its companion, without which it overruns the streaming table. */
    {OPEN_LIMIT_ADJUSTER, III, STORE_TXDS, "TxdStore", .companion = {"StreamingInfo", 6350, 10, 5500}},
    {OPEN_LIMIT_ADJUSTER, VC, STORE_COL_MODELS, "ColModel", .comes_with = 15000},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_COL_MODELS, "ColModel", .comes_with = UNLIMITED},

    {FASTMAN92, SA, STORE_OBJS, "IDE Objects Type 1", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_DAMAGEABLE, "IDE Objects Type 2", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_TOBJ, "Timed Objects", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_HIER, "Hier Objects", "IDE LIMITS"},
    {FASTMAN92, VC | SA, STORE_CARS, "Vehicle Models", "IDE LIMITS"},
    {FASTMAN92, VC | SA, STORE_PEDS, "Ped Models", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_WEAP, "Weapon Models", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_2DFX, "2DFX Effects", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_BUILDINGS, "Buildings", "IPL", .companion = {"PtrNode Singles", 70000, 60, .section = "DYNAMIC LIMITS"}},
    {FASTMAN92, SA, STORE_DUMMIES, "Dummies", "IPL", .companion = {"PtrNode Doubles", 3200, 14, .section = "DYNAMIC LIMITS"}},
    {FASTMAN92, SA, STORE_INST_PER_IPL, "Inst entries per file", "IPL"},
    {FASTMAN92, SA, STORE_INST_FILES, "Entity index array", "IPL"},
    {FASTMAN92, SA, STORE_ZONES, "Navigation zones", "IPL"},
    {FASTMAN92, SA, STORE_MAP_ZONES, "Map zones", "IPL"},
    {FASTMAN92, SA, STORE_CULL, "CULL attribute zones", "IPL"},
    {FASTMAN92, SA, STORE_TUNNELS, "CULL tunnel attribute zones", "IPL"},
    {FASTMAN92, SA, STORE_MIRRORS, "CULL mirror attribute zones", "IPL"},
    {FASTMAN92, SA, STORE_OCCL, "Occluders", "IPL"},
    {FASTMAN92, SA, STORE_INTERIOR_OCCL, "Interior occluders", "IPL"},
    {FASTMAN92, SA, STORE_ENEX, "Entry exits", "IPL"},
    {FASTMAN92, SA, STORE_JUMP, "Stunt jumps", "IPL"},
    {FASTMAN92, SA, STORE_TCYC, "Timecycle modifiers", "IPL"},
    {FASTMAN92, SA, STORE_AUDIO_BOXES, "Auzo zone boxes", "IPL"},
    {FASTMAN92, SA, STORE_AUDIO_SPHERES, "Auzo zone spheres", "IPL"},
    {FASTMAN92, PC, STORE_IDS, "FILE_TYPE_DFF", "ID LIMITS", "Apply ID limit patch"},
    {FASTMAN92, PC, STORE_TXDS, "FILE_TYPE_TXD", "ID LIMITS", "Apply ID limit patch"},
    {FASTMAN92, SA, STORE_STREAMS, "FILE_TYPE_IPL", "ID LIMITS", "Apply ID limit patch"},
    {FASTMAN92, VC | SA, STORE_COL_FILES, "FILE_TYPE_COL", "ID LIMITS", "Apply ID limit patch"},
    {FASTMAN92, SA, STORE_COL_MODELS, "ColModels", "DYNAMIC LIMITS"},
    {FASTMAN92, SA, STORE_MATRICES, "Matrices", "DYNAMIC LIMITS"},
    {FASTMAN92, SA, STORE_OBJECT_DAT, "Object info entries", "OTHER LIMITS"},
    {FASTMAN92, SA, STORE_GENERATORS, "Car generators", "CAR STREAMING"},
    {FASTMAN92, SA, STORE_ARCHIVES, "Max number of IMG archives", "IMG LIMITS"},
    {FASTMAN92, SA, STORE_WATER_QUADS, "Water quads", "WATER LIMITS"},
    {FASTMAN92, SA, STORE_WATER_TRIANGLES, "Water triangles", "WATER LIMITS"},
    {FASTMAN92, SA, STORE_WATER_VERTICES, "Water vertices", "WATER LIMITS"},
    {FASTMAN92, SA, STORE_WATER_LIST, "Water quads and triangles list", "WATER LIMITS"},
    {FASTMAN92, SA, STORE_WATER_SIZE, "Water map size", "MAP LIMITS"},
    {FASTMAN92, SA, STORE_WORLD, "World map size", "MAP LIMITS", .companion = {"Renderware world map size", 20000, 10}},
};
/* clang-format on */

const size_t ADJUSTER_SETTING_COUNT = COUNT_OF(ADJUSTER_SETTINGS);

const struct adjuster_setting *adjuster_setting(enum adjuster_id adjuster, enum game game, unsigned store)
{
    for (size_t i = 0; i < ADJUSTER_SETTING_COUNT; i++)
        if (ADJUSTER_SETTINGS[i].adjuster == adjuster && game_in(game, ADJUSTER_SETTINGS[i].games) &&
            ADJUSTER_SETTINGS[i].store == store)
            return &ADJUSTER_SETTINGS[i];
    return NULL;
}

bool can_be_raised(enum game game, unsigned store)
{
    for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT; adjuster++)
        if (adjuster_setting(adjuster, game, store))
            return true;
    return false;
}
