#include "csv/tables.h"

#include "dialects/flags.h"
#include "map/rotation.h"
#include "support/numbers.h"

enum { MAX_TABLE_COLUMNS = 128 };

struct column {
    const char *name;
    enum part part;
    const struct layout *layout; /* the last one seen, and where it has this column */
    int position;
};

struct emitter {
    const struct table *table;
    struct buffer *out;
    struct buffer scratch;
    char delimiter;
    struct column columns[MAX_TABLE_COLUMNS];
    size_t column_count;
    bool has_keys, has_extra, has_non_ascii;
    const struct file *file; /* of the last row */
    struct buffer file_cell;
};

static bool is_in_table(const struct table *table, const struct layout *layout)
{
    return layout->part == table->part || (table->part == PART_NODE && layout->part == PART_HEAD);
}

static void add_column(struct emitter *emitter, size_t *position, const char *name, enum part part)
{
    for (size_t i = 0; i < emitter->column_count; i++) {
        if (strcmp(emitter->columns[i].name, name) == 0) {
            *position = i + 1;
            return;
        }
    }
    memmove(&emitter->columns[*position + 1], &emitter->columns[*position],
            (emitter->column_count++ - *position) * sizeof emitter->columns[0]);
    emitter->columns[(*position)++] = (struct column){name, part};
}

/* A field that only a later layout has goes after its neighbour, as draw_distance_2 does. */
static void add_columns(struct emitter *emitter, const struct layout *layout, size_t count)
{
    size_t position = emitter->column_count;

    for (size_t i = 0; i < count; i++) {
        const enum field_id field = column_field(layout->columns[i]);
        if (emitter->table->export->has_angles && field >= F_ROT_X && field <= F_ROT_W) {
            if (field != F_ROT_W)
                add_column(emitter, &position, ANGLE_NAMES[field - F_ROT_X], layout->part);
        } else if (!FIELDS[field].hidden) {
            add_column(emitter, &position, FIELDS[field].name, layout->part);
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
    emitter->has_keys = table->section == S_INST && GAMES[map->game].lod_rule == LOD_BY_INDEX;
    heap_release(map->heap, longest);
}

static void add_heading(const struct emitter *emitter, const char *name)
{
    buffer_add_char(emitter->out, emitter->delimiter);
    buffer_add_text(emitter->out, name);
}

static void add_header(const struct emitter *emitter)
{
    const struct table *table = emitter->table;

    /* Excel takes a table for UTF-8 only if it has the mark; some scripts stumble on it. */
    buffer_add_text(emitter->out, emitter->has_non_ascii ? UTF8_BOM "file" : "file");
    if (table->export->has_source)
        add_heading(emitter, "line");
    if (emitter->has_keys)
        add_heading(emitter, "key");
    if (SECTIONS[table->section].shape != SHAPE_FLAT)
        add_heading(emitter, GROUP_COLUMN);
    if (table->part != PART_HEAD)
        add_heading(emitter, PART_NAMES[table->part].one);
    for (size_t i = 0; i < emitter->column_count; i++)
        add_heading(emitter, emitter->columns[i].name);
    if (emitter->has_extra)
        add_heading(emitter, "extra");
    buffer_add_text(emitter->out, "\r\n");
}

static void add_real(const struct emitter *emitter, double value)
{
    char *start = buffer_reserve(emitter->out, NUMBER_SIZE);
    char *end = print_real(start, value);
    char *point = emitter->delimiter == ';' ? memchr(start, '.', (size_t)(end - start)) : NULL;

    if (point)
        *point = ',';
    buffer_commit(emitter->out, end);
}

static void add_plain(struct buffer *out, struct span text)
{
    buffer_add(out, text.start, text.length);
}

static void add_key(struct emitter *emitter, const struct ide_record *record)
{
    emitter->scratch.size = 0;
    key_add(emitter->table->export, record, &emitter->scratch, add_plain);
    sheet_add_text(emitter->out, buffer_text(&emitter->scratch));
}

static void add_numbers(struct emitter *emitter, const char *list)
{
    emitter->scratch.size = 0;
    for (; *list; list++)
        buffer_add_char(&emitter->scratch, (char)(*list == ' ' ? '|' : *list));
    sheet_add_text(emitter->out, buffer_text(&emitter->scratch));
}

static void add_value(struct emitter *emitter, const struct ide_record *record, size_t column)
{
    const struct field *field = &FIELDS[record_field(record, column)];
    const union value value = record->values[column];
    struct buffer *out = emitter->out;

    if (field->type == TYPE_REAL) {
        add_real(emitter, value.number);
    } else if (field->type == TYPE_NUMBERS) {
        add_numbers(emitter, value.text);
    } else if (type_is_text(field->type)) {
        sheet_add_text(out, value.text);
    } else if (field->type == TYPE_FLAGS) {
        flags_add_names(out, field->flags, emitter->table->export->map->game, bits_of(value.number), "|");
    } else if (field->type == TYPE_HEX) {
        buffer_add_text(out, "0x");
        buffer_commit(out, print_hex(buffer_reserve(out, NUMBER_SIZE), bits_of(value.number)));
    } else if (field->type == TYPE_LINK && exported_lod(record)) {
        add_key(emitter, record->lod);
    } else if (field->type != TYPE_LINK || value.number != -1) {
        buffer_add_integer(out, (int64_t)value.number);
    }
}

static void add_cell(struct emitter *emitter, const struct ide_record *record, struct column *heading)
{
    const char *name = heading->name;
    double angles[3];

    if (heading->layout != record->layout)
        *heading = (struct column){name, heading->part, record->layout, layout_find_name(record->layout, name)};
    const int column = heading->position;

    buffer_add_char(emitter->out, emitter->delimiter);
    if (column >= 0 && column < record->count)
        add_value(emitter, record, (size_t)column);
    for (int axis = 0; axis < 3 && column < 0; axis++) {
        if (name != ANGLE_NAMES[axis])
            continue;
        record_angles(record, angles);
        add_real(emitter, angles[axis]);
    }
}

static void add_count(const struct emitter *emitter, size_t number)
{
    buffer_add_char(emitter->out, emitter->delimiter);
    buffer_add_integer(emitter->out, (int64_t)number);
}

static void add_row(struct emitter *emitter, const struct ide_record *head, const struct ide_record *record,
                    size_t group, size_t number)
{
    const struct table *table = emitter->table;

    if (!emitter->file_cell.data || emitter->file != record->home) {
        emitter->file = record->home;
        emitter->file_cell.size = 0;
        sheet_add_text(&emitter->file_cell, record->home->path);
    }
    buffer_add(emitter->out, emitter->file_cell.data, emitter->file_cell.size);
    if (table->export->has_source)
        add_count(emitter, table->part == PART_NODE ? head->line : record->line);
    if (emitter->has_keys) {
        buffer_add_char(emitter->out, emitter->delimiter);
        add_key(emitter, record);
    }
    if (SECTIONS[table->section].shape != SHAPE_FLAT)
        add_count(emitter, group);
    if (table->part != PART_HEAD)
        add_count(emitter, number);
    for (size_t i = 0; i < emitter->column_count; i++)
        add_cell(emitter, emitter->columns[i].part == PART_HEAD ? head : record, &emitter->columns[i]);
    if (emitter->has_extra)
        buffer_add_char(emitter->out, emitter->delimiter);
    if (record->has_extra)
        sheet_add_text(emitter->out, record_extra(record));
    buffer_add_text(emitter->out, "\r\n");
}

void csv_write_table(struct map *map, const void *subject, struct buffer *out)
{
    struct emitter emitter = {subject,
                              out,
                              {map->heap},
                              ((const struct table *)subject)->export->has_semicolons ? ';' : ',',
                              .file_cell = {map->heap}};
    const struct table *table = subject;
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

static void plan_table(const struct export *export, enum section_id section, enum part part, output_list *items)
{
    struct heap *heap = export->map->heap;
    struct table *table = arena_zeroed(heap, sizeof *table);
    const bool is_inner = part >= PART_ENTITY;

    *table = (struct table){section, part, export};
    const char *name = arena_format(heap, "%s.%s%s%s.csv", KIND_NAMES[SECTIONS[section].kind], SECTIONS[section].name,
                                    is_inner ? "." : "", is_inner ? PART_NAMES[part].many : "");
    LIST_PUSH(heap, *items, ((struct output_item){name, csv_write_table, table}));
}

output_list csv_plan(const struct export *export)
{
    output_list items = {0};

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        if (section != export->section && (export->section != NO_SECTION || map_count(export->map, section) == 0))
            continue;
        plan_table(export, section, SECTIONS[section].shape == SHAPE_PATH ? PART_NODE : PART_HEAD, &items);
        for (enum part part = PART_ENTITY; SECTIONS[section].shape == SHAPE_INTERIOR && part <= PART_PORTAL; part++)
            plan_table(export, section, part, &items);
    }
    return items;
}
