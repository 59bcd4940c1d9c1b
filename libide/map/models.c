#include "map/models.h"
#include "support/numbers.h"

struct model *models_add(const struct map *map, struct models *models, struct ide_record *record)
{
    struct model *model = arena_take(map->heap, sizeof *model);
    const union value *id = record_value(record, F_ID);

    *model = (struct model){record, record_text(record, F_MODEL), id ? (int64_t)id->number : NO_ID, models->all.count};
    LIST_PUSH(map->heap, models->all, model);
    *hash_slot(map->heap, &models->by_name, model->name) = model;
    if (id)
        *hash_slot_number(map->heap, &models->by_id, model->id) = model;
    return model;
}

static void add_models(const struct map *map, struct models *models, bool in_context)
{
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            if (SECTIONS[section].defines_models) {
                FOR_EACH_RECORD (record, file, section)
                    models_add(map, models, record)->in_context = in_context;
            }
}

void models_index(const struct map *map, const struct map *context, struct models *models)
{
    *models = (struct models){0};
    if (context)
        add_models(context, models, true);
    add_models(map, models, false);
}

struct model *model_of(const struct models *models, const struct ide_record *record)
{
    const union value *id = record_value(record, F_MODEL_ID);
    const char *name = id ? NULL : record_text(record, F_MODEL);

    if (id)
        return model_with_id(models, id->number);
    return name ? model_named(models, name) : NULL;
}

record_list rows_of_models(const struct map *map, enum section_id section, const struct hash *ids)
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

bool model_is_scenery(const struct model *model)
{
    return record_has(model->definition, F_OBJECT_FLAGS);
}

bool model_is_distant(const struct model *model)
{
    return model_is_scenery(model) && record_number(model->definition, F_DRAW_DISTANCE) > LOD_DISTANCE;
}

const char *lod_suffix(const char *name)
{
    return name + (strlen(name) < LOD_PREFIX_LENGTH ? strlen(name) : LOD_PREFIX_LENGTH);
}

struct hash solids_by_suffix(struct heap *heap, const struct models *models, bool exact_case)
{
    struct hash solids = {.exact_case = exact_case};

    FOR_EACH (struct model *, model, models->all) {
        if (!model_is_scenery(model) || !model->definition->home || model_is_distant(model) ||
            model_with_id(models, (double)model->id) != model)
            continue;
        void **slot = hash_slot(heap, &solids, lod_suffix(model->name));
        if (!*slot || ((const struct model *)*slot)->id > model->id)
            *slot = model;
    }
    return solids;
}

const char *placed_name(const struct models *models, const struct ide_record *record)
{
    const struct model *model = model_of(models, record);

    return model ? model->name : record_text(record, F_MODEL);
}

bool is_unknown_hash(const char *name)
{
    uint32_t hash = 0;

    return name_starts(name, HASH_PREFIX) && parse_bits(span_of(name + strlen(HASH_PREFIX)), &hash);
}

/* Jenkins's one-at-a-time hash. */
uint32_t model_hash(const char *name)
{
    uint32_t hash = 0;

    if (name_starts(name, HASH_PREFIX) && parse_bits(span_of(name + strlen(HASH_PREFIX)), &hash))
        return hash;
    for (const char *at = name; *at; at++) {
        hash += (unsigned char)(*at == '\\' ? '/' : lower(*at));
        hash += hash << 10;
        hash ^= hash >> 6;
    }
    hash += hash << 3;
    hash ^= hash >> 11;
    return hash + (hash << 15);
}

void name_hashed_models(struct map *map, const struct map *context)
{
    struct hash by_hash = {0};
    struct models models;

    if (!GAMES[map->game].compiles_placements)
        return;
    models_index(map, context, &models);
    FOR_EACH (struct model *, model, models.all)
        *hash_slot_number(map->heap, &by_hash, model_hash(model->name)) = model;
    FOR_EACH (const struct file *, file, map->files) {
        FOR_EACH_RECORD (record, file, S_INST) {
            union value *name = record_value(record, F_MODEL);
            const struct model *model = file->medium == MEDIUM_WPL && is_unknown_hash(name->text)
                                            ? hash_get_number(&by_hash, model_hash(name->text))
                                            : NULL;
            name->text = model ? model->name : name->text;
        }
    }
    hash_release(map->heap, &by_hash);
}

const char *day_night_ending(const char *name)
{
    return name + strlen(name) - (name_ends(name, "_dy") || name_ends(name, "_nt") ? strlen("_dy") : 0);
}

const char *day_night_twin(struct heap *heap, const char *name)
{
    const char *ending = day_night_ending(name);

    return *ending ? arena_format(heap, "%.*s%s", (int)(ending - name), name, same_name(ending, "_dy") ? "_nt" : "_dy")
                   : NULL;
}
