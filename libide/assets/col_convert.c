/* Brings a collision entry within what another game can load. */
#include "assets/col.h"

#include "dialects/asset_facts.h"

#include <math.h>
#include <stdlib.h>

enum {
    FULL_LIGHT = 255,
    MAX_VERTICES = UINT16_MAX,
    MOST_CORNERS = 32 /* a cut adds one corner, or with rounding errors at most half as many as there were */
};

struct surface_port {
    enum game from, to;
    bool is_known[256];
    uint8_t types[256];
    bool loses_light;
};

static void port_surface(struct surface_port *port, struct col_surface *surface)
{
    if (!port->is_known[surface->type]) {
        port->is_known[surface->type] = true;
        port->types[surface->type] = surface_in(port->to, port->from, surface->type);
    }
    surface->type = port->types[surface->type];
    if (ASSET_FACTS[port->from].col_has_light == ASSET_FACTS[port->to].col_has_light)
        return;
    /* A game without the light byte leaves it 0, which is the darkest. */
    if (ASSET_FACTS[port->from].col_has_light && surface->light != 0 && surface->light != FULL_LIGHT)
        port->loses_light = true;
    surface->light = ASSET_FACTS[port->to].col_has_light ? FULL_LIGHT : 0;
    surface->unused = 0;
}

static void port_surfaces(struct heap *heap, struct col_model *model, enum game from, enum game to,
                          struct asset_notes *notes)
{
    struct surface_port port = {from, to};

    for (size_t i = 0; i < model->spheres.count; i++)
        port_surface(&port, &model->spheres.items[i].surface);
    for (size_t i = 0; i < model->boxes.count; i++)
        port_surface(&port, &model->boxes.items[i].surface);
    for (size_t i = 0; i < model->faces.count; i++)
        port_surface(&port, &model->faces.items[i].surface);
    if (port.loses_light)
        add_asset_note(heap, notes, ASSET_LOSS, "its collision no longer shades peds and cars");
}

struct polygon {
    size_t count;
    struct col_vertex corners[MOST_CORNERS];
};

/* Keeps the part where `sign` times the coordinate is at most `range`. */
static struct polygon cut_polygon(const struct polygon *polygon, size_t axis, float sign, float range)
{
    struct polygon kept = {0};

    for (size_t i = 0; i < polygon->count && kept.count + 2 <= MOST_CORNERS; i++) {
        const struct col_vertex *a = &polygon->corners[i], *b = &polygon->corners[(i + 1) % polygon->count];
        const double a_past = (double)sign * a->at[axis] - range, b_past = (double)sign * b->at[axis] - range;
        if (a_past <= 0)
            kept.corners[kept.count++] = *a;
        if (a_past * b_past >= 0)
            continue;
        struct col_vertex *cut = &kept.corners[kept.count++];
        for (size_t k = 0; k < 3; k++)
            cut->at[k] = (float)(a->at[k] + ((double)b->at[k] - a->at[k]) * a_past / (a_past - b_past));
        cut->at[axis] = sign * range;
    }
    return kept;
}

static void add_part_in_range(struct heap *heap, struct col_model *model, struct col_face face, float range)
{
    const uint32_t first = (uint32_t)model->vertices.count;
    struct polygon polygon = {3};

    for (size_t corner = 0; corner < 3; corner++) {
        polygon.corners[corner] = model->vertices.items[face.corners[corner]];
        if (!reals_are_finite(polygon.corners[corner].at, 3))
            return;
    }
    for (size_t side = 0; side < 6; side++)
        polygon = cut_polygon(&polygon, side / 2, side % 2 ? -1.0F : 1.0F, range);
    for (uint32_t i = 0; i < polygon.count; i++) {
        const struct col_face piece = {{first, first + i - 1, first + i}, face.surface};
        LIST_PUSH(heap, model->vertices, polygon.corners[i]);
        if (i >= 2)
            LIST_PUSH(heap, model->faces, piece);
    }
}

static bool face_is_within(const struct col_model *model, const struct col_face *face, float range)
{
    for (size_t i = 0; i < 9; i++)
        if (!(fabsf(model->vertices.items[face->corners[i / 3]].at[i % 3]) <= range))
            return false;
    return true;
}

/* A face that reaches too far is mostly ground, so the part of it that the game can hold stays. True if any did. */
static bool cut_to_range(struct heap *heap, struct col_model *model, float range)
{
    const struct col_model whole = *model;
    bool is_cut = false;

    model->faces.items = NULL;
    model->faces.count = model->faces.capacity = 0;
    for (size_t i = 0; i < whole.faces.count; i++) {
        if (face_is_within(model, &whole.faces.items[i], range)) {
            LIST_PUSH(heap, model->faces, whole.faces.items[i]);
        } else {
            add_part_in_range(heap, model, whole.faces.items[i], range);
            is_cut = true;
        }
    }
    return is_cut;
}

static bool fits(const struct col_model *model, const struct asset_facts *target)
{
    return model->spheres.count <= target->col_max_count && model->boxes.count <= target->col_max_count &&
           model->faces.count <= target->col_max_count && model->vertices.count <= MAX_VERTICES &&
           (target->col_max_bytes == 0 || col_size(model) <= target->col_max_bytes);
}

struct ranked_face {
    double size; /* grows with its area */
    size_t index;
};

static double face_size(const struct col_model *model, const struct col_face *face)
{
    const float *a = model->vertices.items[face->corners[0]].at, *b = model->vertices.items[face->corners[1]].at;
    const float *c = model->vertices.items[face->corners[2]].at;
    double square = 0;

    for (size_t axis = 0; axis < 3; axis++) {
        const size_t u = (axis + 1) % 3, v = (axis + 2) % 3;
        const double cross =
            ((double)b[u] - a[u]) * ((double)c[v] - a[v]) - ((double)b[v] - a[v]) * ((double)c[u] - a[u]);
        square += cross * cross;
    }
    return isfinite(square) ? square : 0;
}

static int largest_first(const void *a, const void *b)
{
    const struct ranked_face *first = a, *second = b;

    if (first->size != second->size)
        return first->size > second->size ? -1 : 1;
    return (first->index > second->index) - (first->index < second->index);
}

/* Adds the face and its new vertices if they fit. `numbers` holds each vertex's new index plus 1, or 0. */
static void try_face(struct col_model *kept, const struct col_model *whole, struct col_face face, uint32_t *numbers,
                     const struct asset_facts *target)
{
    struct col_model trial = *kept;
    const uint32_t *corners = face.corners;

    trial.faces.count++;
    trial.vertices.count += (size_t)!numbers[corners[0]] + !numbers[corners[1]] + !numbers[corners[2]];
    if (!fits(&trial, target))
        return;
    for (size_t i = 0; i < 3; i++) {
        if (numbers[corners[i]] == 0) {
            kept->vertices.items[kept->vertices.count++] = whole->vertices.items[corners[i]];
            numbers[corners[i]] = (uint32_t)kept->vertices.count;
        }
        face.corners[i] = numbers[corners[i]] - 1;
    }
    kept->faces.items[kept->faces.count++] = face;
}

/* Spheres and boxes come first, since each stands for much and takes little room. */
static struct col_model largest_that_fits(struct heap *heap, const struct col_model *whole,
                                          const struct asset_facts *target)
{
    struct ranked_face *ranks = heap_resize(heap, NULL, whole->faces.count, sizeof *ranks);
    uint32_t *numbers = heap_zeroed(heap, whole->vertices.count, sizeof *numbers);
    struct col_model kept = *whole;

    kept.vertices.items = heap_resize(heap, NULL, whole->vertices.capacity, sizeof *kept.vertices.items);
    kept.faces.items = heap_resize(heap, NULL, whole->faces.capacity, sizeof *kept.faces.items);
    kept.vertices.count = kept.faces.count = 0;
    while (!fits(&kept, target))
        --*(kept.spheres.count > kept.boxes.count ? &kept.spheres.count : &kept.boxes.count);
    for (size_t i = 0; i < whole->faces.count; i++)
        ranks[i] = (struct ranked_face){face_size(whole, &whole->faces.items[i]), i};
    qsort(ranks, whole->faces.count, sizeof *ranks, largest_first);
    for (size_t i = 0; i < whole->faces.count; i++)
        try_face(&kept, whole, whole->faces.items[ranks[i].index], numbers, target);
    return kept;
}

static size_t shape_count(const struct col_model *model)
{
    return model->spheres.count + model->boxes.count + model->faces.count;
}

struct col_model col_convert(struct heap *heap, const struct col_entry *entry, enum game from, enum game to,
                             struct asset_notes *notes)
{
    const struct asset_facts *target = &ASSET_FACTS[to];

    if (from == to && !col_fault(heap, entry, to))
        return (struct col_model){entry->version, arena_string(heap, entry->name), entry->id,
                                  span_between(entry->bytes.start + COL_BODY_AT, span_end(entry->bytes)),
                                  entry->bounds};
    struct col_model model = col_decode(heap, entry);
    model.version = target->col_version;
    port_surfaces(heap, &model, from, to, notes);
    if (entry->shadow_face_count > 0)
        add_asset_note(heap, notes, ASSET_LOSS, "it loses the mesh that casts its shadow");
    const bool is_cut = target->col_range > 0 && cut_to_range(heap, &model, target->col_range);
    if (is_cut)
        add_asset_note(heap, notes, ASSET_LOSS, "its collision ends 256 units from its origin, as it must in %s",
                       GAMES[to].title);
    if (!is_cut && fits(&model, target))
        return model;
    const struct col_model kept = largest_that_fits(heap, &model, target);
    if (shape_count(&kept) < shape_count(&model))
        add_asset_note(heap, notes, ASSET_LOSS,
                       "its collision is too large for %s, and keeps %zu of its %zu spheres, boxes and faces",
                       GAMES[to].title, shape_count(&kept), shape_count(&model));
    return kept;
}
