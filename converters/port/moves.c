#include "port/moves.h"

#include "dialects/adjusters.h"
#include "world/contents.h"
#include "world/world_files.h"

struct land land_of(struct map *map, const struct target *target)
{
    const struct bounds_sources bounds = {&target->models, target->bounds};
    const footprint_list footprints = footprints_of(target->map, &bounds, &NO_MOTION);
    struct land land = {0};
    struct water water;

    FOR_EACH_ITEM (const struct footprint *, footprint, footprints)
        if (footprint->is_ground)
            LIST_PUSH(map->heap, land.boxes, footprint->box);
    land.ground_count = land.boxes.count;
    heap_release(map->heap, footprints.items);
    if (!water_file_of(target->map))
        return land;

    const struct world_fault fault = water_of(target->map, &water);
    if (fault.why)
        report(map, C_BAD_WORLD_FILE, fault.place, "%s; so only the target's placements tell where it has land",
               fault.why);
    else
        water_find_land(map->heap, &water, &land.boxes);
    return land;
}

/* The edge of the world goes by these, and not by the models' bounds. */
static struct box positions_of(const footprint_list *footprints, const struct turn *turn)
{
    const struct motion motion = motion_of(turn->degrees, turn->x, turn->y, NO_MOTION.offset);
    struct box box = NO_BOX;

    FOR_EACH_ITEM (const struct footprint *, footprint, *footprints) {
        double at[3];
        record_vector(footprint->placement, F_X, at);
        motion_apply(&motion, at);
        box = box_around(box, box_at(at));
    }
    return box;
}

static struct room_request request_for(enum game game, const struct limits *limits, const footprint_list *footprints,
                                       const struct turn *turn)
{
    const struct box widest = box_of_square(WIDEST_MAP);

    return (struct room_request){ground_box(footprints), positions_of(footprints, turn),
                                 box_common(box_of_world(world_of(game, limits)), widest),
                                 adjuster_setting(FASTMAN92, game, STORE_WORLD) ? WIDEST_MAP : 0};
}

static void report_no_room(struct map *map, const struct room_request *request, const struct room *room)
{
    const struct box needed = box_exists(request->ground) ? request->ground : request->positions;
    const bool would_fit = box_width(needed) <= room->largest[0] && box_height(needed) <= room->largest[1];

    report(map, C_NO_ROOM, NOWHERE,
           "%s has no open sea for the map, which is %.0f by %.0f units%s; the largest free box is %.0f x %.0f. Port a "
           "part with --area, or name a place with --move X,Y,Z",
           GAMES[map->game].title, ceil(box_width(needed)), ceil(box_height(needed)),
           would_fit ? " and has interiors or sky that must stay inside the world" : "", room->largest[0],
           room->largest[1]);
}

bool chooses_move(struct map *map, const struct options *options, struct route route, const struct target *target)
{
    const bool can_choose = target->map && has_living_world(route.from) && has_living_world(route.to);

    if (options->move.is_auto && !can_choose)
        report(map, C_USAGE, NOWHERE, "--move auto %s",
               target->map ? "knows the sea of III, Vice City and San Andreas only; give the move as X,Y,Z"
                           : "needs the game in which to look for room; name it with --target");
    return can_choose && (options->move.is_set ? options->move.is_auto : route.is_whole_mod && changes_game(route));
}

struct shift move_to_open_sea(struct map *map, struct route route, const struct limits *limits, const struct land *land,
                              const footprint_list *footprints, const struct turn *turn)
{
    const struct room_request request = request_for(route.to, limits, footprints, turn);
    const struct room room = room_find(map->heap, &request, land);

    if (!room.is_found)
        report_no_room(map, &request, &room);
    return (struct shift){true, {room.by[0], room.by[1], WORLD_FACTS[route.to].sea - WORLD_FACTS[route.from].sea}};
}

void warn_of_overlap(struct map *map, const struct land *land, const footprint_list *footprints)
{
    const struct overlap overlap = overlap_find(map->heap, footprints, land, WORLD_FACTS[map->game].sea);

    if (overlap.first)
        report(map, C_OVERLAP, place_of(overlap.first->placement, NO_FIELD),
               "this placement%s stands on or beside the target's land, at %.0f, %.0f; --move auto finds open sea",
               overlap.count > 1 ? arena_format(map->heap, ", like %zu more,", overlap.count - 1) : "",
               record_number(overlap.first->placement, F_X), record_number(overlap.first->placement, F_Y));
}
