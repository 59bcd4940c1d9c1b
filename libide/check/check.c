/* Every rule, and the games that it applies to. */
#include "check/check.h"
#include "check/rules.h"
#include "check/shared_rules.h"
#include "map/capacity.h"

static void check_limits(const struct checker *checker)
{
    struct store_use use[STORE_COUNT];

    capacity_measure(checker->map, checker->context, checker->limits, use);
    capacity_report(checker->map, use);
}

static void check_buffers(const struct checker *checker)
{
    check_shared_rules(checker->map, checker->limits, RULE_NAME_BUFFERS);
}

static void check_edges(const struct checker *checker)
{
    check_shared_rules(checker->map, checker->limits, RULE_WORLD_EDGES);
}

/* In the order in which the games load things. */
/* clang-format off */
static const struct {
    rule *check;
    unsigned games;
} RULES[] = {
    {check_late_definitions,      WITH_IDS},
    {check_repeated_entries,      WITH_IDS},
    {check_late_map_zones,        EARLY},
    {check_stream_paths,          SA},

    {check_negative_ids,          WITH_IDS},
    {check_doubled_ids,           WITH_IDS},
    {check_doubled_names,         ALL_GAMES},
    {check_buffers,               WITH_IDS},
    {check_archive_names,         WITH_IDS},
    {check_solid_distances,       WITH_IDS},
    {check_wheel_columns,         SA},
    {check_effects_follow_models, WITH_IDS},
    {check_effects_together,      WITH_IDS},

    {check_object_dat_size,       III | VC},
    {check_buoyancy,              WITH_IDS},
    {check_physics_columns,       SA},
    {check_physics_names,         WITH_IDS},
    {check_doubled_physics,       WITH_IDS},
    {check_model_files,           WITH_IDS},
    {check_texture_files,         WITH_IDS},
    {check_collision,             WITH_IDS},
    {check_asset_contents,        WITH_IDS},

    {check_rows_after_paths,      SA},
    {check_models_exist,          ALL_GAMES},
    {check_placement_names,       WITH_IDS},
    {check_edges,                 ALL_GAMES},
    {check_rotations,             ALL_GAMES},
    {check_tilts,                 SA},
    {check_lod_indices,           SA | IV},
    {check_lod_cycles,            SA | IV},
    {check_lod_distances,         SA},
    {check_shared_lods,           SA},
    {check_limits,                ALL_GAMES},

    {note_missing_install,        WITH_IDS},
    {note_missing_object_dat,     III | VC | SA},
    {note_missing_assets,         WITH_IDS},
    {note_unknown_limits,         ALL_GAMES},
};
/* clang-format on */

void check_map(struct map *map, struct map *context, const struct limits *limits)
{
    struct checker checker;

    checker_open(&checker, map, context, limits);
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        if (game_in(map->game, RULES[i].games))
            RULES[i].check(&checker);
}
