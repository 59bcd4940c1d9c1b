/* Definitions that join the map from its context, and those that give way to the target's. */
#include "port/port.h"

#include "support/patterns.h"

static bool target_can_place(const struct port *port, const char *name)
{
    const struct model *twin = model_named(&port->target_models, name);

    return twin && model_is_scenery(twin);
}

/* The rows of a section that belong to models in `ids`, each group with its nodes. */
static record_list rows_of_models(const struct map *map, enum section_id section, const struct hash *ids)
{
    record_list rows = {0};
    bool belongs = false;

    FOR_EACH_IN_SECTION (record, map, section) {
        if (record->layout->part == PART_HEAD)
            belongs =
                record_has(record, F_MODEL_ID) && hash_get_number(ids, (int64_t)record_number(record, F_MODEL_ID));
        if (belongs)
            LIST_PUSH(map->heap, rows, record);
    }
    return rows;
}

static const enum section_id MODEL_PARTS[] = {S_IDE_PATH, S_2DFX};

void reuse_models(struct port *port)
{
    struct map *map = port->map;
    struct file *elsewhere = file_new(map, "", KIND_IDE);
    struct hash ids = {0};

    if (port->options->reuse.count > 0 && !port->target)
        report(map, C_USAGE, NOWHERE, "--reuse takes models from the target; name it with --target");
    FOR_EACH (const char *, pattern, port->options->reuse) {
        size_t count = 0;
        FOR_EACH (struct model *, model, port->models.all) {
            const struct model *twin = model_named(&port->target_models, model->name);
            if (!twin || model_is_scenery(twin) != model_is_scenery(model) || !pattern_matches(model->name, pattern))
                continue;
            count++;
            if (model->in_context)
                continue;
            record_append(map, elsewhere, model->definition);
            model->in_context = true;
            hash_add_number(map->heap, &ids, model->id);
        }
        if (count == 0 && port->target)
            report(map, C_NOT_UPDATED, NOWHERE, "--reuse %s matches no model that both the map and the target have",
                   pattern);
    }
    /* Its paths stay for a port that lays them in the world. */
    for (size_t i = GAMES[port->from].skips_world_paths && port->changes_game;
         i < COUNT_OF(MODEL_PARTS) && ids.count > 0; i++) {
        const record_list rows = rows_of_models(map, MODEL_PARTS[i], &ids);
        FOR_EACH (struct ide_record *, record, rows)
            record->home = NULL;
    }
    if (ids.count > 0)
        sweep_left_out(port);
}

/* The models that the id table drops, or replaces by one of the target's. */
static struct hash settled_by_table(const struct port *port)
{
    struct hash names = {0};

    FOR_EACH_ITEM (const struct id_row *, row, port->id_rows) {
        const struct model *model = row->old_id != NO_ID ? model_with_id(&port->models, (double)row->old_id)
                                                         : model_named(&port->models, row->model);
        const bool takes_id =
            !*row->new_model && row->new_id != NO_ID && model_with_id(&port->target_models, (double)row->new_id);
        if (model && (takes_id || strcmp(row->new_model, DROPPED_NAME) == 0 || target_can_place(port, row->new_model)))
            hash_add(port->map->heap, &names, model->name);
    }
    return names;
}

static struct ide_record *copy_into(struct map *map, struct file *file, const struct ide_record *record)
{
    struct ide_record *copy = record_copy(map, record);

    record_append(map, file, copy);
    return copy;
}

/* A dictionary's parent may have a parent of its own. */
static void borrow_parents(struct port *port, struct file *file, text_list *txds)
{
    struct map *map = port->map;
    struct hash links = {0};

    FOR_EACH_IN_SECTION (record, port->context, S_TXDP)
        *hash_slot(map->heap, &links, record_text(record, F_TXD)) = record;
    FOR_EACH_IN_SECTION (record, map, S_TXDP)
        *hash_slot(map->heap, &links, record_text(record, F_TXD)) = NULL;
    FOR_EACH (const char *, txd, *txds) {
        const struct ide_record *link = hash_get(&links, txd);
        if (!link)
            continue;
        copy_into(map, file, link);
        *hash_slot(map->heap, &links, txd) = NULL;
        LIST_PUSH(map->heap, *txds, record_text(link, F_PARENT_TXD));
    }
}

static bool *find_wanted(const struct port *port)
{
    const struct hash settled = settled_by_table(port);
    bool *is_wanted = heap_zeroed(port->map->heap, port->models.all.count, sizeof *is_wanted);

    FOR_EACH_IN_SECTION (placement, port->map, S_INST) {
        const struct model *model = model_of(&port->models, placement);
        if (model && model->in_context)
            is_wanted[model->position] = true;
    }
    FOR_EACH (const struct model *, model, port->models.all)
        is_wanted[model_at] = is_wanted[model_at] && model_is_scenery(model) && !target_can_place(port, model->name) &&
                              !hash_get(&settled, model->name);
    return is_wanted;
}

void borrow_models(struct port *port)
{
    struct map *map = port->map;
    struct file *file = NULL;
    struct hash ids = {0};
    text_list txds = {0};

    if (!port->target || !port->context)
        return;

    const bool *is_wanted = find_wanted(port);
    FOR_EACH (struct model *, model, port->models.all) {
        if (!is_wanted[model_at])
            continue;
        file = file ? file : add_result_file(port, KIND_IDE, "props");
        model->definition = copy_into(map, file, model->definition);
        model->in_context = false;
        hash_add_number(map->heap, &ids, model->id);
        LIST_PUSH(map->heap, txds, record_text(model->definition, F_TXD));
        port->borrowed++;
    }
    if (!file)
        return;
    for (size_t i = 0; i < COUNT_OF(MODEL_PARTS); i++) {
        const record_list rows = rows_of_models(port->context, MODEL_PARTS[i], &ids);
        FOR_EACH (const struct ide_record *, record, rows)
            copy_into(map, file, record);
    }
    borrow_parents(port, file, &txds);
}
