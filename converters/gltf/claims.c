#include "gltf/claims.h"

#include <math.h>
#include <stdlib.h>

/* The search for the nearest placement of a model looks at no more than this on each side. */
enum { MOST_CANDIDATES = 1000 };

/* What speaks for a node being the placement itself, from the weakest. */
enum merit { MERIT_SAME_MESH = 1, MERIT_FIRST_NAME = 2, MERIT_UNMOVED = 4 };

static struct hash placements_by_key(struct heap *heap, const struct placements *placements)
{
    struct hash by_key = {.exact_case = true};

    FOR_EACH_ITEM (struct placement *, placement, placements->all)
        if (placement->model) {
            *hash_slot(heap, &by_key, placement->key) = placement;
            *hash_slot(heap, &by_key, node_name(heap, placement->key)) = placement;
        }
    return by_key;
}

static const struct placed_model *model_of_mesh(struct heap *heap, const struct hash *by_name, const char *name)
{
    const struct placed_model *model = hash_get(by_name, name);

    return model ? model : hash_get(by_name, without_copy_number(heap, name));
}

bool claims_start(const struct glb_file *file, const struct gltf_outline *outline, const object_list *objects,
                  const struct placements *placements, claim_list *claims)
{
    struct heap *heap = file->map->heap;
    struct hash by_key = placements_by_key(heap, placements), by_name = {0};
    const char *stranger = NULL;
    size_t strangers = 0;

    FOR_EACH (struct placed_model *, model, placements->models)
        *hash_slot(heap, &by_name, model->name) = model;
    FOR_EACH_ITEM (const struct scene_object *, object, *objects) {
        struct claim claim = {object, .placement = object->key ? hash_get(&by_key, object->key) : NULL};
        if (claim.placement)
            claim.model = claim.placement->model;
        else if (!object->key)
            claim.model = model_of_mesh(heap, &by_name, outline->meshes.items[object->pieces->mesh].name);
        else if (strangers++ == 0)
            stranger = object->key;
        LIST_PUSH(heap, *claims, claim);
    }
    hash_release(heap, &by_key);
    if (stranger)
        report(
            file->map, C_UNKNOWN_KEY, place_at(file->document->name, 0),
            "the base lacks the placement %.200s%s; give --base and --with what the glb was exported from, as it was "
            "then",
            stranger, and_more(heap, strangers - 1));
    return !stranger;
}

struct pose claim_pose(const struct claim *claim, const struct pose *shown)
{
    struct pose pose = claim->object->pose;

    if (claim->object->distortion == DISTORTION_MIRRORED)
        memcpy(pose.rotation, shown->rotation, sizeof pose.rotation);
    return pose;
}

/* A placement that is no LOD. */
struct site {
    const struct placement *placement;
    size_t position; /* among all placements */
    struct pose shown;
};

struct contest {
    enum game game;
    const struct placements *placements;
    const struct claim **holders;
    LIST(struct site) sites; /* by model and then by x; empty until a node without a key needs them */
};

static unsigned merit_of(const struct claim *claim, const struct pose *shown)
{
    const struct pose pose = claim_pose(claim, shown);

    return (pose_differs(shown, &pose) ? 0U : MERIT_UNMOVED) |
           (claim->object->has_copy_number ? 0U : MERIT_FIRST_NAME) | (claim->has_other_mesh ? 0U : MERIT_SAME_MESH);
}

static void contend_by_key(const struct contest *contest, const struct claim *claim)
{
    const struct claim **holder = &contest->holders[claim->placement - contest->placements->all.items];
    const struct pose shown = pose_shown(claim->placement->record, contest->game);

    if (!*holder || merit_of(claim, &shown) > merit_of(*holder, &shown))
        *holder = claim;
}

static int compare_sites(const void *first, const void *second)
{
    const struct site *a = first, *b = second;

    if (a->placement->model != b->placement->model)
        return a->placement->model->position < b->placement->model->position ? -1 : 1;
    if (a->shown.position[0] != b->shown.position[0])
        return a->shown.position[0] < b->shown.position[0] ? -1 : 1;
    return (a->position > b->position) - (a->position < b->position);
}

static void sort_sites(struct heap *heap, struct contest *contest)
{
    for (size_t i = 0; i < contest->placements->all.count; i++) {
        const struct placement *placement = &contest->placements->all.items[i];
        if (placement->model)
            LIST_PUSH(heap, contest->sites,
                      ((struct site){placement, i, pose_shown(placement->record, contest->game)}));
    }
    if (contest->sites.count > 1)
        qsort(contest->sites.items, contest->sites.count, sizeof *contest->sites.items, compare_sites);
}

/* Where a site of the claim's model and position would stand among them. */
static size_t rank_among_sites(const struct contest *contest, const struct claim *claim)
{
    const struct site sought = {&(struct placement){.model = claim->model}, 0, claim->object->pose};
    size_t low = 0, high = contest->sites.count;

    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (compare_sites(&contest->sites.items[middle], &sought) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The distance, except that a placement without a node on the same spot is below 0, and least if it is turned alike. */
static double remoteness(const struct contest *contest, const struct claim *claim, const struct site *site)
{
    const double distance = pose_distance(&site->shown, &claim->object->pose);

    if (distance >= POSE_LEAST_MOVE || contest->holders[site->position])
        return distance;
    return merit_of(claim, &site->shown) & MERIT_UNMOVED ? -2 : -1;
}

/* A copy takes its file, its interior and its LOD from the nearest placement of its model. */
static void contend_by_spot(const struct contest *contest, struct claim *claim)
{
    const size_t start = rank_among_sites(contest, claim);
    size_t nearest = 0;
    double least = INFINITY;

    for (size_t side = 0; side < 2; side++)
        for (size_t step = 0; step < MOST_CANDIDATES && step < (side ? start : contest->sites.count - start); step++) {
            const struct site *site = &contest->sites.items[side ? start - 1 - step : start + step];
            if (site->placement->model != claim->model ||
                fabs(site->shown.position[0] - claim->object->pose.position[0]) > fmax(least, POSE_LEAST_MOVE))
                break;
            const double own = remoteness(contest, claim, site);
            nearest = own < least ? site->position : nearest;
            least = fmin(own, least);
        }
    claim->placement = &contest->placements->all.items[nearest];
    if (least < 0)
        contest->holders[nearest] = claim;
}

const struct claim **claims_settle(struct heap *heap, enum game game, const struct placements *placements,
                                   const claim_list *claims)
{
    struct contest contest = {game, placements, heap_zeroed(heap, placements->all.count, sizeof *contest.holders)};

    FOR_EACH_ITEM (const struct claim *, claim, *claims)
        if (claim->placement)
            contend_by_key(&contest, claim);
    FOR_EACH_ITEM (struct claim *, claim, *claims) {
        if (!claim->placement && claim->model && contest.sites.count == 0)
            sort_sites(heap, &contest);
        if (!claim->placement && claim->model)
            contend_by_spot(&contest, claim);
        claim->is_copy = claim->placement && contest.holders[claim->placement - placements->all.items] != claim;
    }
    heap_release(heap, contest.sites.items);
    return contest.holders;
}
