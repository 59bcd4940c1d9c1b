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
    {OPEN_LIMIT_ADJUSTER, VC | SA, STORE_OBJS, "AtomicModels"},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_DAMAGEABLE, "DamageAtomicModels"},
    {OPEN_LIMIT_ADJUSTER, PC, STORE_TOBJ, "TimeModels"},
    {OPEN_LIMIT_ADJUSTER, PC, STORE_HIER, "ClumpModels"},
    {OPEN_LIMIT_ADJUSTER, PC, STORE_CARS, "VehicleModels"},
    {OPEN_LIMIT_ADJUSTER, PC, STORE_PEDS, "PedModels"},
    {OPEN_LIMIT_ADJUSTER, VC | SA, STORE_WEAP, "WeaponModels"},
    {OPEN_LIMIT_ADJUSTER, VC, STORE_2DFX, "2dEffects"},
    {OPEN_LIMIT_ADJUSTER, PC, STORE_BUILDINGS, "Buildings"},
    {OPEN_LIMIT_ADJUSTER, PC, STORE_DUMMIES, "Dummys"},
    {OPEN_LIMIT_ADJUSTER, III | VC, STORE_TREADABLES, "Treadables"},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_INST_PER_IPL, "EntitiesPerIpl"},
    {OPEN_LIMIT_ADJUSTER, SA, STORE_INST_FILES, "EntityIpl"},
    {OPEN_LIMIT_ADJUSTER, III | VC, STORE_TXDS, "TxdStore"},
    {OPEN_LIMIT_ADJUSTER, VC | SA, STORE_COL_MODELS, "ColModel"},

    {FASTMAN92, SA, STORE_OBJS, "IDE Objects Type 1", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_DAMAGEABLE, "IDE Objects Type 2", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_TOBJ, "Timed Objects", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_HIER, "Hier Objects", "IDE LIMITS"},
    {FASTMAN92, PC, STORE_CARS, "Vehicle Models", "IDE LIMITS"},
    {FASTMAN92, PC, STORE_PEDS, "Ped Models", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_WEAP, "Weapon Models", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_2DFX, "2DFX Effects", "IDE LIMITS"},
    {FASTMAN92, SA, STORE_BUILDINGS, "Buildings", "IPL"},
    {FASTMAN92, SA, STORE_DUMMIES, "Dummies", "IPL"},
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
    {FASTMAN92, SA, STORE_OBJECT_DAT, "Object info entries", "OTHER LIMITS"},
    {FASTMAN92, SA, STORE_GENERATORS, "Car generators", "CAR STREAMING"},
    {FASTMAN92, SA, STORE_ARCHIVES, "Max number of IMG archives", "IMG LIMITS"},
    {FASTMAN92, SA, STORE_WORLD, "World map size", "MAP LIMITS"},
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
