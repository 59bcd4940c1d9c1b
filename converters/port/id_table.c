#include "port/id_table.h"

#include "support/numbers.h"
#include "table/id_columns.h"
#include "table/sheet.h"

struct table_reader {
    struct map *map;
    struct sheet sheet;
    int columns[ID_COLUMN_COUNT];
    const struct sheet_row *row;
};

/* What the rows so far have claimed. */
struct claims {
    struct hash ids, names, models;
};

static bool is_id_column(const char *name)
{
    for (enum id_column column = OLD_ID; column < ID_COLUMN_COUNT; column++)
        if (strcmp(name, ID_COLUMN_NAMES[column]) == 0)
            return true;
    return false;
}

static const char *cell(const struct table_reader *reader, enum id_column column)
{
    const char *text = sheet_cell(&reader->sheet, reader->row, reader->columns[column]);

    return text + (*text == '\'');
}

static void refuse(const struct table_reader *reader, enum id_column column, const char *why)
{
    report(reader->map, C_BAD_VALUE, sheet_place(&reader->sheet, reader->row, reader->columns[column]),
           "%s is '%s': %s", ID_COLUMN_NAMES[column], cell(reader, column), why);
}

static int64_t id_in(const struct table_reader *reader, enum id_column column)
{
    double id = 0;

    if (!*cell(reader, column))
        return NO_ID;
    if (parse_real(span_of(cell(reader, column)), &id) && fits_32_bits(id) && id <= INT32_MAX &&
        (id >= 0 || column == OLD_ID))
        return (int64_t)id;
    refuse(reader, column, "it must be a whole number that is not negative");
    return NO_ID;
}

/* `column` follows the one with the old name. A name must also suit object.dat, whose rules are the strictest. */
static const char *new_name_in(const struct table_reader *reader, enum id_column column)
{
    const char *name = cell(reader, column);
    const char *complaint =
        *name && strcmp(name, cell(reader, column - 1)) != 0
            ? value_complaint(S_OBJECTS, SECTIONS[S_OBJECTS].layouts->items, 0, (union value){.text = name})
            : NULL;

    if (complaint)
        refuse(reader, column, complaint);
    return name;
}

struct id_table id_table_read(struct map *map, const struct io *io, const char *path)
{
    struct table_reader reader = {map};
    struct id_table table = {0};
    double first = 0;

    if (!path || name_in(path, "keep auto") || parse_real(span_of(path), &first))
        return table;

    const struct span bytes = source_read(map, io_source_of(map, io, path), path);
    if (!bytes.start || !sheet_read(map, path, bytes, is_id_column, &reader.sheet))
        return table;
    for (enum id_column column = OLD_ID; column < ID_COLUMN_COUNT; column++)
        reader.columns[column] = sheet_column(&reader.sheet, ID_COLUMN_NAMES[column]);
    FOR_EACH (const char *, name, reader.sheet.columns)
        if (*name && *name != '_' && !is_id_column(name))
            report(map, C_UNKNOWN_FIELD, sheet_place(&reader.sheet, &reader.sheet.header, (int)name_at),
                   "an id table has old_id, new_id, model, new_model, txd and new_txd, but no %s", name);
    for (size_t i = 0; i < reader.sheet.rows.count; i++) {
        reader.row = &reader.sheet.rows.items[i];
        struct id_row row = {id_in(&reader, OLD_ID), .model = cell(&reader, MODEL), .txd = cell(&reader, TXD)};
        row.new_id = id_in(&reader, NEW_ID);
        row.new_model = new_name_in(&reader, NEW_MODEL);
        row.new_txd = new_name_in(&reader, NEW_TXD);
        row.place = sheet_place(&reader.sheet, reader.row, -1);
        LIST_PUSH(map->heap, table.rows, row);
    }
    table.path = path;
    return table;
}

const struct model *model_of_row(const struct models *models, const struct id_row *row)
{
    return row->old_id != NO_ID ? model_with_id(models, (double)row->old_id) : model_named(models, row->model);
}

bool row_takes_target_model(const struct id_row *row, const struct target *target)
{
    const struct model *twin = model_named(&target->models, row->new_model);

    if (!*row->new_model)
        return row->new_id != NO_ID && model_with_id(&target->models, (double)row->new_id);
    return twin && model_is_scenery(twin) &&
           (row->new_id == NO_ID || row->new_id == twin->id || !same_name(row->model, row->new_model));
}

static struct model_mapping *find_mapping(struct map *map, const struct mappings *mappings, const struct id_row *row)
{
    struct model_mapping *mapping = row->old_id != NO_ID && GAMES[map->game].has_ids
                                        ? hash_get_number(&mappings->by_id, row->old_id)
                                        : hash_get(&mappings->by_name, row->model);

    if (mapping && (!*row->model || !mapping->name || same_name(row->model, mapping->name)))
        return mapping;
    report(map, C_NOT_UPDATED, row->place, "the map has no model with this id and name, so the row is ignored");
    return NULL;
}

static void apply_to_model(struct map *map, const struct target *target, const struct id_row *row,
                           struct model_mapping *mapping, struct claims *claims)
{
    const bool is_renamed = *row->new_model && mapping->name && strcmp(row->new_model, mapping->name) != 0;

    if (!hash_add_number(map->heap, &claims->models, (intptr_t)mapping))
        report(map, C_BAD_VALUE, row->place, "an earlier row has the same model");
    if (strcmp(row->new_model, DROPPED_NAME) == 0) {
        mapping->is_dropped = true;
        return;
    }
    if (is_renamed && mapping->is_own && !hash_add(map->heap, &claims->names, row->new_model))
        report(map, C_BAD_VALUE, row->place, "new_model is '%s': an earlier row gives another model that name",
               row->new_model);
    if (is_renamed)
        mapping->new_name = row->new_model;
    /* A stock model that is given another name takes that model's id in the target. */
    if (row->new_id == NO_ID ||
        (!mapping->is_own && target->map && (is_renamed || !model_with_id(&target->models, (double)row->new_id))))
        return;
    if (mapping->is_own && !hash_add_number(map->heap, &claims->ids, row->new_id))
        report(map, C_BAD_VALUE, row->place, "new_id is '%d': an earlier row gives another model that id",
               (int)row->new_id);
    mapping->new_id = row->new_id;
    mapping->has_id = true;
    mapping->is_mapped = true;
}

/* A TXD stands in the row of each of its models, and one changed cell renames it for all. */
static void apply_to_txd(struct map *map, const struct id_row *row, struct txd_mapping *txd)
{
    if (!txd)
        report(map, C_NOT_UPDATED, row->place, "the map has no txd of this name, so new_txd is ignored");
    else if (txd->new_name != txd->name && !same_name(txd->new_name, row->new_txd))
        report(map, C_BAD_VALUE, row->place, "new_txd is '%s', but an earlier row calls %s %s", row->new_txd, txd->name,
               txd->new_name);
    else
        txd->new_name = row->new_txd;
}

void id_table_apply(struct map *map, const struct id_table *table, const struct target *target,
                    struct mappings *mappings)
{
    struct claims claims = {0};

    FOR_EACH_ITEM (const struct id_row *, row, table->rows) {
        const bool has_model = row->old_id != NO_ID || *row->model || !*row->txd;
        struct model_mapping *mapping = has_model ? find_mapping(map, mappings, row) : NULL;
        if (mapping)
            apply_to_model(map, target, row, mapping, &claims);
        if (*row->new_txd && strcmp(row->new_txd, row->txd) != 0 && (mapping ? !mapping->is_dropped : !has_model))
            apply_to_txd(map, row, mapping && !*row->txd ? mapping->txd : hash_get(&mappings->txds_by_name, row->txd));
    }
    FOR_EACH (const struct model_mapping *, mapping, mappings->models)
        if (mapping->is_own && !mapping->is_dropped && mapping->new_name == mapping->name &&
            hash_get(&claims.names, mapping->name))
            report(map, C_BAD_VALUE, place_at(table->path, 0),
                   "new_model is '%s', which another model of the map is called already", mapping->name);
}
