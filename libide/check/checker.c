/* What several rules need to know of a map, worked out once. */
#include "check/rules.h"
#include "check/streams.h"
#include "map/assets.h"

#include <stdlib.h>

const struct ide_record *lod_of(const struct linking_file *linking, const struct ide_record *placement)
{
    if (placement->lod)
        return placement->lod;
    const double index = record_number(placement, F_LOD);
    const bool is_in_range = linking->lods && index >= 0 && index < (double)linking->lods->records[S_INST].count;
    return is_in_range ? linking->lods->records[S_INST].items[(size_t)index] : NULL;
}

static void note_uses(struct checker *checker, const struct linking_file *linking)
{
    const bool is_resident = !is_streamed(linking->file);

    FOR_EACH_RECORD (placement, linking->file, S_INST) {
        const struct model *model = model_of(&checker->models, placement);
        if (model) {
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
static void add_files(struct checker *checker, const struct ide_map *side, const struct ide_map *other)
{
    struct hash parents = {0};

    parents_add(checker->heap, &parents, other);
    FOR_EACH (struct file *, file, side->files) {
        struct linking_file *linking = arena_take(checker->heap, sizeof *linking);
        *linking = (struct linking_file){file, is_streamed(file) ? parent_of(checker->heap, &parents, file) : file};
        file_sweep(file, S_INST); /* so that each row knows its index */
        note_uses(checker, linking);
        if (side == checker->map || (linking->lods != file && linking->lods != file->parent))
            LIST_PUSH(checker->heap, checker->linking_files, linking);
    }
    hash_release(checker->heap, &parents);
}

static void add_given(struct given_assets *given, const struct ide_map *map)
{
    if (!map)
        return;
    given->models |= map->assets->has_models;
    given->textures |= map->assets->has_textures;
    given->collision |= map->assets->collision_files.count > 0;
    given->is_partial |= map->assets->is_partial;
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

void checker_open(struct checker *checker, struct ide_map *map)
{
    *checker = (struct checker){map, map->heap, map->game};
    checker->has_install = map->level || (map->context && map->context->files.count > 0);
    add_given(&checker->assets, map);
    add_given(&checker->assets, map->context);
    models_index(map, &checker->models);
    sort_as_loaded(&checker->models);
    checker->uses = heap_zeroed(map->heap, checker->models.all.count, sizeof *checker->uses);
    if (map->context)
        add_files(checker, map->context, map);
    add_files(checker, map, map->context);
}

void checker_close(struct checker *checker)
{
    heap_release(checker->heap, checker->uses);
    heap_release(checker->heap, (void *)checker->linking_files.items);
}
