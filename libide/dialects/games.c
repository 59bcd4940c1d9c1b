#include "dialects/games.h"

#include "support/names.h"

/* clang-format off */
const struct game_facts GAMES[GAME_COUNT] = {
    [GAME_III] = {
        "iii", "3 gta3 gtaiii", "GTA III", "III", "gta3.dat",
        .line_bytes = 255, .object_line_bytes = 1023, .object_dat_bytes = 55000, .any_star_ends_objects = true,
        .lod_rule = LOD_BY_NAME, .solid_distance = 300, .last_level = 3, .first_map_id = 200,
        .peds = {0, 89}, .cars = {90, 150}, .weapons = {170, 183}, .cutscene = {185, 189}, .wheels = {160, 166},
        .world = {-2000, -2000, 2000, 2000},
    },
    [GAME_VC] = {
        "vc", "gtavc", "Vice City", "VC", "gta_vc.dat",
        .line_bytes = 255, .object_line_bytes = 1023, .object_dat_bytes = 55000, .any_star_ends_objects = true,
        .lod_rule = LOD_BY_NAME_IN_ID_RANGE, .solid_distance = 300, .last_level = 2, .first_map_id = 300,
        .peds = {0, 129}, .cars = {130, 236}, .weapons = {258, 294}, .cutscene = {295, 299}, .wheels = {250, 256},
        .world = {-2400, -2000, 1600, 2000},
    },
    [GAME_SA] = {
        "sa", "gtasa", "San Andreas", "SA", "gta.dat",
        .archives = "models/gta3.img models/gta_int.img",
        .line_bytes = 511, .object_line_bytes = 511,
        .lod_rule = LOD_BY_INDEX, .solid_distance = 299, .last_level = 3, .first_map_id = 615,
        .peds = {0, 299}, .cars = {400, 611}, .weapons = {321, 373}, .cutscene = {300, 319},
        .world = {-3000, -3000, 3000, 3000},
    },
    /* The id ranges are Vice City's, whose engine the text conversions of LCS run on. */
    [GAME_LCS] = {
        "lcs", "gtalcs", "Liberty City Stories", "LCS", "gta_lcs.dat gta_vc.dat",
        .line_bytes = 255, .object_line_bytes = 1023, .any_star_ends_objects = true, .negative_is_solid = true,
        .lod_rule = LOD_BY_NAME_IN_FILE, .solid_distance = 300, .last_level = 3, .first_map_id = 300,
        .peds = {0, 129}, .cars = {130, 236}, .weapons = {258, 294}, .cutscene = {295, 299}, .wheels = {250, 256},
    },
    [GAME_IV] = {
        "iv", "4 gta4 gtaiv", "GTA IV", "IV", "",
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
