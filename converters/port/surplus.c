#include "port/surplus.h"

#include "dialects/adjusters.h"
#include "dialects/meanings.h"
#include "map/capacity.h"
#include "map/leave_out.h"
#include "repack/model_files.h"

#include <math.h>
#include <stdlib.h>

struct ranked_row {
    struct ide_record *record;
    double use;
    size_t position;
};

static int least_useful_first(const void *a, const void *b)
{
    const struct ranked_row *first = a;
    const struct ranked_row *second = b;

    if (first->use != second->use)
        return first->use < second->use ? -1 : 1;
    return first->position > second->position ? -1 : 1;
}

/* How often each model is placed, by its place in `models`. */
static size_t *count_placements(const struct map *map, const struct models *models)
{
    size_t *counts = heap_zeroed(map->heap, models->all.count, sizeof *counts);

    FOR_EACH_IN_SECTION (placement, map, S_INST)
        if (model_of(models, placement))
            counts[model_of(models, placement)->position]++;
    return counts;
}

/* A volume is as useful as it is large, and a model's row as often as that is placed. */
static double use_of(const struct ide_record *row, const struct models *models, const size_t *placements)
{
    const struct model *model = model_of(models, row);

    if (model)
        return (double)placements[model->position];
    if (record_has(row, F_MIN_X))
        return fabs((record_number(row, F_MAX_X) - record_number(row, F_MIN_X)) *
                    (record_number(row, F_MAX_Y) - record_number(row, F_MIN_Y)));
    if (record_has(row, F_HEIGHT))
        return fmax(record_number(row, F_WIDTH), record_number(row, F_LENGTH)) * record_number(row, F_HEIGHT);
    return 0;
}

static void leave_out_least_useful(struct map *map, enum store_id store, const struct store_use *use)
{
    struct ranked_row *ranks = heap_zeroed(map->heap, use->rows.count, sizeof *ranks);
    struct models models;

    models_index(map, NULL, &models);
    const size_t *placements = count_placements(map, &models);
    FOR_EACH (struct ide_record *, row, use->rows)
        ranks[row_at] = (struct ranked_row){row, use_of(row, &models, placements), row_at};
    qsort(ranks, use->rows.count, sizeof *ranks, least_useful_first);
    for (size_t i = 0; i < use->rows.count && i < use->used - use->allowed; i++) {
        const struct model *model = model_of(&models, ranks[i].record);
        report(map, C_ROW_DROPPED, place_of(ranks[i].record, NO_FIELD),
               "%s has no room for more than %u %s, so this one%s%s is left out", GAMES[map->game].name, use->allowed,
               STORES[store].what, model ? ", of " : "", model ? arena_format(map->heap, "%s,", model->name) : "");
        leave_out(map, ranks[i].record);
    }
    sweep_left_out(map);
}

void leave_out_surplus(struct map *map, const struct target *target)
{
    struct store_use use[STORE_COUNT];

    capacity_measure(map, target->map, &target->limits, use);
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        if (!use[store].is_exceeded || use[store].rows.count == 0 || can_be_raised(map->game, store))
            continue;
        leave_out_least_useful(map, store, &use[store]);
        /* A row can take room in two tables. */
        capacity_measure(map, target->map, &target->limits, use);
    }
}

static bool is_damageable(const struct model_mapping *mapping)
{
    return mapping->file && mapping->file->row.is_damageable && is_defined_in_result(mapping);
}

void spare_adjuster(struct map *map, const struct target *target, const struct mappings *mappings)
{
    struct store_use use[STORE_COUNT];
    struct ranked_row *ranks = heap_zeroed(map->heap, mappings->models.count, sizeof *ranks);
    size_t count = 0;

    FOR_EACH (const struct model_mapping *, mapping, mappings->models)
        if (is_damageable(mapping))
            ranks[count++] = (struct ranked_row){mapping->model->definition, mapping->placements, mapping_at};
    if (count == 0 || !has_store(map->game, STORE_DAMAGEABLE) || world_measure(map, &target->limits).outside > 0)
        return;
    capacity_measure(map, target->map, &target->limits, use);
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++)
        if (use[store].is_exceeded != (store == STORE_DAMAGEABLE))
            return;

    const size_t excess = use[STORE_DAMAGEABLE].used - use[STORE_DAMAGEABLE].allowed;
    const size_t surplus = excess < count ? excess : count;
    /* Without the mesh, each is a plain object. */
    if (surplus > capacity_room(&use[STORE_OBJS]))
        return;
    qsort(ranks, count, sizeof *ranks, least_useful_first);
    for (size_t i = 0; i < surplus; i++)
        drop_damaged_mesh(map, mappings->models.items[ranks[i].position]);
}

/* A point takes the first map zone that holds it. */
static bool lies_on_island(const record_list *zones, const struct ide_record *placement)
{
    FOR_EACH (const struct ide_record *, zone, *zones) {
        bool is_inside = true;
        for (unsigned axis = 0; axis < 3; axis++) {
            const double at = record_number(placement, F_X + axis);
            const double ends[] = {record_number(zone, F_MIN_X + axis), record_number(zone, F_MAX_X + axis)};
            is_inside &= at >= fmin(ends[0], ends[1]) && at <= fmax(ends[0], ends[1]);
        }
        if (is_inside)
            return record_number(zone, F_LEVEL) != 0;
    }
    return false;
}

static void add_map_zones(const struct map *map, record_list *zones)
{
    FOR_EACH_IN_SECTION (zone, map, S_ZONE)
        if (record_number(zone, F_ZONE_TYPE) == ZONE_MAP)
            LIST_PUSH(map->heap, *zones, zone);
}

void leave_out_islandless_lods(struct map *map, const struct target *target, const struct mappings *mappings)
{
    struct hash distant = {0};
    record_list zones = {0};

    add_map_zones(target->map, &zones);
    /* Without its zones, the target is only a part of the game. */
    if (!GAMES[map->game].lods_need_island || zones.count == 0)
        return;
    add_map_zones(map, &zones);
    FOR_EACH (struct model_mapping *, mapping, mappings->models)
        if (is_defined_in_result(mapping) && model_is_distant(mapping->model))
            *hash_slot_number(map->heap, &distant, mapping->new_id) = mapping;
    FOR_EACH_IN_SECTION (placement, map, S_INST) {
        struct model_mapping *mapping = hash_get_number(&distant, (int64_t)record_number(placement, F_MODEL_ID));
        const size_t reported = map->log->diagnostics.count;
        if (!mapping || lies_on_island(&zones, placement))
            continue;
        report(map, C_LOD_DROPPED, place_of(placement, NO_FIELD),
               "%s lies outside every map zone, where %s would take its textures away, so it is left out",
               mapping->name, GAMES[map->game].name);
        blame_model(map, mapping, reported);
        leave_out(map, placement);
    }
    sweep_left_out(map);
}
