#include "port/stand_ins.h"

#include "dialects/behaviours.h"
#include "map/leave_out.h"
#include "support/patterns.h"

static void reuse_matching(struct map *map, const char *pattern, const struct target *target,
                           const struct models *models)
{
    size_t count = 0;

    FOR_EACH (struct model *, model, models->all) {
        const struct model *twin = model_named(&target->models, model->name);
        if (!twin || model_is_scenery(twin) != model_is_scenery(model) || !pattern_matches(model->name, pattern))
            continue;
        model->stand_in = twin;
        count++;
    }
    if (count == 0)
        report(map, C_NOT_UPDATED, NOWHERE, "--reuse %s matches no model that both the map and the target have",
               pattern);
}

static const struct model *working_light(const struct target *target, const char *name)
{
    const struct model *light = model_named(&target->models, name);

    return light && model_is_scenery(light) && has_behaviour(target->map->game, light->name, TRAFFIC_LIGHT) ? light
                                                                                                            : NULL;
}

/* The games draw a light's colours from its own effects, so only their own models work. */
static void take_working_lights(struct route route, const struct id_table *table, const struct target *target,
                                const struct models *models)
{
    struct hash chosen = {0};

    FOR_EACH_ITEM (const struct id_row *, row, table->rows)
        if (*row->new_model && !row_takes_target_model(row, target))
            hash_add_number(target->map->heap, &chosen, (intptr_t)model_of_row(models, row));
    FOR_EACH (struct model *, model, models->all) {
        if (model->stand_in || !has_behaviour(route.from, model->name, TRAFFIC_LIGHT) ||
            hash_get_number(&chosen, (intptr_t)model))
            continue;
        model->stand_in = working_light(target, model->name);
        model->stand_in = model->stand_in ? model->stand_in : working_light(target, PLAIN_TRAFFIC_LIGHT);
        model->is_guessed = model->stand_in != NULL;
    }
}

static void take_installed(const struct target *target, const struct models *models)
{
    FOR_EACH (struct model *, model, models->all) {
        const struct model *twin = model->id == NO_ID ? model_named(&target->models, model->name)
                                                      : model_with_id(&target->models, (double)model->id);
        if (model->in_context && twin && same_name(twin->name, model->name))
            model->stand_in = twin;
    }
}

static void remove_replaced(struct map *map, struct route route, const struct models *models)
{
    /* Their paths stay for a port that lays them in the world. */
    const bool keeps_paths = GAMES[route.from].skips_world_paths && changes_game(route);
    struct file *elsewhere = file_new(map, "", KIND_IDE);
    struct hash ids = {0};

    FOR_EACH (struct model *, model, models->all) {
        if (!model->stand_in || model->in_context)
            continue;
        record_append(map, elsewhere, model->definition);
        model->in_context = true;
        hash_add_number(map->heap, &ids, model->id);
    }
    if (ids.count == 0)
        return;

    const record_list parts[] = {rows_of_models(map, S_2DFX, &ids),
                                 keeps_paths ? (record_list){0} : rows_of_models(map, S_IDE_PATH, &ids)};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        FOR_EACH (struct ide_record *, record, parts[i])
            record->home = NULL;
    sweep_left_out(map);
}

void choose_stand_ins(struct map *map, struct route route, const text_list *reused, const struct id_table *table,
                      const struct target *target, struct models *models)
{
    if (reused->count > 0 && !target->map)
        report(map, C_USAGE, NOWHERE, "--reuse takes models from the target; name it with --target");
    if (!target->map)
        return;
    FOR_EACH (const char *, pattern, *reused)
        reuse_matching(map, pattern, target, models);
    if (!changes_game(route))
        take_installed(target, models);
    if (route.renames)
        take_working_lights(route, table, target, models);
    remove_replaced(map, route, models);
}
