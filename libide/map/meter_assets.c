#include "dialects/mod_loader.h"
#include "map/meter.h"

static void take_slot_at(struct meter *meter, enum store_id store, struct place place)
{
    if (meter_overflows(meter, store, meter->use[store].used + 1))
        meter->use[store].first_excess = place;
}

/* The ids of the LODs that use their one child's collision. */
static struct hash borrowers_of_collision(const struct map *map)
{
    struct hash linked = {0};
    struct hash shared = {0};
    struct hash ids = {0};

    FOR_EACH_IN_SECTION (placement, map, S_INST)
        if (placement->lod && !hash_add_number(map->heap, &linked, (intptr_t)placement->lod))
            hash_add_number(map->heap, &shared, (intptr_t)placement->lod);
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        if (placement->lod && placement->lod->layout && !hash_get_number(&shared, (intptr_t)placement->lod))
            hash_add_number(map->heap, &ids, (int64_t)record_number(placement->lod, F_MODEL_ID));
    hash_release(map->heap, &linked);
    hash_release(map->heap, &shared);
    return ids;
}

/* The files may be absent or unopened, so each model that needs an entry counts as having one. */
static void count_collision(struct meter *meter, const struct map *map)
{
    static const enum section_id SCENERY[] = {S_OBJS, S_TOBJ, S_ANIM};
    const size_t before = meter->use[STORE_COL_MODELS].used;
    const bool has_borrowers = GAMES[meter->map->game].lods_borrow_collision && map_has_kind(map, KIND_IDE);
    struct hash borrowers = has_borrowers ? borrowers_of_collision(map) : (struct hash){0};

    for (size_t i = 0; i < COUNT_OF(SCENERY); i++)
        FOR_EACH_IN_SECTION (definition, map, SCENERY[i])
            if (!hash_get_number(&borrowers, (int64_t)record_number(definition, F_ID)))
                meter_take(meter, STORE_COL_MODELS, definition);
    if (map->assets.collision_entries > 0)
        meter_reach(meter, STORE_COL_MODELS, before + map->assets.collision_entries, NULL);
    hash_release(map->heap, &borrowers);
}

/* Every TXD in an archive takes a slot, whether or not a model uses it. */
static void count_assets(struct meter *meter, const struct map *map, struct hash *seen)
{
    struct heap *heap = meter->map->heap;

    meter->in_own_rows = map == meter->map;
    FOR_EACH_ITEM (const struct level_entry *, entry, map->entries)
        if (name_in(entry->keyword, "IMG CDIMAGE") && !name_in(path_plain(heap, entry->argument), BUILT_IN_ARCHIVES) &&
            hash_add(heap, seen, path_plain(heap, entry->argument)))
            take_slot_at(meter, STORE_ARCHIVES, entry->place);
    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (asset->origin != ASSET_PACKED && !(asset->is_in_mod && asset->kind == ASSET_COLLISION))
            continue;
        if (asset->kind == ASSET_TEXTURES && hash_add(heap, &meter->txds, path_stem(heap, asset->name)))
            take_slot_at(meter, STORE_TXDS, place_at(asset_shown(heap, asset), 0));
        else if (asset->kind == ASSET_COLLISION && hash_add(heap, seen, asset->name))
            take_slot_at(meter, STORE_COL_FILES, place_at(asset_shown(heap, asset), 0));
    }
    if (has_store(meter->map->game, STORE_COL_MODELS))
        count_collision(meter, map);
}

void meter_assets(struct meter *meter)
{
    const struct map *map = meter->map;
    struct hash seen = {0};

    meter->use[STORE_ARCHIVES].used = meter->install || map->level ? GAMES[map->game].built_in_archives : 0;
    if (meter->install)
        count_assets(meter, meter->install, &seen);
    count_assets(meter, map, &seen);
    hash_release(map->heap, &seen);
}
