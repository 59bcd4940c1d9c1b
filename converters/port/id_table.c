/* ids.csv: written after a port, and accepted back with new ids and names. */
#include "port/port.h"

#include "sheet/sheet.h"
#include "support/numbers.h"

enum column { OLD_ID, NEW_ID, MODEL, NEW_MODEL, COLUMN_COUNT };

static const char *const COLUMN_NAMES[COLUMN_COUNT] = {"old_id", "new_id", "model", "new_model"};

struct table_reader {
    struct port *port;
    struct sheet sheet;
    int columns[COLUMN_COUNT];
    const struct sheet_row *row;
    struct hash new_ids, new_names, seen;
};

static bool is_id_column(const char *name)
{
    for (enum column column = OLD_ID; column < COLUMN_COUNT; column++)
        if (strcmp(name, COLUMN_NAMES[column]) == 0)
            return true;
    return false;
}

static const char *cell(const struct table_reader *reader, enum column column)
{
    const char *text = sheet_cell(&reader->sheet, reader->row, reader->columns[column]);

    return text + (*text == '\'');
}

static void refuse(const struct table_reader *reader, enum column column, const char *why)
{
    report(reader->port->map, C_BAD_VALUE, sheet_place(&reader->sheet, reader->row, reader->columns[column]),
           "%s is '%s': %s", COLUMN_NAMES[column], cell(reader, column), why);
}

static int64_t id_in(const struct table_reader *reader, enum column column)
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

static struct model_mapping *find_mapping(const struct table_reader *reader, int64_t old_id)
{
    const struct port *port = reader->port;
    const char *name = cell(reader, MODEL);
    struct model_mapping *mapping = old_id != NO_ID && GAMES[port->from].has_ids ? hash_get_number(&port->by_id, old_id)
                                                                                 : hash_get(&port->by_name, name);

    if (mapping && (!*name || !mapping->name || same_name(name, mapping->name)))
        return mapping;
    report(port->map, C_NOT_UPDATED, sheet_place(&reader->sheet, reader->row, -1),
           "the map has no model with this id and name, so the row is ignored");
    return NULL;
}

static void rename_model(struct table_reader *reader, struct model_mapping *mapping, const char *name)
{
    const char *complaint =
        value_complaint(S_OBJECTS, SECTIONS[S_OBJECTS].layouts->items, 0, (union value){.text = name});

    if (complaint)
        refuse(reader, NEW_MODEL, complaint);
    else if (mapping->is_own && !hash_add(reader->port->map->heap, &reader->new_names, name))
        refuse(reader, NEW_MODEL, "an earlier row gives another model that name");
    mapping->new_name = name;
}

static void read_row(struct table_reader *reader)
{
    struct heap *heap = reader->port->map->heap;
    const int64_t old_id = id_in(reader, OLD_ID);
    const int64_t new_id = id_in(reader, NEW_ID);
    const char *new_name = cell(reader, NEW_MODEL);
    struct model_mapping *mapping = find_mapping(reader, old_id);

    if (!mapping)
        return;
    if (!hash_add_number(heap, &reader->seen, (int64_t)(intptr_t)mapping))
        refuse(reader, old_id == NO_ID ? MODEL : OLD_ID, "an earlier row has the same model");
    const bool is_renamed = *new_name && mapping->name && strcmp(new_name, mapping->name) != 0;
    if (is_renamed)
        rename_model(reader, mapping, new_name);
    /* A stock model that is given another name takes that model's id in the target. */
    if (new_id == NO_ID || (!mapping->is_own && reader->port->target &&
                            (is_renamed || !model_with_id(&reader->port->target_models, (double)new_id))))
        return;
    if (mapping->is_own && !hash_add_number(heap, &reader->new_ids, new_id))
        refuse(reader, NEW_ID, "an earlier row gives another model that id");
    mapping->new_id = new_id;
    mapping->has_id = true;
    mapping->is_mapped = true;
}

static void check_new_names(struct table_reader *reader)
{
    FOR_EACH (const struct model_mapping *, mapping, reader->port->mappings)
        if (mapping->is_own && mapping->new_name == mapping->name && hash_get(&reader->new_names, mapping->name))
            report(reader->port->map, C_BAD_VALUE, place_at(reader->sheet.name, 0),
                   "new_model is '%s', which another model of the map is called already", mapping->name);
}

void id_table_read(struct port *port, const char *path)
{
    struct table_reader reader = {port};
    const struct span bytes = source_read(port->map, io_source_of(port->map, &port->session->io, path), path);

    if (!bytes.start || !sheet_read(port->map, path, bytes, is_id_column, &reader.sheet))
        return;
    for (enum column column = OLD_ID; column < COLUMN_COUNT; column++)
        reader.columns[column] = sheet_column(&reader.sheet, COLUMN_NAMES[column]);
    FOR_EACH (const char *, name, reader.sheet.columns)
        if (*name && *name != '_' && !is_id_column(name))
            report(port->map, C_UNKNOWN_FIELD, sheet_place(&reader.sheet, &reader.sheet.header, (int)name_at),
                   "an id table has old_id, new_id, model and new_model, but no %s", name);
    for (size_t i = 0; i < reader.sheet.rows.count; i++) {
        reader.row = &reader.sheet.rows.items[i];
        read_row(&reader);
    }
    check_new_names(&reader);
    port->id_table = path;
}

static void add_id(struct buffer *out, int64_t id, char delimiter)
{
    if (id != NO_ID)
        buffer_add_integer(out, id);
    buffer_add_char(out, delimiter);
}

void id_table_attach(struct port *port)
{
    struct map *map = port->map;
    const char delimiter = port->options->semicolons ? ';' : ',';
    struct buffer out = {map->heap};

    for (enum column column = OLD_ID; column < COLUMN_COUNT; column++)
        buffer_add_item(&out, delimiter == ';' ? ";" : ",", COLUMN_NAMES[column]);
    FOR_EACH (const struct model_mapping *, mapping, port->mappings) {
        const bool is_of_note = mapping->is_mapped || mapping->is_missing || mapping->old_id == NO_ID;
        if (mapping->is_own ? !mapping->model->definition->home : !is_of_note || !mapping->name)
            continue;
        buffer_add_text(&out, "\r\n");
        add_id(&out, mapping->old_id, delimiter);
        add_id(&out, mapping->new_id, delimiter);
        sheet_add_text(&out, mapping->name);
        buffer_add_char(&out, delimiter);
        sheet_add_text(&out, mapping->new_name);
    }
    buffer_add_text(&out, "\r\n");
    add_extra_text(port->session, "ids.csv", &out, port->id_table);
}
