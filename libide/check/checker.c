/* What several rules need to know of a map, worked out once. */
#include "check/rules.h"
#include "map/assets.h"
#include "map/links.h"
#include "text/level_file.h"

#include <stdlib.h>

const char *name_tail(const struct model *model)
{
    return *lod_suffix(model->name) ? lod_suffix(model->name) : NULL;
}

const struct ide_record *row_at_lod_index(const struct linking_file *linking, const struct ide_record *placement)
{
    const double index = record_lod_index(placement);
    const bool is_in_range = linking->lods && index >= 0 && index < (double)linking->lods->records[S_INST].count;

    return is_in_range ? linking->lods->records[S_INST].items[(size_t)index] : NULL;
}

const struct ide_record *lod_of(const struct linking_file *linking, const struct ide_record *placement)
{
    return placement->lod ? placement->lod : row_at_lod_index(linking, placement);
}

static void note_uses(struct checker *checker, const struct linking_file *linking)
{
    const bool is_resident = !is_streamed(linking->file);

    FOR_EACH_RECORD (placement, linking->file, S_INST) {
        const struct model *model = model_of(&checker->models, placement);
        if (model) {
            checker->uses[model->position].placement = placement;
            checker->uses[model->position].is_placed = true;
            checker->uses[model->position].is_resident |= is_resident;
        }
        const struct ide_record *lod = lod_of(linking, placement);
        const struct model *distant = lod && lod->layout ? model_of(&checker->models, lod) : NULL;
        if (distant)
            checker->uses[distant->position].is_lod = true;
    }
}

/* A stream's parent may lie on the other side: in the context for one of the map's, and the other way round. */
static void add_files(struct checker *checker, const struct map *side, const struct map *other)
{
    struct parents parents = {checker->heap};

    parents_add(&parents, other);
    FOR_EACH (struct file *, file, side->files) {
        struct linking_file *linking = arena_take(checker->heap, sizeof *linking);
        *linking = (struct linking_file){file, is_streamed(file) ? parents_find(&parents, file) : file};
        file_sweep(file, S_INST); /* so that each row knows its index */
        note_uses(checker, linking);
        if (side == checker->map || (linking->lods != file && linking->lods != file->parent))
            LIST_PUSH(checker->heap, checker->linking_files, linking);
    }
}

static void add_given(struct given_assets *given, const struct map *map)
{
    if (!map)
        return;
    /* A file that a level line names, such as generic.txd, does not show that the others were given. */
    FOR_EACH (const struct asset *, asset, map->assets.all) {
        given->models |= asset->kind == ASSET_MODEL && asset->origin != ASSET_LISTED;
        given->textures |= asset->kind == ASSET_TEXTURES && asset->origin != ASSET_LISTED;
        given->collision |= asset->kind == ASSET_COLLISION && asset_has_content(asset);
    }
    given->is_partial |= map->assets.is_partial;
}

static int compare_loading(const void *a, const void *b)
{
    const struct model *first = *(const struct model *const *)a;
    const struct model *second = *(const struct model *const *)b;

    if (first->definition->home == second->definition->home && first->definition->line != second->definition->line)
        return first->definition->line < second->definition->line ? -1 : 1;
    return (first->position > second->position) - (first->position < second->position);
}

/* The index takes a file section by section, but the game reads it line by line. */
static void sort_as_loaded(struct models *models)
{
    if (models->all.count > 0)
        qsort((void *)models->all.items, models->all.count, sizeof *models->all.items, compare_loading);
    for (size_t i = 0; i < models->all.count; i++)
        models->all.items[i]->position = i;
}

/* A mod's .txt only adds to the game's. */
static bool is_games_level(const struct map *map)
{
    return map && map->level && !is_readme(map->level);
}

static void find_original_parents(const struct checker *checker)
{
    struct hash originals = {0};

    FOR_EACH (struct file *, file, checker->before->map->files)
        if (!file->is_stock && !file->is_dropped)
            *hash_slot(checker->heap, &originals, file->shown) = file;
    FOR_EACH (struct linking_file *, linking, checker->linking_files)
        if (linking->lods && linking->lods != linking->file && is_beneath(checker, linking->file))
            linking->original_lods = hash_get(&originals, linking->lods->shown);
    hash_release(checker->heap, &originals);
}

void checker_open(struct checker *checker, struct map *map, struct map *context, const struct limits *limits,
                  const struct checker *before)
{
    *checker =
        (struct checker){map, context, limits, arena_take(map->heap, sizeof *checker->bounds), map->heap, map->game};
    *checker->bounds = (struct bounds_index){{map, context}, .measures_shapes = true};
    checker->before = before;
    checker->has_level = is_games_level(map) || is_games_level(context);
    checker->has_install = checker->has_level || (context && context->files.count > 0);
    add_given(&checker->assets, map);
    add_given(&checker->assets, context);
    models_index(map, context, &checker->models);
    sort_as_loaded(&checker->models);
    checker->uses = heap_zeroed(map->heap, checker->models.all.count, sizeof *checker->uses);
    if (context)
        add_files(checker, context, map);
    add_files(checker, map, context);
    if (before)
        find_original_parents(checker);
}
