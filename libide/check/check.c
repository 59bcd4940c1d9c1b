/* Every rule, and the games that it applies to. */
#include "check/check.h"
#include "check/rules.h"
#include "check/shared_rules.h"
#include "map/capacity.h"
#include "map/known_findings.h"

static void check_limits(const struct checker *checker)
{
    struct store_use use[STORE_COUNT];

    capacity_measure(checker->map, checker->context, checker->limits, use);
    capacity_report(checker->map, use);

    const struct world_use world = world_measure(checker->map, checker->limits);
    world_report(checker->map, &world);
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
    {check_binary_lines,          SA},
    {check_lost_models,           WITH_IDS},
    {check_lost_physics,          WITH_IDS},
    {check_streams_beneath,       SA},

    {check_negative_ids,          WITH_IDS},
    {check_doubled_ids,           WITH_IDS},
    {check_doubled_names,         ALL_GAMES},
    {check_buffers,               WITH_IDS},
    {check_archive_names,         WITH_IDS},
    {check_solid_distances,       WITH_IDS},
    {check_wheel_columns,         SA},
    {check_words,                 ALL_GAMES},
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
    {check_replaced_collision,    WITH_IDS},
    {check_asset_contents,        WITH_IDS},

    {check_rows_after_paths,      SA},
    {check_models_exist,          ALL_GAMES},
    {check_placement_names,       WITH_IDS},
    {check_model_kinds,           WITH_IDS},
    {check_edges,                 ALL_GAMES},
    {check_rotations,             ALL_GAMES},
    {check_tilts,                 SA},
    {check_lod_indices,           SA | IV},
    {check_lod_cycles,            SA | IV},
    {check_lod_distances,         SA},
    {check_shared_lods,           SA},
    {check_unlinked_lods,         SA},
    {check_childless_lods,        SA},
    {check_limits,                ALL_GAMES},

    {note_missing_install,        WITH_IDS},
    {note_missing_object_dat,     III | VC | SA},
    {note_missing_assets,         WITH_IDS},
    {note_unknown_limits,         ALL_GAMES},
};
/* clang-format on */

static void apply_rules(const struct checker *checker)
{
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        if (game_in(checker->game, RULES[i].games))
            RULES[i].check(checker);
}

void check_map(struct map *map, struct map *context, const struct limits *limits)
{
    struct checker checker;

    checker_open(&checker, map, context, limits, NULL);
    apply_rules(&checker);
}

/* The same files, less those that a mod's level file has dropped, with diagnostics going to `log`. */
static struct map *view_of(const struct map *map, struct log *log, bool keeps_dropped)
{
    if (!map)
        return NULL;

    struct map *view = arena_clone(map->heap, map, sizeof *view);
    view->log = log;
    memset(&view->files, 0, sizeof view->files);
    /* An empty file holds the place, so that the others keep their positions. */
    FOR_EACH (struct file *, file, map->files)
        LIST_PUSH(map->heap, view->files, keeps_dropped || !file->is_dropped ? file : file_new(view, "", KIND_IPL));
    return view;
}

static void restate_status(struct log *log, size_t first)
{
    log->status = IDE_OK;
    for (size_t i = first; i < log->diagnostics.count; i++) {
        const struct ide_diagnostic *diagnostic = log->diagnostics.items[i];
        if (diagnostic->severity == SEVERITY_ERROR && CODES[diagnostic->code].status > log->status)
            log->status = CODES[diagnostic->code].status;
    }
}

void check_install(struct map *map, const struct map *context, const struct limits *limits)
{
    const size_t first = map->log->diagnostics.count;
    size_t known = map->known_findings;
    struct checker before = {NULL};
    struct checker checker;

    for (size_t i = 0; i < map->findings.count; i++)
        report(map, map->findings.items[i].code, map->findings.items[i].place, "%s", map->findings.items[i].message);
    if (map->baseline) {
        struct log *scratch = map_new_scratch(map)->log;
        checker_open(&before, view_of(map->baseline, scratch, true), view_of(context, scratch, false), limits, NULL);
        apply_rules(&before);
    }
    checker_open(&checker, map, view_of(context, map->log, false), limits, before.map ? &before : NULL);
    apply_rules(&checker);
    if (before.map) {
        known += drop_known_findings(map, first, before.map);
        restate_status(map->log, first);
    }
    if (known > 0)
        report(map, C_KNOWN_FINDINGS, NOWHERE,
               "not shown: %zu %s that the game's own files have too; check its level file alone to see such", known,
               known == 1 ? "finding" : "findings");
}

struct log check_errors(const struct map *map, const struct map *install)
{
    struct log log = {map->heap};
    struct map result = *map;
    struct map target = *install;
    struct limits limits = {.world = UNLIMITED};
    size_t kept = 0;

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        limits.stores[store] = UNLIMITED;
    /* A port has made sure of its level lines and assets, which are not written yet. */
    result.log = target.log = &log;
    result.level = NULL;
    result.entries.count = 0;
    result.assets = target.assets = (struct assets){0};
    check_map(&result, &target, &limits);
    FOR_EACH (struct ide_diagnostic *, diagnostic, log.diagnostics)
        if (CODES[diagnostic->code].in_check == SEVERITY_ERROR)
            log.diagnostics.items[kept++] = diagnostic;
    log.diagnostics.count = kept;
    return log;
}
