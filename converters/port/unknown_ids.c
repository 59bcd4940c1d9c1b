#include "port/unknown_ids.h"

/* Map editors write one word, such as "dummy", for every model whose name they do not know. */
static struct hash find_placeholders(struct heap *heap, const record_list *rows)
{
    struct hash first_rows = {0};
    struct hash placeholders = {0};

    hash_add(heap, &placeholders, "dummy");
    FOR_EACH (const struct ide_record *, row, *rows) {
        const char *name = record_text(row, F_MODEL);
        const double id = record_number(row, F_MODEL_ID);
        void **first = hash_slot(heap, &first_rows, name);
        *first = *first ? *first : (void *)row;
        if (record_number(*first, F_MODEL_ID) != id || name_starts(name, "model_"))
            hash_add(heap, &placeholders, name);
    }
    hash_release(heap, &first_rows);
    return placeholders;
}

static void set_id(struct map *map, struct ide_record *row, double id)
{
    record_value(row, F_MODEL_ID)->number = id;
    map->edited = true;
}

/* Each name after an id's first gets a negative id of its own, which the port then replaces. */
static void part_namesakes(struct map *map, const record_list *rows, const struct hash *placeholders)
{
    struct hash first_names = {0};
    struct hash first_rows = {0};
    double next = INT32_MIN;

    FOR_EACH (struct ide_record *, row, *rows) {
        const char *name = record_text(row, F_MODEL);
        if (hash_get(placeholders, name))
            continue;
        void **first_name = hash_slot_number(map->heap, &first_names, (int64_t)record_number(row, F_MODEL_ID));
        *first_name = *first_name ? *first_name : (void *)name;
        if (same_name(*first_name, name))
            continue;
        void **first = hash_slot(map->heap, &first_rows, name);
        set_id(map, row, *first ? record_number(*first, F_MODEL_ID) : next++);
        *first = row;
    }
}

struct hash follow_names(struct map *map, const struct models *models)
{
    record_list unknown = {0};

    FOR_EACH_IN_SECTION (row, map, S_INST) {
        const char *name = record_has(row, F_MODEL_ID) ? record_text(row, F_MODEL) : NULL;
        if (!name || model_of(models, row))
            continue;
        const struct model *model = model_named(models, name);
        if (!model || !model_is_scenery(model)) {
            LIST_PUSH(map->heap, unknown, row);
            continue;
        }
        report(map, C_VALUE_GUESSED, place_of(row, F_MODEL_ID),
               "nothing defines id %.0f, so the row is taken to place the %s that it names",
               record_number(row, F_MODEL_ID), model->name);
        set_id(map, row, (double)model->id);
    }

    const struct hash placeholders = find_placeholders(map->heap, &unknown);
    part_namesakes(map, &unknown, &placeholders);
    heap_release(map->heap, (void *)unknown.items);
    return placeholders;
}
