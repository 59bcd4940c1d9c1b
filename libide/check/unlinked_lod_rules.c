/* LODs that no placement links to, in a game that goes by links alone. */
#include "check/repeats.h"
#include "check/rules.h"
#include "map/links.h"

#include <math.h>

/* Placements by name and place, one for each square of this size. */
enum { SQUARE = FARTHEST_LOD / 2 };

struct loners {
    struct heap *heap;
    struct hash names; /* what their objects may be called, in whole or after the first three letters */
    struct hash squares;
};

static const char *square_key(struct heap *heap, const char *name, const struct ide_record *placement, int east,
                              int north)
{
    return arena_format(heap, "%s %.0f %.0f", name, floor(record_number(placement, F_X) / SQUARE) + east + 0.0,
                        floor(record_number(placement, F_Y) / SQUARE) + north + 0.0);
}

static void add_loner(struct loners *loners, struct ide_record *placement, const char *name)
{
    hash_add(loners->heap, &loners->names, name);
    *hash_slot(loners->heap, &loners->squares, square_key(loners->heap, name, placement, 0, 0)) = placement;
}

/* LODla1, LODvilla1 and LOD_villa1 may all stand for villa1. */
static void find_loners(const struct checker *checker, struct loners *loners)
{
    struct hash linked = {0};

    FOR_EACH (const struct linking_file *, linking, checker->linking_files)
        FOR_EACH_RECORD (placement, linking->file, S_INST)
            if (lod_of(linking, placement))
                hash_add_number(checker->heap, &linked, (intptr_t)lod_of(linking, placement));
    FOR_EACH_IN_SECTION (placement, checker->map, S_INST) {
        const struct model *model = model_of(&checker->models, placement);
        const char *tail = model ? name_tail(model) : NULL;
        if (!tail || !name_starts(model->name, "lod") || hash_get_number(&linked, (intptr_t)placement))
            continue;
        add_loner(loners, placement, tail);
        if (*tail == '_')
            add_loner(loners, placement, tail + 1);
    }
    hash_release(checker->heap, &linked);
}

static const struct ide_record *loner_near(const struct loners *loners, const struct ide_record *object,
                                           const char *name)
{
    if (!name || !hash_get(&loners->names, name))
        return NULL;
    for (int i = 0; i < 9; i++) {
        const struct ide_record *lod =
            hash_get(&loners->squares, square_key(loners->heap, name, object, i % 3 - 1, i / 3 - 1));
        if (lod && record_distance(lod, object) <= FARTHEST_LOD)
            return lod;
    }
    return NULL;
}

static void report_unlinked(const struct checker *checker, const struct repeat *repeat, const struct ide_record *lod)
{
    const struct ide_record *object = repeat->first;
    const struct model *distant = model_of(&checker->models, lod);

    checker->uses[distant->position].lacks_link = true;
    report(checker->map, C_LOD_UNPAIRED, place_of(object, F_LOD),
           "%s stands beside it at %s, but nothing links to that, so both are drawn%s; %s", distant->name,
           place_text(checker->map, place_of(lod, NO_FIELD)), repeat_text(checker->heap, repeat),
           link_is_possible(object, lod) ? arena_format(checker->heap, "set lod to %u", (unsigned)lod->index)
                                         : "move the two into one text IPL, and set lod to the LOD's row");
}

void check_unlinked_lods(const struct checker *checker)
{
    struct loners loners = {checker->heap};
    struct repeats repeats = {checker->heap};
    struct hash lods = {0};

    find_loners(checker, &loners);
    if (loners.names.count == 0)
        return;
    FOR_EACH_IN_SECTION (object, checker->map, S_INST) {
        const struct model *model = model_of(&checker->models, object);
        if (!model || object->lod || record_lod_index(object) != -1 || name_starts(model->name, "lod"))
            continue;
        const struct ide_record *lod = loner_near(&loners, object, model->name);
        lod = lod ? lod : loner_near(&loners, object, name_tail(model));
        if (!lod)
            continue;
        *hash_slot_number(checker->heap, &lods, (intptr_t)object) = (void *)lod;
        repeats_add(&repeats, object, model->name);
    }
    FOR_EACH (const struct repeat *, repeat, repeats.all)
        report_unlinked(checker, repeat, hash_get_number(&lods, (intptr_t)repeat->first));
}

static bool had_child(const struct checker *checker, const struct model *model)
{
    const struct model *before = checker->before ? model_named(&checker->before->models, model->name) : NULL;

    return before && checker->before->uses[before->position].is_lod;
}

/* It borrows a child's collision, and the game crashes on a placement that has none. */
static void check_childless(const struct checker *checker, const struct model *model)
{
    const struct model_use *use = &checker->uses[model->position];
    const bool knows_collision = checker->assets.collision && !checker->assets.is_partial;
    const bool is_orphan = had_child(checker, model);
    const bool is_ours = !model->in_context || map_holds(checker->map, use->placement->home);

    if (!(is_orphan || (is_ours && model_is_distant(model))) || bounds_find(checker->bounds, model->name))
        return;
    /* The rule for collision has those that are drawn like any object. */
    if (knows_collision && (model->in_context || model_is_distant(model)))
        report(checker->map, C_ASSET_MISSING, place_of(use->placement, F_MODEL_ID),
               "%s has neither a placement that links to it as its LOD nor collision of its own; link or remove it%s",
               model->name, checker->has_level ? "" : ", or add the streams that link to it");
    else if (!knows_collision && !use->lacks_link &&
             (is_orphan || (checker->has_level && name_starts(model->name, "lod"))))
        report(checker->map, C_LOD_UNPAIRED, place_of(use->placement, F_MODEL_ID),
               "no placement links to %s%s, so it needs collision of its own or the game crashes; link or remove it",
               model->name, is_orphan ? " any more" : "");
}

void check_childless_lods(const struct checker *checker)
{
    FOR_EACH (const struct model *, model, checker->models.all)
        if (checker->uses[model->position].placement && !checker->uses[model->position].is_lod)
            check_childless(checker, model);
}
