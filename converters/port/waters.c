#include "port/waters.h"

#include "place/superseded.h"
#include "place/water_files.h"
#include "world/contents.h"
#include "world/world_files.h"

void water_leave_out(struct map *map)
{
    world_files_drop(map, WORLD_WATER_ROWS);
    world_files_drop(map, WORLD_WATER_CELLS);
}

/* False, after a loss, if the file is unusable. */
static bool read_water(struct map *map, const struct map *side, struct water *water)
{
    const struct world_fault fault = water_of(side, water);

    if (fault.why)
        report(map, C_WATER_DROPPED, fault.place, "%s; so the map's water is left out", fault.why);
    return !fault.why;
}

/* False after a loss. */
static bool is_usable(struct map *map, const struct water_patch *patch, struct place from)
{
    if (patch->is_too_large)
        report(
            map, C_WATER_DROPPED, from,
            "the map's water is left out: it would fall into over %d pieces; a quarter turn needs far fewer than any "
            "other",
            MOST_PIECES);
    return !patch->is_too_large;
}

/* False if the patch changes nothing. */
static bool add_patched(struct map *map, const struct water *base, const struct water_patch *patch, struct place from,
                        const char *path)
{
    const bool has_rows = WORLD_FACTS[map->game].water_form == WATER_IN_ROWS;
    const struct span bytes = (has_rows ? patched_rows : patched_cells)(map, base, patch, from);
    const enum world_kind kind = has_rows ? WORLD_WATER_ROWS : WORLD_WATER_CELLS;

    if (patch->lost_indoors > 0)
        report(map, C_WATER_DROPPED, from,
               "the water of interiors is left out: the move takes it below %d, where it would flood the outdoors",
               INDOOR_WATER);
    if (bytes.start)
        world_file_add(map, path ? path : world_path_of(map->heap, kind), kind, RANK_MADE, bytes);
    return bytes.start != NULL;
}

/* Within one game and without a target, the file is the map's own, and moves as a whole. */
static void edit_own(struct map *map, const struct journey *journey, const struct water *source,
                     const struct world_file *file)
{
    const struct water empty = {.extent = source->extent, .sea = source->sea};
    const struct water_patch patch = patch_for_edit(map->heap, source, &journey->motion, journey->area, source->extent);

    if (is_usable(map, &patch, place_at(file->shown, 0)))
        add_patched(map, &empty, &patch, place_at(file->shown, 0), file->path);
}

static void patch_target(struct map *map, const struct map *target, const struct water_patch *patch, struct place from)
{
    const struct world_file *installed = water_file_of(target);
    struct water base;

    if (!has_living_world(map->game))
        report(map, C_WATER_DROPPED, from, "the map's water is left out: gtamap does not write that of %s",
               GAMES[map->game].title);
    else if (!installed)
        report(map, C_WATER_DROPPED, from,
               "the map's lakes, and its ground below the sea, are left as the target has them: %s",
               target ? "it has no water file to add them to"
                      : "--target names the game whose water file they go into");
    if (!installed || !read_water(map, target, &base) || !add_patched(map, &base, patch, from, NULL))
        return;
    FOR_EACH (const struct world_file *, file, target->world_files)
        if (file->kind == installed->kind && file->mod && (file == installed || file->kind == WORLD_WATER_ROWS))
            report_superseded(map, file->shown, "water file");
}

/* Whether the target has the source's very water, as when a map goes back into the game that it came from. */
static bool has_same_water(const struct journey *journey, const struct water *source)
{
    struct water installed;

    return !changes_game(journey->route) && motion_is_none(&journey->motion) && water_file_of(journey->target) &&
           !water_of(journey->target, &installed).why && installed.bytes.length == source->bytes.length &&
           memcmp(installed.bytes.start, source->bytes.start, source->bytes.length) == 0;
}

static void report_unknown_water(struct map *map, const struct journey *journey)
{
    FOR_EACH (const struct world_file *, file, journey->source->world_files)
        if (is_water_file(file) && !has_living_world(journey->route.from))
            report(map, C_WATER_DROPPED, place_at(file->shown, 0),
                   "the water is left out: gtamap does not read that of %s", GAMES[journey->route.from].title);
}

shape_list water_follow(struct map *map, const struct journey *journey)
{
    const struct world_file *own = water_file_of(journey->source);
    const struct map *side = own || !journey->route.is_whole_mod ? journey->source : journey->context;
    const struct world_file *file = water_file_of(side);
    struct water source;

    if (stays_put(journey) && (!journey->route.is_whole_mod || (own && own->rank == RANK_MADE)))
        return (shape_list){0};
    /* The water of --with is the game's, which a server's players have. */
    if (stays_put(journey) && journey->route.server && !own)
        return (shape_list){0};
    water_leave_out(map);
    report_unknown_water(map, journey);
    if (!file || !read_water(map, side, &source) || has_same_water(journey, &source))
        return (shape_list){0};
    if (!changes_game(journey->route) && !journey->target && !journey->route.server) {
        if (!journey->picks_models)
            edit_own(map, journey, &source, file);
        return (shape_list){0};
    }

    const double sea =
        has_living_world(map->game) ? WORLD_FACTS[map->game].sea : source.sea + journey->motion.offset[2];
    const struct water_patch patch = patch_for_port(map->heap, &source, &journey->motion, journey->footprints, sea);
    if (!is_usable(map, &patch, place_at(file->shown, 0)) || patch_is_empty(&patch))
        return (shape_list){0};
    if (journey->route.server)
        report(map, C_WATER_DROPPED, place_at(file->shown, 0),
               "the map's lakes, and its ground below the sea, are left as the game has them: a server cannot replace "
               "its water file");
    else
        patch_target(map, journey->target, &patch, place_at(file->shown, 0));
    return patch.lakes;
}
