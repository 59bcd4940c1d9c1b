/* Whether each model has its DFF, TXD and collision, where such files were given. */
#include "check/rules.h"
#include "dialects/asset_facts.h"
#include "map/assets.h"

/* Models with built-in ids come from files of many models, or take their names from scripts. */
static bool needs_files(const struct checker *checker, const struct model *model)
{
    return !model->in_context && model->id >= GAMES[checker->game].first_map_id;
}

static void require_file(const struct checker *checker, const struct model *model, enum field_id field,
                         const char *extension)
{
    const char *name = arena_format(checker->heap, "%s.%s", record_text(model->definition, field), extension);

    if (!assets_find(checker->map, name) && !assets_find(checker->context, name))
        report(checker->map, C_ASSET_MISSING, place_of(model->definition, field),
               "%s is in none of the given archives and folders; add it, or name its archive with --with", name);
}

void check_model_files(const struct checker *checker)
{
    if (!checker->assets.models || checker->assets.is_partial)
        return;
    FOR_EACH (const struct model *, model, checker->models.all)
        if (needs_files(checker, model))
            require_file(checker, model, F_MODEL, "dff");
}

void check_texture_files(const struct checker *checker)
{
    struct hash seen = {0};

    if (!checker->assets.textures || checker->assets.is_partial)
        return;
    hash_add(checker->heap, &seen, BUILT_IN_TXD);
    FOR_EACH (const struct model *, model, checker->models.all)
        if (needs_files(checker, model) && hash_add(checker->heap, &seen, record_text(model->definition, F_TXD)))
            require_file(checker, model, F_TXD, "txd");
    hash_release(checker->heap, &seen);
}

/* A LOD that has lost its child has a rule of its own. */
static bool needs_collision(const struct checker *checker, const struct model *model)
{
    return model->id >= GAMES[checker->game].first_map_id && model_is_scenery(model) &&
           !checker->uses[model->position].is_lod && !model_is_distant(model);
}

/* The day and night versions of a timed object share one entry. */
static bool twin_has_collision(const struct checker *checker, const struct model *model)
{
    const char *twin = model->definition->section == S_TOBJ ? day_night_twin(checker->heap, model->name) : NULL;
    const struct collision *entry = twin ? collision_find(checker->bounds, twin) : NULL;

    return entry && entry->has_bounds && !entry->replaced_by;
}

void check_collision(const struct checker *checker)
{
    if (!checker->assets.collision || checker->assets.is_partial)
        return;
    FOR_EACH (const struct model *, model, checker->models.all)
        if (!model->in_context && needs_collision(checker, model) && !bounds_find(checker->bounds, model->name) &&
            !twin_has_collision(checker, model))
            report(checker->map, C_ASSET_MISSING, place_of(model->definition, F_MODEL),
                   "%s has no entry in the given collision files; add one, or name its file with --with", model->name);
}

static bool has_collision_files(const struct map *map)
{
    FOR_EACH (const struct asset *, asset, map->assets.all)
        if (asset->kind == ASSET_COLLISION && asset->source)
            return true;
    return false;
}

/* A file takes the place of another of its name as a whole, so the entries that it lacks are gone. */
void check_replaced_collision(const struct checker *checker)
{
    if (!has_collision_files(checker->map))
        return;
    FOR_EACH (const struct model *, model, checker->models.all) {
        const struct collision *entry =
            needs_collision(checker, model) ? collision_find(checker->bounds, model->name) : NULL;
        if (!entry || !entry->replaced_by || twin_has_collision(checker, model))
            continue;
        if (!model->in_context || entry->replaced_by == assets_find(checker->map, entry->replaced_by->name))
            report(checker->map, C_ASSET_MISSING, place_at(asset_shown(checker->heap, entry->replaced_by), 0),
                   "it takes the place of %s, but lacks the entry for %s, which is left without collision; copy that "
                   "entry into it",
                   asset_shown(checker->heap, &entry->part), model->name);
    }
}
