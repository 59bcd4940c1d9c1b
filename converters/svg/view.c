#include "svg/view.h"

#include <math.h>

enum {
    NEAR_REACH = 6000, /* twice that of the largest world */
    STRAY_SHARE = 10,  /* up to one point in so many can be a stray */
    SMALLEST_SIZE = 50,
    MOST_GRID_LINES = 14
};

static const double MARGIN = 1.06;

struct extent {
    double min_x, min_y, max_x, max_y;
    size_t points;
};

static const struct extent EMPTY = {INFINITY, INFINITY, -INFINITY, -INFINITY, 0};

static void include(struct extent *extent, struct point point)
{
    *extent = (struct extent){fmin(extent->min_x, point.x), fmin(extent->min_y, point.y), fmax(extent->max_x, point.x),
                              fmax(extent->max_y, point.y), extent->points + 1};
}

static struct extent extent_within(const struct scene *scene, double reach)
{
    struct extent extent = EMPTY;

    for (enum layer_id layer = LAYER_ZONES; layer < LAYER_COUNT; layer++)
        FOR_EACH (const struct figure *, figure, scene->layers[layer].figures)
            FOR_EACH_ITEM (const struct point *, at, figure->points)
                if (fabs(at->x) <= reach && fabs(at->y) <= reach)
                    include(&extent, *at);
    return extent;
}

static double size_of(const struct extent *extent)
{
    return fmax(extent->max_x - extent->min_x, extent->max_y - extent->min_y);
}

static void include_scene(struct extent *extent, const struct scene *scene)
{
    const struct extent whole = extent_within(scene, INFINITY);
    const struct extent inner = extent_within(scene, NEAR_REACH);
    const bool has_strays =
        (whole.points - inner.points) * STRAY_SHARE <= whole.points && size_of(&whole) > 2 * size_of(&inner);
    const struct extent *chosen = has_strays ? &inner : &whole;

    if (chosen->points == 0)
        return;
    include(extent, (struct point){chosen->min_x, chosen->min_y});
    include(extent, (struct point){chosen->max_x, chosen->max_y});
}

/* The first of 1, 2, 5, 10, 20, ... that leaves room for the labels. */
static int grid_step_for(double size)
{
    static const int STEPS[] = {1, 2, 5};

    for (int decade = 1;; decade *= 10)
        for (size_t i = 0; i < COUNT_OF(STEPS); i++)
            if (size / (STEPS[i] * decade) <= MOST_GRID_LINES)
                return STEPS[i] * decade;
}

static bool misses(const struct view *view, const struct point *points, size_t count)
{
    struct extent shape = EMPTY;

    for (size_t i = 0; i < count; i++)
        include(&shape, points[i]);
    return shape.max_x < view->min_x || shape.min_x > view->min_x + view->size || shape.max_y < view->min_y ||
           shape.min_y > view->min_y + view->size;
}

static size_t count_outside(const struct view *view, const struct scene *scene)
{
    size_t outside = scene->left_out;

    for (enum layer_id layer = LAYER_ZONES; layer < LAYER_COUNT; layer++)
        FOR_EACH (const struct figure *, figure, scene->layers[layer].figures)
            for (size_t i = 0; i < figure->points.count; i += LAYER_SHAPES[layer])
                outside += misses(view, figure->points.items + i, LAYER_SHAPES[layer]);
    return outside;
}

struct view view_fit(const struct world *world, const struct scene *map, const struct scene *target)
{
    struct extent extent = EMPTY;

    include_scene(&extent, map);
    if (target)
        include_scene(&extent, target);
    /* A map that fills much of the world is shown with all of it. */
    if (extent.points == 0 || (world_is_known(world) && size_of(&extent) > (world->max_x - world->min_x) / 2)) {
        include(&extent, (struct point){world->min_x, world->min_y});
        include(&extent, (struct point){world->max_x, world->max_y});
    }
    const double size = ceil(fmax(size_of(&extent) * MARGIN, SMALLEST_SIZE));
    struct view view = {(extent.min_x + extent.max_x - size) / 2, (extent.min_y + extent.max_y - size) / 2, size,
                        grid_step_for(size)};
    view.outside = count_outside(&view, map);
    return view;
}
