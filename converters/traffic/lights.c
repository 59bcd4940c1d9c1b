#include "traffic/lights.h"

#include "dialects/behaviours.h"
#include "map/models.h"
#include "map/rotation.h"

/* A lamp stops the cars that cross this stretch of its x axis, and the pedestrians who are near. */
enum { STOP_LINE_START = -15, STOP_LINE_END = 17, HEIGHT_REACH = 10, CROSSING_REACH = 15 };

lamp_list lamps_of(const struct map *map, const struct map *context)
{
    struct models models;
    lamp_list lamps = {0};

    models_index(map, context, &models);

    bool *is_lamp = heap_zeroed(map->heap, models.all.count + 1, sizeof *is_lamp);
    FOR_EACH (const struct model *, model, models.all)
        is_lamp[model->position] = has_behaviour(map->game, model->name, TRAFFIC_LIGHT);
    FOR_EACH_IN_SECTION (placement, map, S_INST) {
        const struct model *model = model_of(&models, placement);
        const char *name = model ? NULL : placed_name(&models, placement);
        if (model ? is_lamp[model->position] : name && has_behaviour(map->game, name, TRAFFIC_LIGHT))
            LIST_PUSH(map->heap, lamps, placing_of(placement));
    }
    heap_release(map->heap, is_lamp);
    return lamps;
}

/* Positive if the point lies to the left of the line from a to b. */
static double side_of(const double a[2], const double b[2], const double point[2])
{
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}

static bool stops_cars(const struct placing *lamp, const double a[3], const double b[3])
{
    double start[3] = {STOP_LINE_START};
    double end[3] = {STOP_LINE_END};

    placing_apply(lamp, start, start);
    placing_apply(lamp, end, end);
    return side_of(a, b, start) * side_of(a, b, end) < 0 && side_of(start, end, a) * side_of(start, end, b) < 0 &&
           fabs(lamp->at[2] - (a[2] + b[2]) / 2) < HEIGHT_REACH;
}

static bool is_near(const struct placing *lamp, const double point[3])
{
    return fabs(point[0] - lamp->at[0]) + fabs(point[1] - lamp->at[1]) < CROSSING_REACH;
}

/* Lamps that face about north or south share a phase. */
static enum light phase_of(const struct placing *lamp)
{
    const double degrees = fmod(atan2(lamp->axes[1][1], lamp->axes[1][0]) / DEGREE + 360, 180);

    return degrees > 60 && degrees < 150 ? LIGHT_FIRST_PHASE : LIGHT_SECOND_PHASE;
}

static enum light light_of(const struct path_graph *graph, const struct path_link *link, const lamp_list *lamps,
                           const struct box_index *index)
{
    const double *a = graph->nodes.items[link->nodes[0]].at;
    const double *b = graph->nodes.items[link->nodes[1]].at;
    const bool is_walked = is_for_peds(graph, link);
    struct box_search search = box_search_start(index, box_grown(box_around(box_at(a), box_at(b)), STOP_LINE_END));

    for (size_t i = 0; (!is_walked || link->is_crossing) && box_search_next(&search, &i);) {
        const struct placing *lamp = &lamps->items[i];
        if (is_walked ? is_near(lamp, a) || is_near(lamp, b) : stops_cars(lamp, a, b))
            return phase_of(lamp);
    }
    return NO_LIGHT;
}

size_t lights_set(struct heap *heap, const struct path_graph *graph, const lamp_list *lamps)
{
    box_list feet = {0};
    size_t darkened = 0;

    FOR_EACH_ITEM (const struct placing *, lamp, *lamps)
        LIST_PUSH(heap, feet, box_at(lamp->at));

    const struct box_index index = box_index_build(heap, &feet);
    FOR_EACH_ITEM (struct path_link *, link, graph->links) {
        const enum light light = light_of(graph, link, lamps, &index);
        darkened += link->light && !light;
        link->light = light;
    }
    box_index_release(heap, &index);
    heap_release(heap, feet.items);
    return darkened;
}
