#include "port/collect.h"

#include "map/leave_out.h"

enum { USUAL_IDS = 1 << 15 };

struct collector {
    struct map *map;
    const struct models *models;
    struct mappings *mappings;
};

static struct model_mapping *add_mapping(const struct collector *collector, const struct model *model, int64_t id,
                                         const char *name)
{
    struct heap *heap = collector->map->heap;
    struct model_mapping *mapping = arena_take(heap, sizeof *mapping);

    *mapping = (struct model_mapping){model, NULL, id, id, name, name, model && !model->in_context};
    mapping->old_flags = model ? bits_of(record_number(model->definition, F_OBJECT_FLAGS)) : 0;
    LIST_PUSH(heap, collector->mappings->models, mapping);
    if (id != NO_ID)
        *hash_slot_number(heap, &collector->mappings->by_id, id) = mapping;
    if (name && (mapping->is_own || !hash_get(&collector->mappings->by_name, name)))
        *hash_slot(heap, &collector->mappings->by_name, name) = mapping;
    return mapping;
}

static struct model_mapping *note_use(const struct collector *collector, const struct ide_record *record, int64_t id,
                                      const char *name)
{
    struct model_mapping *mapping =
        id == NO_ID ? hash_get(&collector->mappings->by_name, name) : hash_get_number(&collector->mappings->by_id, id);

    if (!mapping) {
        const struct model *model =
            id == NO_ID ? model_named(collector->models, name) : model_with_id(collector->models, (double)id);
        mapping = add_mapping(collector, model, id, model ? model->name : name);
    }
    if (!mapping->name)
        mapping->name = mapping->new_name = name;
    if (!mapping->first_use || (record->section == S_INST && mapping->first_use->section != S_INST))
        mapping->first_use = record;
    return mapping;
}

static void note_references(const struct collector *collector, const struct ide_record *record)
{
    for (size_t i = 0; i < record->count; i++) {
        const enum field_id field = record_field(record, i);
        if (is_reference(field, record->values[i]))
            note_use(collector, record, (int64_t)record->values[i].number,
                     field == F_MODEL_ID ? record_text(record, F_MODEL) : NULL);
    }
}

/* Most placements repeat an id. They are counted in a small table, which spares them a look-up. */
static void note_placements(const struct collector *collector)
{
    uint32_t *counts = heap_zeroed(collector->map->heap, USUAL_IDS, sizeof *counts);

    FOR_EACH_IN_SECTION (record, collector->map, S_INST) {
        const union value *column = record_value(record, F_MODEL_ID);
        const int64_t id = column ? (int64_t)column->number : NO_ID;
        const bool is_usual = id >= 0 && id < USUAL_IDS;
        struct model_mapping *mapping =
            is_usual && counts[id] > 0 ? NULL : note_use(collector, record, id, record_text(record, F_MODEL));
        if (mapping && !(is_usual && mapping->name))
            mapping->placements++;
        else
            counts[id]++;
    }
    for (int64_t id = 0; id < USUAL_IDS; id++)
        if (counts[id] > 0)
            ((struct model_mapping *)hash_get_number(&collector->mappings->by_id, id))->placements += counts[id];
    heap_release(collector->map->heap, counts);
}

static struct txd_mapping *note_txd(struct heap *heap, struct mappings *mappings, const struct ide_record *record,
                                    enum field_id field)
{
    const char *name = record_text(record, field);
    void **slot = hash_slot(heap, &mappings->txds_by_name, name ? name : "null");

    if (!*slot) {
        struct txd_mapping *txd = *slot = arena_zeroed(heap, sizeof *txd);
        *txd = (struct txd_mapping){name ? name : "null", .first_use = record};
        txd->new_name = txd->name;
        LIST_PUSH(heap, mappings->txds, txd);
    }
    return *slot;
}

static void collect_txds(const struct map *map, struct mappings *mappings)
{
    FOR_EACH (struct model_mapping *, mapping, mappings->models)
        if (mapping->is_own)
            mapping->txd = note_txd(map->heap, mappings, mapping->model->definition, F_TXD);
    FOR_EACH_IN_SECTION (record, map, S_TXDP) {
        note_txd(map->heap, mappings, record, F_TXD);
        note_txd(map->heap, mappings, record, F_PARENT_TXD);
    }
}

static void leave_out_replaced(struct map *map, const struct model *model, const struct model *winner)
{
    report(map, C_VALUE_UNUSED, place_of(model->definition, NO_FIELD),
           "the definition at %s replaces this one, which is left out",
           place_text(map, place_of(winner->definition, NO_FIELD)));
    leave_out(map, model->definition);
}

struct mappings collect_mappings(struct map *map, struct route route, const struct models *models)
{
    struct mappings mappings = {0};
    const struct collector collector = {map, models, &mappings};

    FOR_EACH (const struct model *, model, models->all) {
        const struct model *winner =
            model->id == NO_ID ? model_named(models, model->name) : model_with_id(models, (double)model->id);
        if (model->in_context)
            continue;
        if (model == winner)
            add_mapping(&collector, model, model->id, model->name);
        else if (route.is_whole_mod)
            leave_out_replaced(map, model, winner);
        else if (changes_game(route) && GAMES[route.to].has_ids)
            report(map, C_DUPLICATE_ID, place_of(winner->definition, F_ID),
                   "this row replaces the definition at %s, which has the same id",
                   place_text(map, place_of(model->definition, NO_FIELD)));
    }
    if (route.is_whole_mod)
        sweep_left_out(map);
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        const unsigned crosses = SECTIONS[section].crosses;
        if (section == S_INST || (changes_game(route) && !(game_in(route.from, crosses) && game_in(route.to, crosses))))
            continue;
        FOR_EACH_IN_SECTION (record, map, section)
            if (record->layout->part == PART_HEAD)
                note_references(&collector, record);
    }
    note_placements(&collector);
    collect_txds(map, &mappings);
    return mappings;
}
