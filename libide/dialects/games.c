#include "dialects/games.h"

#include "dialects/flags.h"
#include "support/names.h"

/* clang-format off */

/* III, VC and LCS share an engine. */
#define EARLY_ENGINE \
    .line_bytes = 255, .object_line_bytes = 1023, .any_star_ends_objects = true, .skips_short_definitions = true, \
    .area_is_real = true, .has_ids = true, .has_detail_meshes = true, .turns_by_w = true, .solid_distance = 300

static const char III_DOORS[] =
    "oddjgaragdoor bombdoor door_bombshop vheistlocdoor door2_garage door3_garage door4_garage ind_slidedoor "
    "bankjobdoor door_jmsgrage jamesgrge_kb door_sfehousegrge shedgaragedoor door_col_compnd_01 door_col_compnd_02 "
    "door_col_compnd_03 door_col_compnd_04 door_col_compnd_05 impex_door SalvGarage leveldoor2 double_garage_dr "
    "amcogaragedoor towergaragedoor1 towergaragedoor2 towergaragedoor3 plysve_gragedoor impexpsubgrgdoor "
    "Sub_sprayshopdoor ind_plyrwoor 8ballsuburbandoor crushercrush crushertop";

static const char VC_DOORS[] =
    "dk_paynspraydoor dk_waretankdoor1 hav_garagedoor1 hav_garagedoor02 hav_garagedoor03 hav_garagedoor04 "
    "lh_showdoor1 lh_showdoor03 lhtankdoor nbtgardoor nbtgardoor02 nbtgardoor03 dk_camjonesdoor dt_savedra "
    "dt_savedrb dt_savedrc dt_savedrd dk_bombdoor haiwshpnsdoor wshpnsdoor nbecpnsdoor man_frntstepGD svegrgedoor";

const struct game_facts GAMES[GAME_COUNT] = {
    [GAME_III] = {
        "iii", "3 gta3 gtaiii", "GTA III", "III", "gta3.dat", .preference = 3, .rename_prefix = "g3_",
        .hides_lone_lods = true, .lods_need_island = true, .doors = III_DOORS, .built_in_archives = 2, .default_lanes = 1, .lane_passes = 10,
        .reads_archives_late = true, .skips_world_paths = true,
        .map_zone_keyword = "MAPZONE", .cull_flags_apart = CULL_NOT_VISIBILITY,
        EARLY_ENGINE, .object_dat_bytes = 55000,
        .lod_rule = LOD_BY_NAME, .last_level = 3, .first_map_id = 200,
        .peds = {0, 89}, .cars = {90, 150}, .weapons = {170, 183}, .cutscene = {185, 189}, .wheels = {160, 166},
        .world = {-2000, -2000, 2000, 2000},
    },
    [GAME_VC] = {
        "vc", "gtavc", "Vice City", "VC", "gta_vc.dat", .preference = 1, .rename_prefix = "vc_",
        .doors = VC_DOORS, .built_in_archives = 2, .lane_passes = 12,
        .map_zone_keyword = "IPL", .has_areas = true, .has_physics_presets = true,
        EARLY_ENGINE, .object_dat_bytes = 55000,
        .lod_rule = LOD_BY_NAME_IN_ID_RANGE, .last_level = 2, .first_map_id = 300,
        .peds = {0, 129}, .cars = {130, 236}, .weapons = {258, 294}, .cutscene = {295, 299}, .wheels = {250, 256},
        .world = {-2400, -2000, 1600, 2000},
    },
    [GAME_SA] = {
        "sa", "gtasa", "San Andreas", "SA", "gta.dat", .preference = 2, .rename_prefix = "sa_",
        .door_flag = SA_OBJECT_GARAGE_DOOR, .two_sided_flag = SA_OBJECT_TWO_SIDED, .built_in_archives = 3,
        .has_streams = true, .first_archive_wins = true, .map_zone_keyword = "IPL",
        .has_ids = true, .has_areas = true, .effects_in_models = true, .has_own_animations = true,
        .additive_draws_last = true, .lods_borrow_collision = true, .damage_flag = SA_OBJECT_DAMAGEABLE,
        .tilt_flag = SA_INSTANCE_KEEP_TILT, .drops_small_tilts = true, .shares_equal_physics = true,
        .cull_flags_apart = SA_CULL_TUNNELS,
        .line_bytes = 511, .object_line_bytes = 511,
        .lod_rule = LOD_BY_INDEX, .solid_distance = 299, .last_level = 3, .first_map_id = 615,
        .peds = {0, 299}, .cars = {400, 611}, .weapons = {321, 373}, .cutscene = {300, 319},
        .world = {-3000, -3000, 3000, 3000},
    },
    /* The id ranges are Vice City's, whose engine the text conversions of LCS run on. */
    [GAME_LCS] = {
        "lcs", "gtalcs", "Liberty City Stories", "LCS", "gta_lcs.dat gta_vc.dat", .preference = 5, .needs_evidence = true,
        .rename_prefix = "lc_", .hides_lone_lods = true, .lane_passes = 12,
        .map_zone_keyword = "IPL", .has_areas = true, .has_physics_presets = true,
        .unknown_limits = "the limits on placements and zones, and the world's edge",
        EARLY_ENGINE, .negative_is_solid = true,
        .lod_rule = LOD_BY_NAME_IN_FILE, .last_level = 4, .first_map_id = 300,
        .peds = {0, 129}, .cars = {130, 236}, .weapons = {258, 294}, .cutscene = {295, 299}, .wheels = {250, 256},
    },
    [GAME_IV] = {
        "iv", "4 gta4 gtaiv", "GTA IV", "IV", "", .preference = 4, .rename_prefix = "iv_",
        .ide_needs_exact_end = true, .compiles_placements = true, .map_zone_keyword = "IPL",
        .has_bounds = true, .has_hour_masks = true, .all_placements_are_solid = true, .tilt_flag = IV_INSTANCE_KEEP_TILT,
        .unknown_limits = "the engine's limits, the longest names and the world's edge",
        .line_bytes = 1022, .object_line_bytes = 1022, .lod_rule = LOD_BY_INDEX, .last_level = 3,
    },
};
/* clang-format on */

enum game game_named(const char *name)
{
    enum game game = FIRST_GAME;

    while (game < GAME_COUNT && !same_name(name, GAMES[game].name) && !name_in(name, GAMES[game].aliases))
        game++;
    return game;
}

const char *game_names(struct heap *heap)
{
    struct buffer names = {heap};

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        buffer_add_item(&names, game + 1 < GAME_COUNT ? ", " : " or ", GAMES[game].name);
    return buffer_finish(&names);
}
