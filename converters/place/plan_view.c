#include "place/plan_view.h"

#include "assets/mesh.h"
#include "assets/opened.h"
#include "map/placing.h"

#include <stdlib.h>

enum { BEACH_HEIGHT = 2, HILL_HEIGHT = 120, LEAST_BUILDING = 8, HIGHEST = 100000 };

static const struct rgba SAND = {200, 190, 150, 255}, LOWLAND = {110, 135, 95, 255}, HIGHLAND = {165, 175, 135, 255},
                         ROOF = {205, 205, 205, 255}, LAKE = {115, 138, 173, 255};

struct drawing {
    const struct land_view *land;
    const struct canvas *canvas;
    const bool *is_open;
    float *heights; /* of what each texel shows */
    bool has_drawn;
};

typedef LIST(const struct footprint *) footprint_choice;

static uint32_t texel_along(double share, uint32_t count)
{
    return (uint32_t)fmax(0, fmin(count, ceil(share * count - 0.5)));
}

struct texels texels_in(const struct canvas *canvas, struct box box)
{
    const struct box all = canvas->box;
    const struct image *image = &canvas->image;

    return (struct texels){texel_along((box.west - all.west) / box_width(all), image->width),
                           texel_along((all.north - box.north) / box_height(all), image->height),
                           texel_along((box.east - all.west) / box_width(all), image->width),
                           texel_along((all.north - box.south) / box_height(all), image->height)};
}

void texel_middle(const struct canvas *canvas, uint32_t x, uint32_t y, double point[2])
{
    point[0] = canvas->box.west + (x + 0.5) / canvas->image.width * box_width(canvas->box);
    point[1] = canvas->box.north - (y + 0.5) / canvas->image.height * box_height(canvas->box);
}

static size_t texel_count(struct texels texels)
{
    return (size_t)(texels.right - texels.left) * (texels.bottom - texels.top);
}

static void plot(struct drawing *drawing, uint32_t x, uint32_t y, double z, struct rgba colour)
{
    const size_t at = (size_t)y * drawing->canvas->image.width + x;

    if (drawing->is_open[at] && z > drawing->heights[at] && fabs(z) < HIGHEST) {
        drawing->heights[at] = (float)z;
        drawing->canvas->image.pixels[at] = colour;
        drawing->has_drawn = true;
    }
}

static uint8_t mixed(uint8_t low, uint8_t high, double share)
{
    return (uint8_t)(low + (high - low) * share);
}

/* What is high for its width counts as a building. */
static struct rgba colour_of(const struct footprint *footprint, double above_sea)
{
    const double height = footprint->top - footprint->bottom;
    const double share = fmax(0, fmin(1, above_sea / HILL_HEIGHT));

    if (height >= LEAST_BUILDING && 4 * height > fmax(box_width(footprint->box), box_height(footprint->box)))
        return ROOF;
    if (above_sea < BEACH_HEIGHT)
        return SAND;
    return (struct rgba){mixed(LOWLAND.red, HIGHLAND.red, share), mixed(LOWLAND.green, HIGHLAND.green, share),
                         mixed(LOWLAND.blue, HIGHLAND.blue, share), UINT8_MAX};
}

/* Twice that of the triangle, with a sign. */
static double area_of(const double a[2], const double b[2], const double c[2])
{
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

static void draw_face(struct drawing *drawing, const struct footprint *footprint, const double *a, const double *b,
                      const double *c)
{
    const double area = area_of(a, b, c);
    const struct box around = box_around(box_at(a), box_around(box_at(b), box_at(c)));
    const struct box box = box_common(around, footprint->box);
    const struct texels texels = area != 0 && box_exists(box) ? texels_in(drawing->canvas, box) : (struct texels){0};

    for (uint32_t y = texels.top; y < texels.bottom; y++) {
        for (uint32_t x = texels.left; x < texels.right; x++) {
            double point[2];
            texel_middle(drawing->canvas, x, y, point);
            const double shares[3] = {area_of(point, b, c) / area, area_of(a, point, c) / area,
                                      area_of(a, b, point) / area};
            const double z = shares[0] * a[2] + shares[1] * b[2] + shares[2] * c[2];
            if (shares[0] >= 0 && shares[1] >= 0 && shares[2] >= 0)
                plot(drawing, x, y, z, colour_of(footprint, z - drawing->land->sea));
        }
    }
}

static void draw_mesh(struct drawing *drawing, struct heap *heap, const struct footprint *footprint,
                      const struct mesh *mesh)
{
    const struct placing placing = placing_of(footprint->placement);

    FOR_EACH_ITEM (const struct mesh_part *, part, mesh->parts) {
        double(*points)[3] = heap_resize(heap, NULL, part->vertices.count, sizeof *points);
        for (size_t i = 0; i < part->vertices.count; i++) {
            const float *position = part->vertices.items[i].position;
            placing_apply(&placing, (const double[3]){position[0], position[1], position[2]}, points[i]);
        }
        for (const uint16_t *face = part->corners.items; face < part->corners.items + part->corners.count; face += 3)
            draw_face(drawing, footprint, points[face[0]], points[face[1]], points[face[2]]);
        heap_release(heap, (void *)points);
    }
}

static struct mesh mesh_of_bounds(struct heap *heap, const struct bounds *bounds)
{
    const float min[3] = {(float)bounds->min[0], (float)bounds->min[1], (float)bounds->min[2]};
    const float max[3] = {(float)bounds->max[0], (float)bounds->max[1], (float)bounds->max[2]};

    return mesh_of_box(heap, min, max);
}

/* The placements are all of one model, which is a box if it has no usable file. */
static void draw_model(struct drawing *drawing, struct map *map, const struct footprint *const *placements,
                       size_t count)
{
    struct map *const *sources = drawing->land->sources;
    const struct asset *asset = asset_among(sources[0], sources[1], placements[0]->model, ".dff");
    struct opened_asset opened = {{0}};
    struct heap *heap = asset ? &opened.heap : map->heap;
    struct mesh mesh;
    struct dff dff;

    if (!asset || asset_open(map, asset, &opened) || dff_read(heap, opened.bytes, &dff) ||
        mesh_decode(heap, &dff, sources[0]->game, MESH_MAIN, &mesh))
        mesh = mesh_of_bounds(heap, placements[0]->bounds);
    for (size_t i = 0; i < count; i++)
        draw_mesh(drawing, heap, placements[i], &mesh);
    if (asset)
        asset_close(&opened);
}

static void draw_lake(struct drawing *drawing, const struct water_shape *lake)
{
    const struct texels texels = texels_in(drawing->canvas, lake->box);

    for (uint32_t y = texels.top; y < texels.bottom; y++) {
        for (uint32_t x = texels.left; x < texels.right; x++) {
            double point[2];
            texel_middle(drawing->canvas, x, y, point);
            plot(drawing, x, y, shape_surface(lake, point).z, LAKE);
        }
    }
}

static int by_model(const void *a, const void *b)
{
    const struct footprint *first = *(const struct footprint *const *)a;
    const struct footprint *second = *(const struct footprint *const *)b;
    const int order = strcmp(first->model, second->model);

    return order != 0 ? order : (first > second) - (first < second);
}

bool plan_view_draw(struct map *map, const struct land_view *land, const struct canvas *canvas, const bool *is_open)
{
    const size_t count = (size_t)canvas->image.width * canvas->image.height;
    struct drawing drawing = {land, canvas, is_open, heap_resize(map->heap, NULL, count, sizeof *drawing.heights)};
    footprint_choice seen = {0};

    for (size_t i = 0; i < count; i++)
        drawing.heights[i] = -INFINITY;
    FOR_EACH_ITEM (const struct footprint *, footprint, *land->footprints)
        if (shows_on_radar(footprint) && boxes_meet(footprint->box, canvas->box) &&
            texel_count(texels_in(canvas, footprint->box)) > 0)
            LIST_PUSH(map->heap, seen, footprint);
    if (seen.count > 1)
        qsort((void *)seen.items, seen.count, sizeof *seen.items, by_model);
    for (size_t first = 0, end = 0; first < seen.count; first = end) {
        while (end < seen.count && strcmp(seen.items[end]->model, seen.items[first]->model) == 0)
            end++;
        draw_model(&drawing, map, seen.items + first, end - first);
    }
    FOR_EACH_ITEM (const struct water_shape *, lake, *land->lakes)
        if (!shape_is_indoors(lake) && lake->flags & WATER_VISIBLE)
            draw_lake(&drawing, lake);
    heap_release(map->heap, (void *)seen.items);
    heap_release(map->heap, drawing.heights);
    return drawing.has_drawn;
}
