#include "port/lods_to_indices.h"

#include "edit/nearest.h"
#include "map/leave_out.h"

/* The placements of one model, and those of the LODs that stand in for it. */
struct family {
    record_list objects, lods;
};

struct linker {
    struct map *map;
    struct route route;
    const struct models *models;
    const struct mappings *mappings;
    struct hash by_exact_suffix, by_suffix;
    struct family *families; /* by model */
};

static const struct model *partner_of(const struct linker *linker, const struct model *lod)
{
    const struct model *exact = hash_get(&linker->by_exact_suffix, lod_suffix(lod->name));

    return exact ? exact : hash_get(&linker->by_suffix, lod_suffix(lod->name));
}

static void add_lod(struct linker *linker, const struct model *partner, struct ide_record *lod)
{
    mapping_of(linker->mappings, lod)->is_lod = true;
    LIST_PUSH(linker->map->heap, linker->families[partner->position].lods, lod);
}

static void sort_into_families(struct linker *linker)
{
    struct map *map = linker->map;

    FOR_EACH_IN_SECTION (record, map, S_INST) {
        const struct model *model = model_of(linker->models, record);
        const struct model *partner = model && model_is_distant(model) ? partner_of(linker, model) : NULL;
        if (partner)
            add_lod(linker, partner, record);
        else if (model && !model_is_distant(model))
            LIST_PUSH(map->heap, linker->families[model->position].objects, record);
    }
}

/* Only one that the source hid at close range is worse off now. */
static void report_unpaired(const struct linker *linker, const struct model *model, struct ide_record *lod)
{
    struct model_mapping *mapping = mapping_of(linker->mappings, lod);
    const size_t first = linker->map->log->diagnostics.count;

    if (drops_loose_lods(linker->route) && mapping->partner) {
        report(linker->map, C_LOD_DROPPED, place_of(lod, NO_FIELD),
               "this LOD has no %s of its own within %d units, so nothing would hide it; it is left out", model->name,
               LOD_REACH);
        blame_model(linker->map, mapping, first);
        leave_out(linker->map, lod);
    } else {
        report(linker->map, C_LOD_UNPAIRED, place_of(lod, NO_FIELD),
               "this LOD has no %s of its own within %d units, so it is drawn at close range too", model->name,
               LOD_REACH);
    }
}

static void link_family(const struct linker *linker, const struct model *model, const struct family *family)
{
    struct map *map = linker->map;
    bool *is_taken = heap_zeroed(map->heap, family->lods.count, sizeof *is_taken);

    pair_nearest(map->heap, &family->objects, &family->lods, LOD_REACH, is_taken);
    FOR_EACH (struct ide_record *, lod, family->lods)
        if (!is_taken[lod_at])
            report_unpaired(linker, model, lod);
    /* An index counts the rows of one file. */
    FOR_EACH (const struct ide_record *, object, family->objects) {
        if (object->lod && object->lod->home != object->home)
            record_append(map, object->home, object->lod);
    }
    heap_release(map->heap, is_taken);
}

void link_lods_by_name(struct map *map, struct route route, const struct models *models,
                       const struct mappings *mappings)
{
    struct heap *heap = map->heap;
    struct linker linker = {map,
                            route,
                            models,
                            mappings,
                            solids_by_suffix(heap, models, true),
                            solids_by_suffix(heap, models, false),
                            heap_zeroed(heap, models->all.count, sizeof *linker.families)};

    sort_into_families(&linker);
    FOR_EACH (const struct model *, model, models->all) {
        const struct family *family = &linker.families[model->position];
        if (family->lods.count > 0)
            link_family(&linker, model, family);
        heap_release(heap, (void *)family->objects.items);
        heap_release(heap, (void *)family->lods.items);
    }
    sweep_left_out(map);
    heap_release(heap, linker.families);
}
