/* The pass that gives a row its new ids and names. */
#include "port/row_passes.h"

#include "port/collect.h"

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
    return is_renamed || ((mapping->model || !GAMES[porting->route.to].has_ids) &&
                          !same_name(porting->row.values[F_MODEL].text, mapping->name));
}

static void apply_own_mapping(struct row_port *porting)
{
    const struct model_mapping *mapping = porting->mapping;
    const bool defines = SECTIONS[porting->record->section].defines_models;
    const enum field_id id_field = defines ? F_ID : F_MODEL_ID;
    struct row *row = &porting->row;

    if (!GAMES[porting->route.to].has_ids)
        row_take(row, id_field);
    else if (row->has[id_field] || defines || porting->section == S_INST)
        row_set_number(row, id_field, (double)mapping->new_id);
    if (row->has[F_MODEL] && takes_name(porting, defines))
        row_set_text(row, F_MODEL, mapping->new_name);
}

void apply_mappings(struct row_port *porting)
{
    struct row *row = &porting->row;

    if (porting->mapping)
        apply_own_mapping(porting);
    for (enum field_id field = F_TXD; field <= F_PARENT_TXD; field++) {
        const struct txd_mapping *txd =
            row->has[field] ? hash_get(&porting->mappings->txds_by_name, row->values[field].text) : NULL;
        if (txd && txd->new_name != txd->name)
            row_set_text(row, field, txd->new_name);
    }
    for (size_t i = 0; porting->section != S_INST && i < row->count; i++) {
        const enum field_id field = row->fields[i];
        if (field == F_MODEL_ID || !row->has[field] || !is_reference(field, row->values[field]))
            continue;
        const struct model_mapping *other =
            hash_get_number(&porting->mappings->by_id, (int64_t)row->values[field].number);
        if (other && other->new_id != NO_ID && (other->is_own || other->is_mapped))
            row->values[field].number = (double)other->new_id;
    }
}
