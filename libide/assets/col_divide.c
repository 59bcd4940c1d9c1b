/* Shares collision that one entry cannot hold among several. */
#include "assets/col.h"

#include "dialects/asset_facts.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum {
    MAX_VERTICES = UINT16_MAX,
    MOST_CORNERS = 32, /* a cut adds one corner, or with rounding errors at most half as many as there were */
    CELL_WIDTH = 510,  /* a little less than the range of a compressed vertex */
    FARTHEST_CELL = 6  /* no game's world reaches farther from a model */
};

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

static bool face_is_within(const struct col_model *model, const struct col_face *face, float range)
{
    for (size_t i = 0; i < 9; i++)
        if (!(fabsf(model->vertices.items[face->corners[i / 3]].at[i % 3]) <= range))
            return false;
    return true;
}

static bool fits(const struct col_model *model, const struct asset_facts *target)
{
    return model->spheres.count <= target->col_max_count && model->boxes.count <= target->col_max_count &&
           model->faces.count <= target->col_max_count && model->vertices.count <= MAX_VERTICES &&
           (target->col_max_bytes == 0 || col_size(model) <= target->col_max_bytes);
}

/* Adds what lies of the triangle in the cell, about the cell's own origin. */
static void add_part_in_cell(struct heap *heap, struct col_share *cell, struct polygon polygon,
                             struct col_surface surface)
{
    const uint32_t first = (uint32_t)cell->model.vertices.count;

    for (size_t i = 0; i < 9; i++)
        polygon.corners[i / 3].at[i % 3] -= cell->origin[i % 3];
    for (size_t side = 0; side < 6; side++)
        polygon = cut_polygon(&polygon, side / 2, side % 2 ? -1.0F : 1.0F, CELL_WIDTH / 2.0F);
    for (uint32_t i = 0; i < polygon.count && polygon.count >= 3; i++) {
        LIST_PUSH(heap, cell->model.vertices, polygon.corners[i]);
        if (i >= 2)
            LIST_PUSH(heap, cell->model.faces, ((struct col_face){{first, first + i - 1, first + i}, surface}));
    }
}

struct cells {
    LIST(struct col_share *) all; /* the model's own first */
    struct hash by_place;
    bool has_lost_faces;
};

static struct col_share *find_cell(struct heap *heap, struct cells *cells, const int at[3])
{
    const int side = 2 * FARTHEST_CELL + 1;
    void **slot = hash_slot_number(heap, &cells->by_place, (at[0] * side + at[1]) * side + at[2]);

    if (!*slot) {
        const struct col_share cell = {
            .origin = {(float)(at[0] * CELL_WIDTH), (float)(at[1] * CELL_WIDTH), (float)(at[2] * CELL_WIDTH)}};
        LIST_PUSH(heap, cells->all, *slot = arena_clone(heap, &cell, sizeof cell));
    }
    return *slot;
}

static void spread_face(struct heap *heap, struct cells *cells, const struct col_model *whole,
                        const struct col_face *face)
{
    struct polygon triangle = {3};
    int low[3], high[3], at[3];

    for (size_t corner = 0; corner < 3; corner++)
        triangle.corners[corner] = whole->vertices.items[face->corners[corner]];
    for (size_t axis = 0; axis < 3; axis++) {
        const float ends[] = {triangle.corners[0].at[axis], triangle.corners[1].at[axis], triangle.corners[2].at[axis]};
        const float first = roundf(fminf(ends[0], fminf(ends[1], ends[2])) / CELL_WIDTH);
        const float last = roundf(fmaxf(ends[0], fmaxf(ends[1], ends[2])) / CELL_WIDTH);
        cells->has_lost_faces |= first < -FARTHEST_CELL || last > FARTHEST_CELL;
        if (!reals_are_finite(ends, 3) || first > FARTHEST_CELL || last < -FARTHEST_CELL)
            return;
        low[axis] = (int)fmaxf(first, -FARTHEST_CELL);
        high[axis] = (int)fminf(last, FARTHEST_CELL);
    }
    for (at[0] = low[0]; at[0] <= high[0]; at[0]++)
        for (at[1] = low[1]; at[1] <= high[1]; at[1]++)
            for (at[2] = low[2]; at[2] <= high[2]; at[2]++)
                add_part_in_cell(heap, find_cell(heap, cells, at), triangle, face->surface);
}

/* A vertex reaches only so far from its model's origin, so farther faces get an origin of their own. */
static struct cells cells_of(struct heap *heap, const struct col_model *whole, float range)
{
    struct cells cells = {0};
    struct col_model *own = &find_cell(heap, &cells, (const int[3]){0})->model;

    *own = *whole;
    memset(&own->faces, 0, sizeof own->faces);
    memset(&own->vertices, 0, sizeof own->vertices);
    FOR_EACH_ITEM (const struct col_vertex *, vertex, whole->vertices)
        LIST_PUSH(heap, own->vertices, *vertex);
    FOR_EACH_ITEM (const struct col_face *, face, whole->faces) {
        if (range == 0 || face_is_within(whole, face, range))
            LIST_PUSH(heap, own->faces, *face);
        else
            spread_face(heap, &cells, whole, face);
    }
    return cells;
}

struct ranked_face {
    float place;
    size_t index;
};

static int by_place(const void *a, const void *b)
{
    const struct ranked_face *first = a, *second = b;

    if (first->place != second->place)
        return first->place < second->place ? -1 : 1;
    return (first->index > second->index) - (first->index < second->index);
}

/* In their order along the model's longer side, so that each share is a slice of it. */
static const struct ranked_face *rank_faces(struct heap *heap, const struct col_model *model)
{
    const struct extent *bounds = &model->bounds;
    const size_t axis = bounds->max[1] - bounds->min[1] > bounds->max[0] - bounds->min[0];
    struct ranked_face *ranks = heap_resize(heap, NULL, model->faces.count, sizeof *ranks);

    for (size_t i = 0; i < model->faces.count; i++) {
        const float place = model->vertices.items[model->faces.items[i].corners[0]].at[axis];
        ranks[i] = (struct ranked_face){isfinite(place) ? place : 0, i};
    }
    qsort(ranks, model->faces.count, sizeof *ranks, by_place);
    return ranks;
}

struct packer {
    struct heap *heap;
    const struct asset_facts *target;
    const struct col_share *cell;
    col_share_list *shares;
};

static struct col_model *open_share(const struct packer *packer)
{
    struct col_share share = {{packer->target->col_version, ""}};

    memcpy(share.origin, packer->cell->origin, sizeof share.origin);
    LIST_PUSH(packer->heap, *packer->shares, share);
    return &packer->shares->items[packer->shares->count - 1].model;
}

/* The last share if it has room for the largest kind of shape, or else a new one. */
static struct col_model *share_with_room(const struct packer *packer)
{
    struct col_model *last = &packer->shares->items[packer->shares->count - 1].model;
    struct col_model trial = *last;

    trial.spheres.count++;
    trial.boxes.count++;
    trial.faces.count++;
    trial.vertices.count += 3;
    return fits(&trial, packer->target) ? last : open_share(packer);
}

static void pack_cell(const struct packer *packer)
{
    struct heap *heap = packer->heap;
    const struct col_model *whole = &packer->cell->model;
    const struct ranked_face *ranks = rank_faces(heap, whole);
    /* For each vertex: the number of the last share that has it, and its index there. */
    struct {
        size_t share;
        uint32_t index;
    } *homes = heap_zeroed(heap, whole->vertices.count, sizeof *homes);

    open_share(packer);
    for (size_t i = 0; i < whole->spheres.count; i++) {
        struct col_model *share = share_with_room(packer);
        LIST_PUSH(heap, share->spheres, whole->spheres.items[i]);
    }
    for (size_t i = 0; i < whole->boxes.count; i++) {
        struct col_model *share = share_with_room(packer);
        LIST_PUSH(heap, share->boxes, whole->boxes.items[i]);
    }
    for (size_t i = 0; i < whole->faces.count; i++) {
        struct col_model *share = share_with_room(packer);
        struct col_face face = whole->faces.items[ranks[i].index];
        for (uint32_t *corner = face.corners; corner < face.corners + 3; corner++) {
            if (homes[*corner].share != packer->shares->count) {
                homes[*corner].share = packer->shares->count;
                homes[*corner].index = (uint32_t)share->vertices.count;
                LIST_PUSH(heap, share->vertices, whole->vertices.items[*corner]);
            }
            *corner = homes[*corner].index;
        }
        LIST_PUSH(heap, share->faces, face);
    }
}

static void widen(struct extent *bounds, const float at[3], float radius)
{
    for (size_t axis = 0; axis < 3; axis++) {
        bounds->min[axis] = fminf(bounds->min[axis], at[axis] - radius);
        bounds->max[axis] = fmaxf(bounds->max[axis], at[axis] + radius);
    }
}

static struct extent bounds_of_shapes(const struct col_model *model)
{
    struct extent bounds = {.min = {FLT_MAX, FLT_MAX, FLT_MAX}, .max = {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    double square = 0;

    FOR_EACH_ITEM (const struct col_sphere *, sphere, model->spheres)
        widen(&bounds, sphere->center, sphere->radius);
    FOR_EACH_ITEM (const struct col_box *, box, model->boxes) {
        widen(&bounds, box->min, 0);
        widen(&bounds, box->max, 0);
    }
    FOR_EACH_ITEM (const struct col_vertex *, vertex, model->vertices)
        widen(&bounds, vertex->at, 0);
    for (size_t axis = 0; axis < 3; axis++) {
        const double half = ((double)bounds.max[axis] - bounds.min[axis]) / 2;
        bounds.center[axis] = (float)(bounds.min[axis] + half);
        square += half * half;
    }
    bounds.radius = (float)fmin(sqrt(square), FLT_MAX);
    return bounds;
}

static bool is_within(const struct col_model *model, float range)
{
    for (size_t i = 0; range > 0 && i < model->faces.count; i++)
        if (!face_is_within(model, &model->faces.items[i], range))
            return false;
    return true;
}

col_share_list col_divide(struct heap *heap, const struct col_model *model, enum game to, struct asset_notes *notes)
{
    const struct asset_facts *target = &ASSET_FACTS[to];
    col_share_list shares = {0};

    if (fits(model, target) && is_within(model, target->col_range)) {
        LIST_PUSH(heap, shares, (struct col_share){*model});
        return shares;
    }

    const struct cells cells = cells_of(heap, model, target->col_range);
    FOR_EACH (const struct col_share *, cell, cells.all)
        if (cell == cells.all.items[0] || cell->model.faces.count > 0)
            pack_cell(&(struct packer){heap, target, cell, &shares});
    FOR_EACH_ITEM (struct col_share *, share, shares) {
        share->model.bounds = share == shares.items ? model->bounds : bounds_of_shapes(&share->model);
        if (share == shares.items) {
            share->model.name = model->name;
            share->model.id = model->id;
        }
    }
    if (cells.has_lost_faces)
        add_asset_note(heap, notes, ASSET_LOSS, "its collision ends %d units from its origin",
                       FARTHEST_CELL * CELL_WIDTH + CELL_WIDTH / 2);
    return shares;
}
