#include "edit/lod_pairs.h"

#include "edit/nearest.h"

/* The placements of the models whose names end alike. */
struct namesakes {
    record_list objects, lods;
};

void pair_lods_by_name(struct map *map, const struct models *models)
{
    struct hash by_suffix = {0};
    LIST(struct namesakes *) all = {0};

    FOR_EACH_IN_SECTION (record, map, S_INST) {
        const struct model *model = model_of(models, record);
        const char *name = model ? model->name : record_text(record, F_MODEL);
        void **slot = hash_slot(map->heap, &by_suffix, lod_suffix(name));
        if (!*slot)
            LIST_PUSH(map->heap, all, *slot = arena_zeroed(map->heap, sizeof(struct namesakes)));
        struct namesakes *namesakes = *slot;
        /* Without the definition, only the name tells. */
        const bool is_lod = model ? model_is_distant(model) : name_starts(name, "lod");
        record_list *list = is_lod ? &namesakes->lods : &namesakes->objects;
        LIST_PUSH(map->heap, *list, record);
    }
    FOR_EACH (struct namesakes *, namesakes, all) {
        bool *is_taken = heap_zeroed(map->heap, namesakes->lods.count + 1, sizeof *is_taken);
        if (namesakes->lods.count > 0)
            pair_nearest(map->heap, &namesakes->objects, &namesakes->lods, LOD_REACH, is_taken);
        heap_release(map->heap, is_taken);
        heap_release(map->heap, (void *)namesakes->objects.items);
        heap_release(map->heap, (void *)namesakes->lods.items);
    }
    heap_release(map->heap, (void *)all.items);
    hash_release(map->heap, &by_suffix);
}

void warn_of_merged_lods(struct map *map)
{
    const enum lod_rule rule = GAMES[map->game].lod_rule;
    struct models models;

    if (rule != LOD_BY_NAME_IN_ID_RANGE && rule != LOD_BY_NAME_IN_FILE)
        return;
    models_index(map, NULL, &models);
    const struct hash lowest = solids_by_suffix(map->heap, &models, true);
    FOR_EACH (const struct model *, lod, models.all) {
        const struct model *partner = model_is_distant(lod) ? hash_get(&lowest, lod_suffix(lod->name)) : NULL;
        if (partner && partner->definition->home != lod->definition->home)
            report(map, C_LOD_UNPAIRED, place_of(lod->definition, F_MODEL),
                   "in the merged file this LOD can stand in for %s, from %s; rename one if it should not",
                   partner->name, path_name(partner->definition->home->path));
        else if (partner && rule == LOD_BY_NAME_IN_FILE && partner->position >= LOD_SEARCH_ROWS)
            report(map, C_LOD_UNPAIRED, place_of(lod->definition, F_MODEL),
                   "the game looks for %s only among a file's first %d definitions; leave the IDEs out of the merge",
                   partner->name, LOD_SEARCH_ROWS);
    }
}
