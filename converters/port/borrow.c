#include "port/borrow.h"

#include "port/files.h"
#include "table/id_columns.h"

static const enum section_id MODEL_PARTS[] = {S_IDE_PATH, S_2DFX};

static struct ide_record *copy_into(struct map *map, struct file *file, const struct ide_record *record)
{
    struct ide_record *copy = record_copy(map, record);

    record_append(map, file, copy);
    return copy;
}

/* A TXD's parent may have a parent of its own. */
static void borrow_parents(struct map *map, const struct map *context, struct file *file, text_list *txds)
{
    struct hash links = {0};

    FOR_EACH_IN_SECTION (record, context, S_TXDP)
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

/* The models that the id table drops, or replaces by one of the target's. */
static struct hash settled_by_table(struct heap *heap, const struct id_table *table, const struct target *target,
                                    const struct models *models)
{
    struct hash names = {0};

    FOR_EACH_ITEM (const struct id_row *, row, table->rows) {
        const struct model *model = model_of_row(models, row);
        if (model && (strcmp(row->new_model, DROPPED_NAME) == 0 || row_takes_target_model(row, target)))
            hash_add(heap, &names, model->name);
    }
    return names;
}

static bool *find_wanted(const struct map *map, const struct id_table *table, const struct target *target,
                         const struct models *models)
{
    const struct hash settled = settled_by_table(map->heap, table, target, models);
    bool *is_wanted = heap_zeroed(map->heap, models->all.count, sizeof *is_wanted);

    FOR_EACH_IN_SECTION (placement, map, S_INST) {
        const struct model *model = model_of(models, placement);
        if (model && model->in_context)
            is_wanted[model->position] = true;
    }
    FOR_EACH (const struct model *, model, models->all)
        is_wanted[model_at] =
            is_wanted[model_at] && model_is_scenery(model) && !model->stand_in && !hash_get(&settled, model->name);
    return is_wanted;
}

size_t borrow_models(struct map *map, const struct map *context, const struct id_table *table,
                     const struct target *target, struct models *models)
{
    struct file *file = NULL;
    struct hash ids = {0};
    text_list txds = {0};
    size_t count = 0;

    if (!context)
        return 0;

    const bool *is_wanted = find_wanted(map, table, target, models);
    FOR_EACH (struct model *, model, models->all) {
        if (!is_wanted[model_at])
            continue;
        file = file ? file : add_result_file(map, map->game, KIND_IDE, "props");
        model->definition = copy_into(map, file, model->definition);
        model->in_context = false;
        hash_add_number(map->heap, &ids, model->id);
        LIST_PUSH(map->heap, txds, record_text(model->definition, F_TXD));
        count++;
    }
    if (!file)
        return 0;
    for (size_t i = 0; i < COUNT_OF(MODEL_PARTS); i++) {
        const record_list rows = rows_of_models(context, MODEL_PARTS[i], &ids);
        FOR_EACH (const struct ide_record *, record, rows)
            copy_into(map, file, record);
    }
    borrow_parents(map, context, file, &txds);
    return count;
}
