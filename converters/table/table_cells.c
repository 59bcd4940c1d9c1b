/* The columns of a table, and the cells of its rows. */
#include "table/tables.h"

#include "dialects/flags.h"
#include "map/rotation.h"
#include "support/numbers.h"

#define ANGLE_DOC "The turn about this axis, in degrees, counter-clockwise. They apply in the order y, x, z."

static const struct heading FILE_HEADING = {"file", "The map file that holds the row."};
static const struct heading LINE_HEADING = {"line",
                                            "The row's line in that file. Leave it as it is, and empty in a new row."};
static const struct heading KEY_HEADING = {
    "key", "The name by which another row's lod refers to this one. A copy needs its own."};
static const struct heading GROUP_HEADING = {GROUP_COLUMN, "Rows with the same number belong together."};
static const struct heading EXTRA_HEADING = {"extra", "What follows the row's last known field."};

struct column {
    const char *name;
    enum part part;
    const char *doc;
    const struct layout *layout; /* the last one seen, and where it has this column */
    int position;
};

struct emitter {
    const struct table *table;
    const struct table_sink *sink;
    void *context;
    struct buffer scratch;
    struct column columns[MAX_TABLE_COLUMNS];
    size_t column_count;
    bool has_keys, has_extra, has_non_ascii;
    size_t next; /* the column of the next cell */
};

static bool is_in_table(const struct table *table, const struct layout *layout)
{
    return layout->part == table->part || (table->part == PART_NODE && layout->part == PART_HEAD);
}

static void add_column(struct emitter *emitter, size_t *position, struct column column)
{
    for (size_t i = 0; i < emitter->column_count; i++) {
        if (strcmp(emitter->columns[i].name, column.name) == 0) {
            *position = i + 1;
            return;
        }
    }
    memmove(&emitter->columns[*position + 1], &emitter->columns[*position],
            (emitter->column_count++ - *position) * sizeof emitter->columns[0]);
    emitter->columns[(*position)++] = column;
}

/* A field that only a later layout has goes after its neighbour, as draw_distance_2 does. */
static void add_columns(struct emitter *emitter, const struct layout *layout, size_t count)
{
    size_t position = emitter->column_count;

    for (size_t i = 0; i < count; i++) {
        const enum field_id field = column_field(layout->columns[i]);
        if (emitter->table->export->has_angles && field >= F_ROT_X && field <= F_ROT_W) {
            if (field != F_ROT_W)
                add_column(emitter, &position, (struct column){ANGLE_NAMES[field - F_ROT_X], layout->part, ANGLE_DOC});
        } else if (!FIELDS[field].hidden) {
            add_column(emitter, &position, (struct column){FIELDS[field].name, layout->part, FIELDS[field].doc});
        }
    }
}

static void survey_record(struct emitter *emitter, const struct ide_record *record)
{
    emitter->has_extra |= record->has_extra;
    emitter->has_non_ascii |=
        !is_ascii(span_of(record->home->path)) || (record->has_extra && !is_ascii(span_of(record_extra(record))));
    for (size_t i = 0; i < record->count; i++)
        emitter->has_non_ascii |=
            type_is_text(FIELDS[record_field(record, i)].type) && !is_ascii(span_of(record->values[i].text));
}

static void choose_columns(struct emitter *emitter)
{
    const struct table *table = emitter->table;
    const struct map *map = table->export->map;
    const struct layout_list *layouts = SECTIONS[table->section].layouts;
    uint8_t *longest = heap_zeroed(map->heap, layouts->count, sizeof *longest);

    FOR_EACH_IN_SECTION (record, map, table->section) {
        uint8_t *count = &longest[record->layout - layouts->items];
        if (!is_in_table(table, record->layout))
            continue;
        *count = record->count > *count ? record->count : *count;
        survey_record(emitter, record);
    }
    for (size_t i = 0; i < layouts->count; i++)
        add_columns(emitter, &layouts->items[i], longest[i]);
    for (enum part part = PART_HEAD; part <= table->part; part++) {
        const struct layout *usual = section_layout(table->section, map->game, part);
        if (usual && is_in_table(table, usual) &&
            (emitter->column_count == 0 || emitter->columns[emitter->column_count - 1].part < part))
            add_columns(emitter, usual, usual->count);
    }
    emitter->has_keys = table->section == S_INST && !goes_by_names(map->game);
    heap_release(map->heap, longest);
}

static void add_header(const struct emitter *emitter)
{
    const struct table *table = emitter->table;
    struct heading headings[MAX_TABLE_COLUMNS] = {FILE_HEADING};
    size_t count = 1;

    if (table->export->has_source)
        headings[count++] = LINE_HEADING;
    if (emitter->has_keys)
        headings[count++] = KEY_HEADING;
    if (SECTIONS[table->section].shape != SHAPE_FLAT)
        headings[count++] = GROUP_HEADING;
    if (table->part != PART_HEAD)
        headings[count++] = (struct heading){PART_NAMES[table->part].one, "Gives the rows of a group their order."};
    for (size_t i = 0; i < emitter->column_count; i++)
        headings[count++] = (struct heading){emitter->columns[i].name, emitter->columns[i].doc};
    if (emitter->has_extra)
        headings[count++] = EXTRA_HEADING;
    emitter->sink->header(emitter->context, headings, count, emitter->has_non_ascii);
    emitter->sink->end_row(emitter->context);
}

/* The sink gets the cell, unless it is NULL. */
static void add_cell(struct emitter *emitter, const struct table_cell *cell)
{
    if (cell)
        emitter->sink->cell(emitter->context, emitter->next, cell);
    emitter->next++;
}

static void add_number(struct emitter *emitter, enum value_form form, double number)
{
    add_cell(emitter, &(struct table_cell){form, number});
}

static void add_text(struct emitter *emitter, const char *text)
{
    add_cell(emitter, text ? &(struct table_cell){FORM_TEXT, .text = text} : NULL);
}

static void add_scratch(struct emitter *emitter, enum value_form form)
{
    const struct table_cell cell = {form, .text = buffer_text(&emitter->scratch)};

    add_cell(emitter, form == FORM_WORDS && !*cell.text ? NULL : &cell);
    emitter->scratch.size = 0;
}

static void add_plain(struct buffer *out, struct span text)
{
    buffer_add(out, text.start, text.length);
}

static void add_key(struct emitter *emitter, const struct ide_record *record)
{
    key_add(emitter->table->export, record, &emitter->scratch, add_plain);
    add_scratch(emitter, FORM_TEXT);
}

static void add_value(struct emitter *emitter, const struct ide_record *record, size_t column)
{
    const struct field *field = &FIELDS[record_field(record, column)];
    const union value value = record->values[column];
    struct buffer *scratch = &emitter->scratch;

    if (field->type == TYPE_REAL) {
        add_number(emitter, FORM_REAL, value.number);
    } else if (field->type == TYPE_NUMBERS) {
        for (const char *list = value.text; *list; list++)
            buffer_add_char(scratch, (char)(*list == ' ' ? '|' : *list));
        add_scratch(emitter, FORM_TEXT);
    } else if (type_is_text(field->type)) {
        add_text(emitter, value.text);
    } else if (field->type == TYPE_FLAGS) {
        flags_add_names(scratch, field->flags, emitter->table->export->map->game, bits_of(value.number), "|");
        add_scratch(emitter, FORM_WORDS);
    } else if (field->type == TYPE_HEX) {
        buffer_add_text(scratch, "0x");
        buffer_commit(scratch, print_hex(buffer_reserve(scratch, NUMBER_SIZE), bits_of(value.number)));
        add_scratch(emitter, FORM_WORDS);
    } else if (field->type == TYPE_LINK && exported_lod(record)) {
        add_key(emitter, record->lod);
    } else if (field->type != TYPE_LINK || value.number != -1) {
        add_number(emitter, FORM_INTEGER, value.number);
    } else {
        add_cell(emitter, NULL);
    }
}

static void add_field(struct emitter *emitter, const struct ide_record *record, struct column *column)
{
    double angles[3];

    if (column->layout != record->layout)
        column->position = layout_find_name(record->layout, column->name);
    column->layout = record->layout;
    if (column->position >= 0 && column->position < record->count) {
        add_value(emitter, record, (size_t)column->position);
        return;
    }
    for (int axis = 0; axis < 3; axis++) {
        if (column->name != ANGLE_NAMES[axis])
            continue;
        record_angles(record, angles);
        add_number(emitter, FORM_REAL, angles[axis]);
        return;
    }
    add_cell(emitter, NULL);
}

static void add_row(struct emitter *emitter, const struct ide_record *head, const struct ide_record *record,
                    size_t group, size_t number)
{
    const struct table *table = emitter->table;

    emitter->next = 0;
    add_text(emitter, record->home->path);
    if (table->export->has_source)
        add_number(emitter, FORM_INTEGER, table->part == PART_NODE ? head->line : record->line);
    if (emitter->has_keys)
        add_key(emitter, record);
    if (SECTIONS[table->section].shape != SHAPE_FLAT)
        add_number(emitter, FORM_INTEGER, (double)group);
    if (table->part != PART_HEAD)
        add_number(emitter, FORM_INTEGER, (double)number);
    for (size_t i = 0; i < emitter->column_count; i++)
        add_field(emitter, emitter->columns[i].part == PART_HEAD ? head : record, &emitter->columns[i]);
    add_text(emitter, record_extra(record));
    emitter->sink->end_row(emitter->context);
}

void table_walk(const struct table *table, const struct table_sink *sink, void *context)
{
    struct emitter emitter = {table, sink, context, {table->export->map->heap}};
    const struct ide_record *head = NULL;
    size_t groups = 0;
    size_t number = 0;

    choose_columns(&emitter);
    add_header(&emitter);
    FOR_EACH_IN_SECTION (record, table->export->map, table->section) {
        if (record->layout->part == PART_HEAD) {
            head = record;
            groups++;
            number = 0;
        }
        if (head && record->layout->part == table->part)
            add_row(&emitter, head, record, groups - 1, number++);
    }
    buffer_release(&emitter.scratch);
}

const char *table_name(struct heap *heap, const struct table *table)
{
    const struct section *section = &SECTIONS[table->section];
    const bool is_inner = table->part >= PART_ENTITY;

    return arena_format(heap, "%s.%s%s%s", KIND_NAMES[section->kind], section->name, is_inner ? "." : "",
                        is_inner ? PART_NAMES[table->part].many : "");
}

static void add_table(const struct export *export, enum section_id section, enum part part, table_list *tables)
{
    struct table *table = arena_take(export->map->heap, sizeof *table);

    *table = (struct table){section, part, export};
    LIST_PUSH(export->map->heap, *tables, table);
}

table_list tables_of(const struct export *export)
{
    table_list tables = {0};

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        if (section != export->section && (export->section != NO_SECTION || map_count(export->map, section) == 0))
            continue;
        add_table(export, section, SECTIONS[section].shape == SHAPE_PATH ? PART_NODE : PART_HEAD, &tables);
        for (enum part part = PART_ENTITY; SECTIONS[section].shape == SHAPE_INTERIOR && part <= PART_PORTAL; part++)
            add_table(export, section, part, &tables);
    }
    return tables;
}
