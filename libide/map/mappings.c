#include "map/mappings.h"

#include "map/leave_out.h"

struct model_mapping *mapping_of(const struct mappings *mappings, const struct ide_record *record)
{
    for (size_t i = 0; i < record->count; i++)
        if (record_field(record, i) == F_ID || record_field(record, i) == F_MODEL_ID)
            return hash_get_number(&mappings->by_id, (int64_t)record->values[i].number);
    const char *name = record_text(record, F_MODEL);
    return name ? hash_get(&mappings->by_name, name) : NULL;
}

bool mappings_differ(const struct mappings *mappings)
{
    FOR_EACH (const struct model_mapping *, mapping, mappings->models)
        if (mapping->new_id != mapping->old_id || mapping->new_name != mapping->name)
            return true;
    FOR_EACH (const struct txd_mapping *, txd, mappings->txds)
        if (txd->new_name != txd->name)
            return true;
    return mappings->dropped.count > 0;
}

static void drop_rows(struct map *map, const struct mappings *mappings, enum section_id section)
{
    bool is_dropped = false;

    FOR_EACH_IN_SECTION (record, map, section) {
        if (record->layout->part == PART_HEAD) {
            const struct model_mapping *mapping = mapping_of(mappings, record);
            is_dropped = mapping && mapping->is_dropped;
        }
        if (is_dropped)
            leave_out(map, record);
    }
}

void drop_models(struct map *map, struct mappings *mappings)
{
    const size_t before = mappings->dropped.count;
    size_t kept = 0;

    FOR_EACH (struct model_mapping *, mapping, mappings->models) {
        if (mapping->partner && mapping->partner->is_dropped)
            mapping->partner = NULL;
        if (mapping->is_dropped)
            LIST_PUSH(map->heap, mappings->dropped, mapping);
        else
            mappings->models.items[kept++] = mapping;
    }
    mappings->models.count = kept;
    if (mappings->dropped.count == before)
        return;
    for (enum section_id section = S_OBJS; section < S_OBJECTS; section++)
        drop_rows(map, mappings, section);
    sweep_left_out(map);
}

const char *mapping_title(struct heap *heap, const struct model_mapping *mapping)
{
    return mapping->name ? mapping->name : arena_format(heap, "id %ld", (long)mapping->old_id);
}

bool loss_is_missed(enum code_id code)
{
    return code == C_MODEL_DROPPED || code == C_STOCK_MISSING || code == C_ROW_DROPPED || code == C_COLLISION_LOST ||
           code == C_PHYSICS_CONFLICT || code == C_PATHS_UNLOADED;
}

static void blame(struct model_mapping *mapping, const struct ide_diagnostic *diagnostic, const char *text)
{
    /* An effect is only a model's looks. */
    const bool is_missed =
        loss_is_missed(diagnostic->code) && !(diagnostic->record && diagnostic->record->section == S_2DFX);

    if (diagnostic->severity != SEVERITY_LOSS)
        return;
    if (mapping->losses++ == 0 || (is_missed && !mapping->is_missed))
        mapping->worst_loss = text;
    mapping->is_missed |= is_missed;
}

void blame_model(const struct map *map, struct model_mapping *mapping, size_t first)
{
    for (size_t i = first; mapping && i < map->log->diagnostics.count; i++)
        blame(mapping, map->log->diagnostics.items[i], map->log->diagnostics.items[i]->message);
}

void report_model(struct map *map, struct model_mapping *mapping, enum code_id code, const char *format, ...)
{
    const size_t first = map->log->diagnostics.count;
    va_list arguments;

    va_start(arguments, format);
    const char *text = arena_vformat(map->heap, format, arguments);
    va_end(arguments);
    report(map, code, place_of(mapping->is_own ? mapping->model->definition : mapping->first_use, NO_FIELD),
           "%s (%u placement%s): %s", mapping_title(map->heap, mapping), mapping->placements,
           mapping->placements == 1 ? "" : "s", text);
    if (first < map->log->diagnostics.count)
        blame(mapping, map->log->diagnostics.items[first], text);
}
