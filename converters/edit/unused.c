/* After a selection: the definitions, effects, physics and texture parents that no remaining row needs. */
#include "edit/edit.h"

struct usage {
    struct map *map;
    const struct models *models;
    struct hash ids, names, txds;
    struct hash txd_parents; /* from a TXD to the list of its rows */
    struct hash interiors;   /* from a name to the group's head */
    record_list pending;     /* records whose references have yet to be followed */
};

bool is_in_world(const struct ide_record *head)
{
    return SECTIONS[head->section].kind == KIND_IPL || (head->layout && local_is_world(head));
}

void report_unselectable(struct map *map, const struct ide_record *record)
{
    if (record->layout)
        report(map, C_ROW_DROPPED, place_of(record, NO_FIELD),
               "this row's columns are unknown, so it cannot be told whether it belongs to the selection");
    else
        report(map, C_ROW_UNSELECTED, place_of(record, NO_FIELD),
               "this row could not be read, so it is not part of the selection");
}

static void use_txd(struct usage *usage, const char *name)
{
    const record_list *rows =
        name && hash_add(usage->map->heap, &usage->txds, name) ? hash_get(&usage->txd_parents, name) : NULL;

    for (size_t i = 0; rows && i < rows->count; i++)
        LIST_PUSH(usage->map->heap, usage->pending, rows->items[i]);
}

static void use_name(struct usage *usage, const char *name)
{
    struct heap *heap = usage->map->heap;

    if (!hash_add(heap, &usage->names, name))
        return;

    const struct model *model = GAMES[usage->map->game].has_ids ? NULL : model_named(usage->models, name);
    const struct ide_record *interior = hash_get(&usage->interiors, name);
    const size_t end = interior ? group_end(interior->home, S_MLO, interior->index) : 0;
    if (model)
        LIST_PUSH(heap, usage->pending, model->definition);
    for (size_t i = interior ? interior->index + 1 : 0; i < end; i++)
        if (interior->home->records[S_MLO].items[i]->layout->part == PART_ENTITY)
            LIST_PUSH(heap, usage->pending, interior->home->records[S_MLO].items[i]);
}

static void use_id(struct usage *usage, double id)
{
    const struct model *model =
        hash_add_number(usage->map->heap, &usage->ids, (int64_t)id) ? model_with_id(usage->models, id) : NULL;

    if (model)
        LIST_PUSH(usage->map->heap, usage->pending, model->definition);
}

static void follow(struct usage *usage, const struct ide_record *record)
{
    for (size_t i = 0; i < record->count; i++) {
        const enum field_id field = record_field(record, i);
        const union value value = record->values[i];
        if (FIELDS[field].role == ROLE_REFERS_TO_ID)
            use_id(usage, value.number);
        else if (field == F_TXD || field == F_PARENT_TXD)
            use_txd(usage, value.text);
        /* The game goes by a placement's id, so its name counts only if nothing else tells. */
        else if (field == F_MLO_NAME ||
                 (field == F_MODEL && !(record_has(record, F_MODEL_ID) && model_of(usage->models, record))))
            use_name(usage, value.text);
        else if (field == F_TOKENS && record->section == S_MLOP)
            use_name(usage, arena_copy(usage->map->heap, value.text, strcspn(value.text, " ")));
    }
}

static void index_groups(struct usage *usage)
{
    struct map *map = usage->map;

    FOR_EACH_IN_SECTION (row, map, S_TXDP) {
        void **slot = hash_slot(map->heap, &usage->txd_parents, record_text(row, F_TXD));
        record_list *rows = slot_value(map->heap, slot, sizeof(record_list));
        LIST_PUSH(map->heap, *rows, row);
    }
    FOR_EACH_IN_SECTION (head, map, S_MLO)
        if (head->layout->part == PART_HEAD)
            *hash_slot(map->heap, &usage->interiors, record_text(head, F_MLO_NAME)) = head;
}

static bool is_used(const struct usage *usage, const struct ide_record *head)
{
    if (!head->layout) {
        report_unselectable(usage->map, head);
        return false;
    }
    if (record_has(head, F_ID) || record_has(head, F_MODEL_ID))
        return hash_get_number(&usage->ids, (int64_t)record_number(head, record_has(head, F_ID) ? F_ID : F_MODEL_ID));
    if (record_has(head, F_MODEL) || record_has(head, F_MLO_NAME))
        return hash_get(&usage->names, record_text(head, record_has(head, F_MODEL) ? F_MODEL : F_MLO_NAME));
    return record_has(head, F_TXD) && hash_get(&usage->txds, record_text(head, F_TXD));
}

static void remove_from(const struct usage *usage, const struct file *file, enum section_id section)
{
    const record_list *rows = &file->records[section];

    for (size_t head = 0, end = 0; head < rows->count; head = end) {
        const bool stays = is_in_world(rows->items[head]) || is_used(usage, rows->items[head]);
        end = group_end(file, section, head);
        for (size_t i = head; i < end && !stays; i++)
            rows->items[i]->home = NULL;
    }
}

void remove_unused(struct map *map, const struct models *models)
{
    struct usage usage = {map, models};

    index_groups(&usage);
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT && file->kind == KIND_IPL; section++)
            FOR_EACH_RECORD (record, file, section)
                follow(&usage, record);
    while (usage.pending.count > 0)
        follow(&usage, usage.pending.items[--usage.pending.count]);
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT && file->kind != KIND_IPL; section++)
            remove_from(&usage, file, section);
}
