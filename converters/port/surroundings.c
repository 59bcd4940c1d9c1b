#include "port/surroundings.h"

#include "edit/edit.h"
#include "map/path_groups.h"
#include "place/radar.h"
#include "place/zone_names.h"
#include "port/moves.h"
#include "port/paths.h"
#include "port/waters.h"
#include "server/world_losses.h"
#include "world/examine.h"
#include "world/world_files.h"

/* A server cannot replace a file of the game. */
static struct map *target_of_files(struct route route, const struct target *target)
{
    return route.server ? NULL : target->map;
}

/* Zone names and the radar need a mod, and a game that gtamap knows them of. */
static bool makes_living_mod(struct route route, const struct target *target)
{
    return route.is_whole_mod && has_living_world(route.from) && has_living_world(route.to) &&
           target_of_files(route, target);
}

static struct box area_of(const struct area *area)
{
    return area->is_set ? (struct box){area->min[0], area->min[1], area->max[0], area->max[1]} : EVERYWHERE;
}

static bool has_written_files(const struct map *map)
{
    FOR_EACH (const struct world_file *, file, map->world_files)
        if (world_file_is_written(file))
            return true;
    return false;
}

/* They take the collision files to be read. */
static bool needs_footprints(const struct session *session, struct route route)
{
    const struct options *options = &session->options;

    if (!has_living_world(route.from) && !has_living_world(route.to))
        return false;
    return route.is_whole_mod || options->move.is_auto ||
           (session->target && changes_game(route) && options->move.is_set) ||
           (has_written_files(session->map) && (session->target || changes_game(route) || options->only.count > 0));
}

struct surroundings surroundings_read(struct session *session, struct route route, const struct target *target)
{
    const struct options *options = &session->options;
    struct map *map = session->map;
    struct surroundings surroundings = {map_new(map, map->game, MAP_COPY), session->context};

    if (goes_without(options, "paths"))
        world_files_drop(map, WORLD_NODES);
    else if (lifts_path_rows(route, target_of_files(route, target) != NULL))
        surroundings.paths = paths_of_rows(map, session->context);
    if (goes_without(options, "water"))
        water_leave_out(map);
    surroundings.source->assets = map->assets;
    FOR_EACH (struct world_file *, file, map->world_files)
        LIST_PUSH(map->heap, surroundings.source->world_files, file);
    return surroundings;
}

static bool has_made_texts(const struct map *map)
{
    const struct world_file *texts = world_file_of(map, WORLD_FXT, 0);

    return texts && texts->rank == RANK_MADE;
}

void surroundings_lift(struct session *session, struct route route, const struct target *target,
                       const struct bounds_sources *bounds, const struct mappings *mappings,
                       struct surroundings *surroundings)
{
    const struct options *options = &session->options;
    const struct motion turn =
        motion_of(options->rotate.degrees, options->rotate.x, options->rotate.y, NO_MOTION.offset);
    struct map *map = session->map;

    if (lifts_path_rows(route, target_of_files(route, target) != NULL)) {
        paths_select(map->heap, &surroundings->paths, area_of(&options->area),
                     options->only.count + options->drop.count > 0);
        paths_take_rows(map, mappings);
    }
    if (needs_footprints(session, route))
        surroundings->footprints = footprints_of(map, bounds, &turn);
    if (makes_living_mod(route, target) && !goes_without(options, "zone-names") &&
        (changes_game(route) || !has_made_texts(map)))
        surroundings->zone_texts = zone_names_carry(map, session->context, target->map);
}

/* Those that are of no use in another game. */
static void drop_foreign_files(struct map *map)
{
    static const enum world_kind KINDS[] = {WORLD_NODES, WORLD_GXT,           WORLD_FXT,
                                            WORLD_TILE,  WORLD_CARRIER_MODEL, WORLD_CARRIER_COLLISION};

    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        world_files_drop(map, KINDS[i]);
}

static void paint_radar(struct map *map, const struct journey *journey, const shape_list *lakes)
{
    const struct land_view land = {
        journey->footprints, lakes, {journey->source, journey->context}, WORLD_FACTS[map->game].sea};

    if (stays_put(journey) && has_world_file(map, WORLD_TILE))
        return;
    world_files_drop(map, WORLD_TILE);
    radar_paint(map, &(struct radar_job){land, journey->target, &journey->motion});
}

static void bring_along(struct map *map, const struct options *options, const struct journey *journey,
                        const struct target *target, struct span zone_texts)
{
    const bool is_living = makes_living_mod(journey->route, target);
    shape_list lakes = {0};

    if (!goes_without(options, "water"))
        lakes = water_follow(map, journey);
    if (is_living && !goes_without(options, "zone-names"))
        zones_fit(map);
    if (zone_texts.start)
        world_file_add(map, zone_names_path(target->map, journey->route.from), WORLD_FXT, RANK_MADE, zone_texts);
    if (is_living && !goes_without(options, "radar") && !options->no_assets)
        paint_radar(map, journey, &lakes);
    if (journey->route.server)
        leave_world_behind(map, options, journey->source);
    world_files_measure(map);
}

static bool looks_for_overlap(const struct options *options, struct route route, const struct target *target)
{
    return options->move.is_set && !options->move.is_auto && (route.is_whole_mod || changes_game(route)) &&
           target->map && has_living_world(route.to);
}

/* Turns and moves the rows and their footprints. */
static struct landing take_place(struct session *session, struct route route, const struct target *target,
                                 const footprint_list *footprints)
{
    const struct options *options = &session->options;
    struct map *map = session->map;
    const bool chooses = chooses_move(map, options, route, target);
    const bool warns = looks_for_overlap(options, route, target);
    const struct land land = chooses || warns ? land_of(map, target) : (struct land){0};
    const struct shift shift =
        chooses ? move_to_open_sea(map, route, &target->limits, &land, footprints, &options->rotate) : options->move;

    if (map_failed(map))
        return (struct landing){0};
    move_map(session, &shift);
    footprints_shift(footprints, shift.by, WORLD_FACTS[route.to].sea);

    const struct box ground = ground_box(footprints);
    if (warns)
        warn_of_overlap(map, &land, footprints);
    if (chooses && !route.server && box_exists(ground))
        zones_keep_off(map, &land.boxes, box_grown(ground, SEA_MARGIN));
    heap_release(map->heap, land.boxes.items);
    return (struct landing){{shift.by[0], shift.by[1], shift.by[2]}, chooses, ground};
}

struct landing surroundings_land(struct session *session, struct route route, const struct target *target,
                                 struct surroundings *surroundings)
{
    const struct options *options = &session->options;
    const struct turn *turn = &options->rotate;
    footprint_list *footprints = &surroundings->footprints;
    struct map *map = session->map;

    footprints_sweep(footprints);

    struct landing landing = take_place(session, route, target, footprints);
    if (map_failed(map))
        return landing;

    const struct journey journey = {route,
                                    surroundings->source,
                                    surroundings->context,
                                    target_of_files(route, target),
                                    area_of(&options->area),
                                    options->only.count > 0,
                                    motion_of(turn->degrees, turn->x, turn->y, landing.move),
                                    footprints};
    if (changes_game(route))
        drop_foreign_files(map);
    if (!goes_without(options, "paths") && !route.server &&
        paths_follow(map, &journey, &target->limits, &surroundings->paths))
        landing.path_links = surroundings->paths.links.count;
    bring_along(map, options, &journey, target, surroundings->zone_texts);
    landing.has_spot = find_spot(footprints, &surroundings->paths, landing.spot);
    path_graph_release(map->heap, &surroundings->paths);
    heap_release(map->heap, footprints->items);
    return landing;
}
