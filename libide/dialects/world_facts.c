#include "dialects/world_facts.h"

#include "support/names.h"

/* clang-format off */
const struct world_facts WORLD_FACTS[GAME_COUNT] = {
    [GAME_III] = {WATER_IN_CELLS, 0, {-2048, -2048, 2048, 2048}, PATHS_ON_MODELS,
                  .radar_side = 8, .named_zones = {-4000, -4000, 4000, 4000}, .named_zones_top = 500},
    /* Its world and its water are shifted to the west, but its radar is not. */
    [GAME_VC]  = {WATER_IN_CELLS, 6, {-2448, -2048, 1648, 2048}, PATHS_IN_WORLD, .has_boats = true, .has_node_traits = true,
                  .radar_side = 8, .named_zones = {-2400, -2000, 1600, 2000}, .named_zones_top = 500},
    [GAME_SA]  = {WATER_IN_ROWS,  0, {-3000, -3000, 3000, 3000}, PATHS_IN_NODES, .has_boats = true, .has_node_traits = true,
                  .usual_speed = 1, .radar_side = 12},
    [GAME_LCS] = {.path_form = PATHS_IN_WORLD, .has_boats = true, .has_node_traits = true},
};
/* clang-format on */

unsigned map_size_holding(double reach)
{
    static const unsigned SIZES[] = {6000, 12000, 24000, WIDEST_MAP};

    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        if (2 * reach <= SIZES[i])
            return SIZES[i];
    return 0;
}
