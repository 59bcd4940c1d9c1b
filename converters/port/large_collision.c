#include "port/large_collision.h"

#include "assets/blank_model.h"
#include "assets/col.h"
#include "assets/new_names.h"
#include "dialects/asset_facts.h"
#include "io/output.h"
#include "map/links.h"
#include "map/placing.h"
#include "port/files.h"
#include "repack/origins.h"

#include <math.h>

enum { PART_DISTANCE = 30, POSITION_DECIMALS = 4 };

/* A model that was made to hold a share. */
struct extra_model {
    const struct model *model;
    double origin[3];
};

typedef LIST(struct extra_model) extra_list;

struct sharer {
    struct map *map;
    enum game to;
    struct models *models;
    struct hash shares;
    struct file *file; /* of the new definitions */
    const struct span *blank;
    int64_t next_id;
};

/* An entry at most doubles when its vertices are no longer compressed. */
static bool may_be_too_large(const struct collision *entry, const struct asset_facts *target)
{
    bool is_wide = false;

    for (size_t axis = 0; axis < 3 && target->col_range > 0; axis++)
        is_wide |= fmax(-entry->bounds.min[axis], entry->bounds.max[axis]) > target->col_range;
    return is_wide || entry->part.size > (target->col_max_bytes ? target->col_max_bytes / 2 : target->col_max_count);
}

static struct collision_share *keep_share(struct sharer *sharer, const char *name, const struct col_model *model)
{
    struct heap *heap = sharer->map->heap;
    struct buffer bytes = {heap};

    col_write(heap, &bytes, model);
    const struct span written = buffer_span(&bytes);
    const struct collision_share share = {{name, ASSET_COLLISION, .path = name, .size = written.length,
                                           .produce = output_bytes,
                                           .subject = arena_clone(heap, &written, sizeof written)}};
    return *hash_slot(heap, &sharer->shares, name) = arena_clone(heap, &share, sizeof share);
}

static const struct model *define_extra(struct sharer *sharer, const struct model *whole, unsigned *attempt)
{
    struct map *map = sharer->map;
    const char *name = NULL;
    struct row row = {0};

    while (!name || model_named(sharer->models, name) || assets_find(map, arena_format(map->heap, "%s.dff", name)))
        name = name_stem(map->heap, span_of(whole->name), IMG_MAX_STEM, ++*attempt);
    if (!sharer->file) {
        const struct span blank = blank_model(map->heap, map->game);
        sharer->blank = arena_clone(map->heap, &blank, sizeof blank);
        sharer->file = add_result_file(map, map->game, KIND_IDE, "collision");
    }
    row_set_number(&row, F_ID, (double)sharer->next_id++);
    row_set_text(&row, F_MODEL, name);
    row_set_text(&row, F_TXD, record_text(whole->definition, F_TXD));
    row_set_number(&row, F_DRAW_DISTANCE, PART_DISTANCE);
    row_set_number(&row, F_OBJECT_FLAGS, 0);
    add_new_record(map, map->game, sharer->file, S_OBJS, PART_HEAD, &row, whole->definition);
    assets_add_produced(map, name, ASSET_MODEL, sharer->blank->length, output_bytes, sharer->blank);

    const record_list *rows = &sharer->file->records[S_OBJS];
    return models_add(map, sharer->models, rows->items[rows->count - 1]);
}

static extra_list keep_shares(struct sharer *sharer, const struct model *model, const col_share_list *shares,
                              const struct asset_notes *notes)
{
    struct map *map = sharer->map;
    struct collision_share *own = keep_share(sharer, model->name, &shares->items[0].model);
    extra_list extras = {0};
    unsigned attempt = 0;

    FOR_EACH_ITEM (const struct asset_note *, note, notes->list)
        add_asset_note(map->heap, &own->notes, note->kind, "%s", note->text);
    for (const struct col_share *share = shares->items + 1; share < shares->items + shares->count; share++) {
        const struct extra_model extra = {define_extra(sharer, model, &attempt),
                                          {share->origin[0], share->origin[1], share->origin[2]}};
        keep_share(sharer, extra.model->name, &share->model)->is_extra = true;
        LIST_PUSH(map->heap, extras, extra);
    }
    report(map, C_COLLISION_SHARED, place_of(model->definition, NO_FIELD),
           "the collision of %s is too large for one entry of %s, so %zu invisible %s the rest", model->name,
           GAMES[sharer->to].name, extras.count, extras.count == 1 ? "model holds" : "models hold");
    return extras;
}

/* Empty if one entry holds it. */
static extra_list divide(struct sharer *sharer, const struct model *model, const struct collision *collision)
{
    struct map *map = sharer->map;
    struct asset_notes notes = {0};
    struct opened_asset opened;
    struct col_entry entry;
    extra_list extras = {0};

    if (!asset_open(map, &collision->part, &opened) &&
        col_next(&(struct span){opened.bytes.start, opened.bytes.length}, &entry) && !entry.damage) {
        const struct col_model whole = col_translate(&opened.heap, &entry, map->game, sharer->to, &notes);
        const col_share_list shares = col_divide(&opened.heap, &whole, sharer->to, &notes);
        if (shares.count > 1)
            extras = keep_shares(sharer, model, &shares, &notes);
    }
    asset_close(&opened);
    return extras;
}

static void place_extra(struct map *map, const struct ide_record *placement, const struct extra_model *extra)
{
    struct ide_record *copy = record_copy(map, placement);
    const struct placing placing = placing_of(placement);
    double at[3];

    placing_apply(&placing, extra->origin, at);
    for (unsigned axis = 0; axis < 3; axis++)
        if (at[axis] != placing.at[axis])
            record_value(copy, F_X + axis)->number = round_to(at[axis], POSITION_DECIMALS);
    record_value(copy, F_MODEL_ID)->number = (double)extra->model->id;
    if (record_has(copy, F_MODEL))
        record_value(copy, F_MODEL)->text = extra->model->name;
    copy->spelling = NULL;
    link_clear(copy);
    record_append(map, placement->home, copy);
}

/* The placements of the map's own models that have such an entry, less those that are LODs and so never solid. */
static record_list placements_to_divide(const struct map *map, enum game to, struct bounds_index *bounds,
                                        const struct models *models)
{
    const struct hash solids = goes_by_names(map->game) ? solids_by_suffix(map->heap, models, false) : (struct hash){0};
    struct hash large = {0};
    struct hash lods = {0};
    record_list placements = {0};

    FOR_EACH (const struct model *, model, models->all) {
        const struct collision *entry =
            !model->in_context && model_is_scenery(model) ? collision_find(bounds, model->name) : NULL;
        if (entry && entry->has_shapes && may_be_too_large(entry, &ASSET_FACTS[to]) &&
            !(model_is_distant(model) && hash_get(&solids, lod_suffix(model->name))))
            hash_add_number(map->heap, &large, (intptr_t)model);
    }
    if (large.count == 0)
        return placements;
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        if (placement->lod)
            hash_add_number(map->heap, &lods, (intptr_t)placement->lod);
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        if (hash_get_number(&large, (intptr_t)model_of(models, placement)) &&
            !hash_get_number(&lods, (intptr_t)placement))
            LIST_PUSH(map->heap, placements, placement);
    return placements;
}

static int64_t first_unused_id(const struct map *map, const struct models *models)
{
    int64_t id = GAMES[map->game].first_map_id;

    FOR_EACH (const struct model *, model, models->all)
        id = model->id >= id ? model->id + 1 : id;
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        id =
            record_number(placement, F_MODEL_ID) >= (double)id ? (int64_t)record_number(placement, F_MODEL_ID) + 1 : id;
    return id;
}

struct hash share_large_collision(struct map *map, enum game to, struct bounds_index *bounds, struct models *models)
{
    const record_list placements = placements_to_divide(map, to, bounds, models);
    struct sharer sharer = {map, to, models, .next_id = placements.count > 0 ? first_unused_id(map, models) : 0};
    struct hash extras_of = {0};

    FOR_EACH (const struct ide_record *, placement, placements) {
        const struct model *model = model_of(models, placement);
        const extra_list *extras = hash_get_number(&extras_of, (intptr_t)model);
        if (!extras) {
            const extra_list made = divide(&sharer, model, collision_find(bounds, model->name));
            extras = *hash_slot_number(map->heap, &extras_of, (intptr_t)model) =
                arena_clone(map->heap, &made, sizeof made);
        }
        FOR_EACH_ITEM (const struct extra_model *, extra, *extras)
            place_extra(map, placement, extra);
    }
    return sharer.shares;
}
