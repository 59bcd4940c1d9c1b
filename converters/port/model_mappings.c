/* Which model each row defines or uses, and what it is called in the target. */
#include "port/port.h"

enum { USUAL_IDS = 1 << 15 };

static struct model_mapping *add_mapping(struct port *port, const struct model *model, int64_t id, const char *name)
{
    struct heap *heap = port->map->heap;
    struct model_mapping *mapping = arena_take(heap, sizeof *mapping);

    *mapping = (struct model_mapping){model, NULL, id, id, name, name, model && !model->in_context};
    LIST_PUSH(heap, port->mappings, mapping);
    if (id != NO_ID)
        *hash_slot_number(heap, &port->by_id, id) = mapping;
    if (name && (mapping->is_own || !hash_get(&port->by_name, name)))
        *hash_slot(heap, &port->by_name, name) = mapping;
    return mapping;
}

/* A negative id stands for no model, and so does the wheel id 0 of a vehicle without wheels. */
static bool is_reference(enum field_id field, union value value)
{
    return FIELDS[field].role == ROLE_REFERS_TO_ID && value.number >= (field == F_WHEEL_ID ? 1 : 0);
}

static struct model_mapping *note_use(struct port *port, const struct ide_record *record, int64_t id, const char *name)
{
    struct model_mapping *mapping = id == NO_ID ? hash_get(&port->by_name, name) : hash_get_number(&port->by_id, id);

    if (!mapping) {
        const struct model *model =
            id == NO_ID ? model_named(&port->models, name) : model_with_id(&port->models, (double)id);
        mapping = add_mapping(port, model, id, model ? model->name : name);
    }
    if (!mapping->name)
        mapping->name = mapping->new_name = name;
    if (!mapping->first_use || (record->section == S_INST && mapping->first_use->section != S_INST))
        mapping->first_use = record;
    return mapping;
}

static void note_references(struct port *port, const struct ide_record *record)
{
    for (size_t i = 0; i < record->count; i++) {
        const enum field_id field = record_field(record, i);
        if (is_reference(field, record->values[i]))
            note_use(port, record, (int64_t)record->values[i].number,
                     field == F_MODEL_ID ? record_text(record, F_MODEL) : NULL);
    }
}

/* Most placements repeat an id. They are counted in a small table, which spares them a look-up. */
static void note_placements(struct port *port)
{
    uint32_t *counts = heap_zeroed(port->map->heap, USUAL_IDS, sizeof *counts);

    FOR_EACH_IN_SECTION (record, port->map, S_INST) {
        const union value *column = record_value(record, F_MODEL_ID);
        const int64_t id = column ? (int64_t)column->number : NO_ID;
        const bool is_usual = id >= 0 && id < USUAL_IDS;
        struct model_mapping *mapping =
            is_usual && counts[id] > 0 ? NULL : note_use(port, record, id, record_text(record, F_MODEL));
        if (mapping && !(is_usual && mapping->name))
            mapping->placements++;
        else
            counts[id]++;
        if (record_lod_index(record) != -1 || record->lod)
            LIST_PUSH(port->map->heap, port->linked, record);
    }
    for (int64_t id = 0; id < USUAL_IDS; id++)
        if (counts[id] > 0)
            ((struct model_mapping *)hash_get_number(&port->by_id, id))->placements += counts[id];
    heap_release(port->map->heap, counts);
}

static void leave_out_replaced(struct port *port, const struct model *model, const struct model *winner)
{
    report(port->map, C_VALUE_UNUSED, place_of(model->definition, NO_FIELD),
           "the definition at %s replaces this one, which is left out",
           place_text(port->map, place_of(winner->definition, NO_FIELD)));
    leave_out(port, model->definition);
}

void mappings_collect(struct port *port)
{
    FOR_EACH (const struct model *, model, port->models.all) {
        const struct model *winner = model->id == NO_ID ? model_named(&port->models, model->name)
                                                        : model_with_id(&port->models, (double)model->id);
        if (model->in_context)
            continue;
        if (model == winner)
            add_mapping(port, model, model->id, model->name);
        else if (port->is_whole_mod)
            leave_out_replaced(port, model, winner);
        else if (port->changes_game && GAMES[port->to].has_ids)
            report(port->map, C_DUPLICATE_ID, place_of(winner->definition, F_ID),
                   "this row replaces the definition at %s, which has the same id",
                   place_text(port->map, place_of(model->definition, NO_FIELD)));
    }
    if (port->is_whole_mod)
        sweep_left_out(port);
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        const unsigned crosses = SECTIONS[section].crosses;
        if (section == S_INST || (port->changes_game && !(game_in(port->from, crosses) && game_in(port->to, crosses))))
            continue;
        FOR_EACH_IN_SECTION (record, port->map, section)
            if (record->layout->part == PART_HEAD)
                note_references(port, record);
    }
    note_placements(port);
}

struct model_mapping *mapping_of(const struct port *port, const struct ide_record *record)
{
    for (size_t i = 0; i < record->count; i++)
        if (record_field(record, i) == F_ID || record_field(record, i) == F_MODEL_ID)
            return hash_get_number(&port->by_id, (int64_t)record->values[i].number);
    const char *name = record_text(record, F_MODEL);
    return name ? hash_get(&port->by_name, name) : NULL;
}

static bool takes_name(const struct row_port *porting, bool defines)
{
    const struct model_mapping *mapping = porting->mapping;
    const bool is_renamed = mapping->new_name != mapping->name;

    if (!mapping->name)
        return false;
    /* An earlier definition of the same id is another model. */
    if (defines)
        return is_renamed && same_name(porting->row.values[F_MODEL].text, mapping->name);
    /* The older games ignore a placement's name, so editors leave anything there. */
    return is_renamed || ((mapping->model || !GAMES[porting->port->to].has_ids) &&
                          !same_name(porting->row.values[F_MODEL].text, mapping->name));
}

static void apply_own_mapping(struct row_port *porting)
{
    const struct port *port = porting->port;
    const struct model_mapping *mapping = porting->mapping;
    const bool defines = SECTIONS[porting->record->section].defines_models;
    const enum field_id id_field = defines ? F_ID : F_MODEL_ID;
    struct row *row = &porting->row;

    if (!GAMES[port->to].has_ids)
        row_take(row, id_field);
    else if (row->has[id_field] || defines || porting->section == S_INST)
        row_set_number(row, id_field, (double)mapping->new_id);
    if (row->has[F_MODEL] && takes_name(porting, defines))
        row_set_text(row, F_MODEL, mapping->new_name);
}

void mappings_apply(struct row_port *porting)
{
    struct row *row = &porting->row;

    if (porting->mapping)
        apply_own_mapping(porting);
    for (enum field_id field = F_TXD; field <= F_PARENT_TXD; field++) {
        const struct txd_mapping *txd =
            row->has[field] ? hash_get(&porting->port->txds_by_name, row->values[field].text) : NULL;
        if (txd && txd->new_name != txd->name)
            row_set_text(row, field, txd->new_name);
    }
    for (size_t i = 0; porting->section != S_INST && i < row->count; i++) {
        const enum field_id field = row->fields[i];
        if (field == F_MODEL_ID || !row->has[field] || !is_reference(field, row->values[field]))
            continue;
        const struct model_mapping *other = hash_get_number(&porting->port->by_id, (int64_t)row->values[field].number);
        if (other && other->new_id != NO_ID && (other->is_own || other->is_mapped))
            row->values[field].number = (double)other->new_id;
    }
}

const char *mapping_title(struct heap *heap, const struct model_mapping *mapping)
{
    return mapping->name ? mapping->name : arena_format(heap, "id %ld", (long)mapping->old_id);
}

void blame_model(const struct port *port, struct model_mapping *mapping, size_t first)
{
    for (size_t i = first; mapping && i < port->map->log->diagnostics.count; i++) {
        const struct ide_diagnostic *diagnostic = port->map->log->diagnostics.items[i];
        if (diagnostic->severity == SEVERITY_LOSS && mapping->losses++ == 0)
            mapping->first_loss = diagnostic->message;
    }
}

void report_model(const struct port *port, struct model_mapping *mapping, enum code_id code, const char *format, ...)
{
    struct map *map = port->map;
    const size_t first = map->log->diagnostics.count;
    va_list arguments;

    va_start(arguments, format);
    const char *text = arena_vformat(map->heap, format, arguments);
    va_end(arguments);
    report(map, code, place_of(mapping->is_own ? mapping->model->definition : mapping->first_use, NO_FIELD),
           "%s (%u placement%s): %s", mapping_title(map->heap, mapping), mapping->placements,
           mapping->placements == 1 ? "" : "s", text);
    blame_model(port, mapping, first);
    if (mapping->losses == 1 && CODES[code].severity == SEVERITY_LOSS)
        mapping->first_loss = text;
}
