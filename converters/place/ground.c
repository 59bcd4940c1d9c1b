#include "place/ground.h"

#include "dialects/servers.h"
#include "dialects/world_facts.h"
#include "map/placing.h"
#include "support/numbers.h"

enum { SEA_BED_DEPTH = 10, SKY_HEIGHT = 600, AREA_BITS = 0xFF, LEAST_FLOOR = 4, ABOVE_FLOOR = 2 };

static void enclose(struct footprint *footprint, const struct motion *turn, double point[3])
{
    motion_apply(turn, point);
    footprint->box = box_around(footprint->box, box_at(point));
    footprint->bottom = fmin(footprint->bottom, point[2]);
    footprint->top = fmax(footprint->top, point[2]);
}

static struct footprint footprint_of(const struct ide_record *placement, const char *model, const struct bounds *bounds,
                                     const struct motion *turn)
{
    const uint32_t area = bits_of(record_number(placement, F_INTERIOR)) & AREA_BITS;
    struct footprint footprint = {
        NO_BOX, INFINITY, -INFINITY, placement, model, bounds, area != 0 && area != EVERY_AREA};
    double point[3];

    if (!bounds) {
        record_vector(placement, F_X, point);
        enclose(&footprint, turn, point);
        return footprint;
    }

    const struct placing placing = placing_of(placement);
    for (unsigned corner = 0; corner < 8; corner++) {
        for (unsigned axis = 0; axis < 3; axis++)
            point[axis] = corner >> axis & 1 ? bounds->max[axis] : bounds->min[axis];
        placing_apply(&placing, point, point);
        enclose(&footprint, turn, point);
    }
    return footprint;
}

bool stands_on_ground(const struct footprint *footprint, double sea)
{
    return !footprint->is_indoors && footprint->top >= sea - SEA_BED_DEPTH && footprint->bottom <= SKY_HEIGHT;
}

footprint_list footprints_of(const struct map *map, const struct bounds_sources *sources, const struct motion *turn)
{
    const size_t count = map_count(map, S_INST);
    footprint_list footprints = {heap_resize(map->heap, NULL, count + 1, sizeof *footprints.items), 0, count + 1};

    FOR_EACH_IN_SECTION (placement, map, S_INST) {
        const char *model = placed_name(sources->models, placement);
        const struct bounds *bounds = model ? bounds_find(sources->own, model) : NULL;
        if (model && !bounds && sources->spare && !model_of(sources->models, placement))
            bounds = bounds_find(sources->spare, model);
        struct footprint footprint = footprint_of(placement, model, bounds, turn);
        footprint.is_ground = stands_on_ground(&footprint, WORLD_FACTS[map->game].sea);
        LIST_PUSH(map->heap, footprints, footprint);
    }
    return footprints;
}

void footprints_sweep(footprint_list *footprints)
{
    size_t kept = 0;

    FOR_EACH_ITEM (const struct footprint *, footprint, *footprints)
        if (footprint->placement->home)
            footprints->items[kept++] = *footprint;
    footprints->count = kept;
}

void footprints_shift(const footprint_list *footprints, const double by[3], double sea)
{
    FOR_EACH_ITEM (struct footprint *, footprint, *footprints) {
        footprint->box = box_shifted(footprint->box, by[0], by[1]);
        footprint->bottom += by[2];
        footprint->top += by[2];
        footprint->is_ground |= stands_on_ground(footprint, sea);
    }
}

struct box ground_box(const footprint_list *footprints)
{
    struct box box = NO_BOX;

    FOR_EACH_ITEM (const struct footprint *, footprint, *footprints)
        if (footprint->is_ground)
            box = box_around(box, footprint->box);
    return box;
}

/* The best so far: the most certain kind of floor, and the nearest of those to the middle. */
struct spot_search {
    double middle[2];
    enum { NO_FLOOR, AT_PLACEMENT, ON_MODEL, ON_ROAD, ON_WALKWAY } floor;
    double distance;
    double at[3];
};

static void offer(struct spot_search *search, unsigned floor, const double at[3])
{
    const double distance = hypot(at[0] - search->middle[0], at[1] - search->middle[1]);

    if (floor > search->floor || (floor == search->floor && distance < search->distance))
        *search = (struct spot_search){{search->middle[0], search->middle[1]}, floor, distance, {at[0], at[1], at[2]}};
}

bool find_spot(const footprint_list *footprints, const struct path_graph *paths, double spot[3])
{
    const struct box all = ground_box(footprints);
    struct spot_search search = {{(all.west + all.east) / 2, (all.south + all.north) / 2}};

    FOR_EACH_ITEM (const struct footprint *, footprint, *footprints) {
        const struct box box = footprint->box;
        const double top[3] = {(box.west + box.east) / 2, (box.south + box.north) / 2, footprint->top};
        /* The top of something wide and flat is the likeliest to be a floor. */
        const double width = fmin(box_width(box), box_height(box));
        const bool is_flat = width >= LEAST_FLOOR && footprint->top - footprint->bottom < width / 2;
        if (footprint->is_ground)
            offer(&search, is_flat ? ON_MODEL : AT_PLACEMENT, top);
    }
    FOR_EACH_ITEM (const struct path_node *, node, paths->nodes)
        if (node->traveller != BY_BOAT && node->at[2] <= SKY_HEIGHT && box_holds(all, box_at(node->at)))
            offer(&search, node->traveller == ON_FOOT ? ON_WALKWAY : ON_ROAD, node->at);
    spot[0] = round(search.at[0]) + 0.0;
    spot[1] = round(search.at[1]) + 0.0;
    spot[2] = round(search.at[2] + ABOVE_FLOOR) + 0.0;
    return search.floor != NO_FLOOR;
}
