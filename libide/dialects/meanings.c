#include "dialects/meanings.h"

#include "support/names.h"

/* clang-format off */
#define VICE (VC | LCS)

const struct meaning MEANINGS[] = {
    {F_DAMAGE_EFFECT, WITH_IDS, 0, "none"},
    {F_DAMAGE_EFFECT, WITH_IDS, 1, "change model"},
    {F_DAMAGE_EFFECT, EARLY, 2, "split", "change model"},
    {F_DAMAGE_EFFECT, III, 3, "smash"},
    {F_DAMAGE_EFFECT, III, 4, "change model, then smash"},
    {F_DAMAGE_EFFECT, VICE, 3, "traffic light", "change model"},
    {F_DAMAGE_EFFECT, VICE | SA, 20, "smash"},
    {F_DAMAGE_EFFECT, VICE | SA, 21, "change model, then smash"},
    {F_DAMAGE_EFFECT, EARLY, 50, "smash a cardboard box", "smash"},
    {F_DAMAGE_EFFECT, VICE, 51, "smash a target", "smash"},
    {F_DAMAGE_EFFECT, EARLY, 60, "smash a wooden box", "smash"},
    {F_DAMAGE_EFFECT, EARLY, 70, "smash a cone", "smash"},
    {F_DAMAGE_EFFECT, EARLY, 80, "smash a bar post", "smash"},
    {F_DAMAGE_EFFECT, VICE, 91, "smash news stand 1", "smash"},
    {F_DAMAGE_EFFECT, VICE, 92, "smash news stand 2", "smash"},
    {F_DAMAGE_EFFECT, VICE, 93, "smash news stand 3", "smash"},
    {F_DAMAGE_EFFECT, VICE, 94, "smash news stand 4", "smash"},
    {F_DAMAGE_EFFECT, VICE, 95, "smash news stand 5", "smash"},
    {F_DAMAGE_EFFECT, VICE, 100, "smash a bag", "smash"},
    {F_DAMAGE_EFFECT, VICE, 110, "smash a palm", "smash"},
    {F_DAMAGE_EFFECT, VICE, 120, "burst a beach ball", "smash"},
    {F_DAMAGE_EFFECT, VICE, 131, "smash lounger 1", "smash"},
    {F_DAMAGE_EFFECT, VICE, 132, "smash lounger 2", "smash"},
    {F_DAMAGE_EFFECT, SA, 200, "break", "smash"},
    {F_DAMAGE_EFFECT, SA, 202, "break for good", "smash"},

    {F_SPECIAL_RESPONSE, WITH_IDS, 0, "none"},
    {F_SPECIAL_RESPONSE, WITH_IDS, 1, "lamp post"},
    {F_SPECIAL_RESPONSE, WITH_IDS, 2, "small box"},
    {F_SPECIAL_RESPONSE, WITH_IDS, 3, "big box"},
    {F_SPECIAL_RESPONSE, WITH_IDS, 4, "fence part"},
    {F_SPECIAL_RESPONSE, SA, 5, "grenade", "none"},
    {F_SPECIAL_RESPONSE, SA, 6, "swinging door", "none"},
    {F_SPECIAL_RESPONSE, SA, 7, "locked door", "none"},
    {F_SPECIAL_RESPONSE, SA, 8, "hanging", "none"},
    {F_SPECIAL_RESPONSE, SA, 9, "pool ball", "none"},

    {F_CAMERA_AVOID, WITH_IDS, 0, "never"},
    {F_CAMERA_AVOID, EARLY, 1, "always"},
    {F_CAMERA_AVOID, SA, 1, "in some camera modes", "always"},
    {F_CAMERA_AVOID, SA, 2, "always"},
    {F_CAMERA_AVOID, SA, 3, "in the other camera modes", "always"},

    {F_FX_TYPE, SA, 0, "never"},
    {F_FX_TYPE, SA, 1, "on a hit"},
    {F_FX_TYPE, SA, 2, "on destruction"},
    {F_FX_TYPE, SA, 3, "on both"},

    {F_EFFECT_TYPE, ALL_GAMES, 0, "light"},
    {F_EFFECT_TYPE, ALL_GAMES, 1, "particle"},
    {F_EFFECT_TYPE, EARLY, 2, "attractor"},
    {F_EFFECT_TYPE, IV, 2, "explosion"},
    {F_EFFECT_TYPE, VICE, 3, "ped queue"},
    {F_EFFECT_TYPE, SA, 3, "ped attractor"},
    {F_EFFECT_TYPE, VC, 4, "sun glare"},
    {F_EFFECT_TYPE, SA, 5, "interior"},
    {F_EFFECT_TYPE, SA, 6, "entrance"},
    {F_EFFECT_TYPE, SA, 7, "road sign"},
    {F_EFFECT_TYPE, SA, 8, "trigger point"},
    {F_EFFECT_TYPE, SA, 9, "cover point"},
    {F_EFFECT_TYPE, SA | IV, 10, "escalator"},
    {F_EFFECT_TYPE, IV, 12, "procedural objects"},
    {F_EFFECT_TYPE, IV, 13, "script point"},
    {F_EFFECT_TYPE, IV, 14, "ladder"},
    {F_EFFECT_TYPE, IV, 15, "audio"},
    {F_EFFECT_TYPE, IV, 17, "ped spawn point"},
    {F_EFFECT_TYPE, IV, 18, "light shaft"},
    {F_EFFECT_TYPE, IV, 19, "scroll bar"},
    {F_EFFECT_TYPE, IV, 21, "swayable"},
    {F_EFFECT_TYPE, IV, 22, "buoyancy"},
    {F_EFFECT_TYPE, IV, 23, "walk sign"},

    {F_FLASH, EARLY, 0, "steady"},
    {F_FLASH, EARLY, 1, "steady, at night"},
    {F_FLASH, EARLY, 2, "flickers"},
    {F_FLASH, EARLY, 3, "flickers, at night"},
    {F_FLASH, EARLY, 4, "blinks at rate 1"},
    {F_FLASH, EARLY, 5, "blinks at rate 1, at night"},
    {F_FLASH, EARLY, 6, "blinks at rate 2"},
    {F_FLASH, EARLY, 7, "blinks at rate 2, at night"},
    {F_FLASH, EARLY, 8, "blinks at rate 3"},
    {F_FLASH, EARLY, 9, "blinks at rate 3, at night"},
    {F_FLASH, EARLY, 10, "flickers at random"},
    {F_FLASH, EARLY, 11, "flickers at random, at night"},
    {F_FLASH, EARLY, 12, "lit only by special code"},
    {F_FLASH, EARLY, 13, "lift bridge warning 1"},
    {F_FLASH, EARLY, 14, "lift bridge warning 2"},

    {F_FLARE, EARLY, 0, "none"},
    {F_FLARE, EARLY, 1, "sun"},
    {F_FLARE, EARLY, 2, "headlight"},

    {F_PARTICLE, EARLY, 0, "pavement steam"},
    {F_PARTICLE, EARLY, 1, "wall steam"},
    {F_PARTICLE, EARLY, 2, "dry ice"},
    {F_PARTICLE, EARLY, 3, "small fire"},
    {F_PARTICLE, EARLY, 4, "dark smoke"},
    {F_PARTICLE, VICE, 5, "vertical fountain"},
    {F_PARTICLE, VICE, 6, "horizontal fountain"},

    {F_ATTRACTOR, EARLY, 0, "buy ice cream"},
    {F_ATTRACTOR, EARLY, 1, "stare"},

    {F_BEHAVIOUR, VICE, 0, "cash machine"},
    {F_BEHAVIOUR, VICE, 1, "seat"},
    {F_BEHAVIOUR, VICE, 2, "bus stop"},
    {F_BEHAVIOUR, VICE, 3, "pizza"},
    {F_BEHAVIOUR, VICE, 4, "shelter"},
    {F_BEHAVIOUR, VICE, 5, "ice cream"},

    {F_GROUP_TYPE, VICE | SA, 0, "pedestrians"},
    {F_GROUP_TYPE, VICE | SA, 1, "cars"},
    {F_GROUP_TYPE, VICE | SA, 2, "boats"},

    {F_NODE_TYPE, WITH_IDS, 0, "unused"},
    {F_NODE_TYPE, WITH_IDS, 1, "external: joins another group's node at the same spot"},
    {F_NODE_TYPE, WITH_IDS, 2, "internal"},

    {F_ZONE_TYPE, ALL_GAMES, 0, "named area"},
    {F_ZONE_TYPE, ALL_GAMES, 1, "named part of an area"},
    {F_ZONE_TYPE, EARLY, 2, "population zone"},
    {F_ZONE_TYPE, WITH_IDS, 3, "map zone"},

    {F_VEHICLE_TYPE, ALL_GAMES, 0, "car"},
    {F_VEHICLE_TYPE, ALL_GAMES, 0, "boat"},
    {F_VEHICLE_TYPE, ALL_GAMES, 0, "train"},
    {F_VEHICLE_TYPE, ALL_GAMES, 0, "heli"},
    {F_VEHICLE_TYPE, ALL_GAMES, 0, "plane"},
    {F_VEHICLE_TYPE, ALL_GAMES, 0, "bike"},
    {F_VEHICLE_TYPE, LCS, 0, "ferry", "boat"},
    {F_VEHICLE_TYPE, SA, 0, "mtruck", "car"},
    {F_VEHICLE_TYPE, SA, 0, "quad", "car"},
    {F_VEHICLE_TYPE, SA, 0, "trailer", "car"},
    {F_VEHICLE_TYPE, SA, 0, "f_heli", "heli"},
    {F_VEHICLE_TYPE, SA, 0, "f_plane", "plane"},
    {F_VEHICLE_TYPE, SA, 0, "bmx", "bike"},

    {F_CLASS, WITH_IDS, 0, "ignore"},
    {F_CLASS, VICE | SA, 0, "normal", "poorfamily"},
    {F_CLASS, WITH_IDS, 0, "poorfamily"},
    {F_CLASS, WITH_IDS, 0, "richfamily"},
    {F_CLASS, WITH_IDS, 0, "executive"},
    {F_CLASS, WITH_IDS, 0, "worker"},
    {F_CLASS, III, 0, "special", "ignore"},
    {F_CLASS, WITH_IDS, 0, "big"},
    {F_CLASS, WITH_IDS, 0, "taxi"},
    {F_CLASS, VICE | SA, 0, "moped", "ignore"},
    {F_CLASS, VICE | SA, 0, "motorbike", "ignore"},
    {F_CLASS, VICE | SA, 0, "leisureboat", "ignore"},
    {F_CLASS, VICE | SA, 0, "workerboat", "ignore"},
    {F_CLASS, SA, 0, "bicycle", "ignore"},
};
/* clang-format on */

const size_t MEANING_COUNT = COUNT_OF(MEANINGS);

const struct meaning *meaning_named(enum field_id field, enum game game, const char *name)
{
    for (size_t i = 0; i < MEANING_COUNT; i++)
        if (MEANINGS[i].field == field && game_in(game, MEANINGS[i].games) && same_name(MEANINGS[i].name, name))
            return &MEANINGS[i];
    return NULL;
}

const struct meaning *meaning_of(enum field_id field, enum game game, union value value)
{
    if (type_is_text(FIELDS[field].type))
        return meaning_named(field, game, value.text);
    for (size_t i = 0; i < MEANING_COUNT; i++)
        if (MEANINGS[i].field == field && game_in(game, MEANINGS[i].games) && MEANINGS[i].number == value.number)
            return &MEANINGS[i];
    return NULL;
}

/* clang-format off */
static const struct {
    enum section_id section;
    unsigned games;
    enum field_id first, last; /* NO_FIELD for the whole row */
} IDLE[] = {
    {S_INST, EARLY, F_SCALE_X, F_SCALE_Z},
    {S_CULL, EARLY, F_SAMPLE_X, F_SAMPLE_Z}, /* III's use for it goes with its visibility zones, which are reported */
    {S_CULL, SA, F_CENTER_Z, F_CENTER_Z},
    {S_CARS, VICE, F_CAR_LEVEL, F_CAR_LEVEL},
    {S_WEAP, WITH_IDS, F_WEAPON_MESHES, F_WEAPON_MESHES},
    {S_WEAP, WITH_IDS, F_WEAPON_FLAGS, F_WEAPON_FLAGS},
    {S_HIER, SA, F_DRAW_DISTANCE, F_DRAW_DISTANCE},
    {S_HIER, SA, F_ANIM_FILE, F_ANIM_FILE},
    {S_HIER, IV, F_HIER_NUMBER, F_HIER_NUMBER},
    {S_HAND, VICE, NO_FIELD, NO_FIELD},
    {S_PICK, EARLY, NO_FIELD, NO_FIELD},
    {S_MULT, SA | IV, NO_FIELD, NO_FIELD},
    {S_IDE_PATH, SA, NO_FIELD, NO_FIELD},
    {S_IPL_PATH, III | SA, NO_FIELD, NO_FIELD},
    {S_TREE, IV, NO_FIELD, NO_FIELD},
    {S_IDE_LODM, IV, NO_FIELD, NO_FIELD},
};
/* clang-format on */

bool field_is_idle(enum field_id field, enum section_id section, enum game game)
{
    for (size_t i = 0; i < COUNT_OF(IDLE); i++)
        if (IDLE[i].section == section && game_in(game, IDLE[i].games) && field >= IDLE[i].first &&
            field <= IDLE[i].last)
            return true;
    return false;
}

bool section_is_idle(enum section_id section, enum game game)
{
    return field_is_idle(NO_FIELD, section, game);
}
