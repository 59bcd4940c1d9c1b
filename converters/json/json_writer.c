#include "json/json.h"

#include "dialects/flags.h"
#include "map/rotation.h"
#include "records/changes.h"
#include "records/export.h"
#include "support/json_text.h"
#include "support/numbers.h"

enum { LABEL_SIZE = 32 };

/* `, "name": ` in a block of fixed size, which copies faster than a string does. */
struct label {
    char text[LABEL_SIZE];
    size_t length;
    bool is_real;
};

struct emitter {
    const struct export *export;
    struct buffer *out;
    struct label labels[FIELD_COUNT];
    struct buffer opening; /* of each record in the current file */
    struct last_real last[MAX_COLUMNS];
    bool is_first; /* no comma goes before the next field */
};

static void add_label(struct emitter *emitter, const char *name)
{
    buffer_add_text(emitter->out, emitter->is_first ? "\"" : ", \"");
    buffer_add_text(emitter->out, name);
    buffer_add_text(emitter->out, "\": ");
    emitter->is_first = false;
}

static void add_flags(const struct emitter *emitter, enum flag_set set, uint32_t bits)
{
    buffer_add_text(emitter->out, "[\"");
    flags_add_names(emitter->out, set, emitter->export->map->game, bits, "\", \"");
    buffer_add_text(emitter->out, "\"]");
}

static void add_list(struct buffer *out, enum field_type type, const char *list)
{
    struct span rest = span_of(list);
    const char *quote = type == TYPE_TOKENS ? "\"" : "";
    const char *separator = "";

    buffer_add_char(out, '[');
    for (struct span item; span_next(&rest, " ", &item); separator = ", ") {
        buffer_add_text(out, separator);
        buffer_add_text(out, quote);
        json_add_escaped(out, item);
        buffer_add_text(out, quote);
    }
    buffer_add_char(out, ']');
}

static void add_key(const struct emitter *emitter, const struct ide_record *record)
{
    buffer_add_char(emitter->out, '"');
    key_add(emitter->export, record, emitter->out, json_add_escaped);
    buffer_add_char(emitter->out, '"');
}

static void add_field(struct emitter *emitter, const struct ide_record *record, size_t column)
{
    const enum field_id field = record_field(record, column);
    const enum field_type type = FIELDS[field].type;
    const union value value = record->values[column];
    const struct label *label = &emitter->labels[field];
    struct buffer *out = emitter->out;
    char *at = buffer_reserve(out, LABEL_SIZE + NUMBER_SIZE);

    if (emitter->is_first)
        memcpy(at, label->text + 2, LABEL_SIZE - 2);
    else
        memcpy(at, label->text, LABEL_SIZE);
    at += label->length - (emitter->is_first ? 2 : 0);
    emitter->is_first = false;
    buffer_commit(out, at);
    if (type == TYPE_REAL)
        buffer_commit(out, print_exact(at, value.number));
    else if (type_is_list(type))
        add_list(out, type, value.text);
    else if (type_is_text(type))
        json_add_string(out, value.text);
    else if (type == TYPE_FLAGS && value.number == 0)
        buffer_add_text(out, "[]");
    else if (type == TYPE_FLAGS)
        add_flags(emitter, FIELDS[field].flags, bits_of(value.number));
    else if (type == TYPE_LINK && exported_lod(record))
        add_key(emitter, record->lod);
    else if (type == TYPE_LINK && value.number == -1)
        buffer_add_text(out, "null");
    else
        buffer_commit(out, print_integer(at, (int64_t)value.number));
}

/* Reals are most of the text, and come in runs. Gives the column after the run. */
static size_t add_reals(struct emitter *emitter, const struct ide_record *record, size_t column)
{
    const uint32_t *columns = record->layout->columns;
    const size_t count = record->count;

    if (!emitter->labels[column_field(columns[column])].is_real)
        return column;
    char *at = buffer_reserve(emitter->out, (size_t)MAX_COLUMNS * (LABEL_SIZE + NUMBER_SIZE));
    for (; column < count && emitter->labels[column_field(columns[column])].is_real; column++) {
        const struct label *label = &emitter->labels[column_field(columns[column])];
        memcpy(at, label->text, LABEL_SIZE);
        at = print_in_column(at + label->length, record->values[column].number, &emitter->last[column], print_exact);
    }
    buffer_commit(emitter->out, at);
    return column;
}

static void add_angles(struct emitter *emitter, const struct ide_record *record)
{
    double angles[3];

    record_angles(record, angles);
    for (int axis = 0; axis < 3; axis++) {
        add_label(emitter, ANGLE_NAMES[axis]);
        buffer_add_real(emitter->out, angles[axis]);
    }
}

static void add_fields(struct emitter *emitter, const struct ide_record *record)
{
    if (emitter->export->has_source && record->layout->part != PART_NODE) {
        add_label(emitter, "line");
        buffer_add_integer(emitter->out, record->line);
    }
    if (record->section == S_INST && !goes_by_names(emitter->export->map->game)) {
        buffer_add_text(emitter->out, ", \"key\": ");
        add_key(emitter, record);
    }
    for (size_t i = 0; i < record->count; i++) {
        i = emitter->is_first || emitter->export->has_angles ? i : add_reals(emitter, record, i);
        if (i == record->count)
            break;
        const enum field_id field = record_field(record, i);
        const bool is_replaced = emitter->export->has_angles && field >= F_ROT_X && field <= F_ROT_W;
        if (is_replaced && field == F_ROT_X)
            add_angles(emitter, record);
        else if (!is_replaced && !FIELDS[field].hidden)
            add_field(emitter, record, i);
    }
    if (record->has_extra) {
        add_label(emitter, "extra");
        json_add_string(emitter->out, record_extra(record));
    }
}

static void add_parts(struct emitter *emitter, const struct ide_record *head, enum part part)
{
    const record_list *rows = &head->home->records[head->section];
    const size_t end = group_end(head->home, head->section, head->index);
    const char *separator = "{";

    add_label(emitter, PART_NAMES[part].many);
    buffer_add_char(emitter->out, '[');
    for (size_t i = head->index + 1; i < end; i++) {
        if (rows->items[i]->layout->part != part)
            continue;
        buffer_add_text(emitter->out, separator);
        emitter->is_first = true;
        add_fields(emitter, rows->items[i]);
        buffer_add_char(emitter->out, '}');
        separator = ", {";
    }
    buffer_add_char(emitter->out, ']');
}

static void add_record(struct emitter *emitter, const struct ide_record *record)
{
    const enum shape shape = SECTIONS[record->section].shape;

    buffer_add(emitter->out, emitter->opening.data, emitter->opening.size);
    emitter->is_first = false;
    add_fields(emitter, record);
    if (shape == SHAPE_PATH)
        add_parts(emitter, record, PART_NODE);
    for (enum part part = PART_ENTITY; shape == SHAPE_INTERIOR && part <= PART_PORTAL; part++)
        add_parts(emitter, record, part);
    buffer_add_char(emitter->out, '}');
}

static void enter_file(struct emitter *emitter, const char *indent, const struct file *file)
{
    emitter->opening.size = 0;
    buffer_add_text(&emitter->opening, indent);
    buffer_add_text(&emitter->opening, "{\"file\": ");
    json_add_string(&emitter->opening, file->path);
}

static void add_section(struct emitter *emitter, enum section_id section)
{
    bool is_empty = true;

    FOR_EACH (const struct file *, file, emitter->export->map->files) {
        if (file->records[section].count == 0)
            continue;
        enter_file(emitter, "\n      ", file);
        FOR_EACH_RECORD (record, file, section) {
            if (record->layout->part != PART_HEAD)
                continue;
            if (!is_empty)
                buffer_add_char(emitter->out, ',');
            is_empty = false;
            add_record(emitter, record);
        }
    }
    buffer_add_text(emitter->out, is_empty ? "]" : "\n    ]");
}

/* An empty section is listed too, so that a script can iterate over it or add to it. */
static void find_sections(const struct export *export, bool is_present[SECTION_COUNT])
{
    FOR_EACH (const struct file *, file, export->map->files) {
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            is_present[section] |= file->records[section].count > 0;
        for (size_t i = 0; i < file->lines.count; i++)
            if (file->lines.items[i].role == LINE_KEYWORD)
                is_present[file->lines.items[i].section] = true;
    }
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        is_present[section] = (is_present[section] || section == export->section) && export_wants(export, section) &&
                              game_in(export->map->game, section_games(section));
}

static void make_labels(struct emitter *emitter)
{
    for (enum field_id field = F_ID; field < FIELD_COUNT; field++) {
        const char *label = arena_format(emitter->out->heap, ", \"%s\": ", FIELDS[field].name);
        emitter->labels[field].length = strlen(label);
        emitter->labels[field].is_real = FIELDS[field].type == TYPE_REAL;
        memcpy(emitter->labels[field].text, label, strlen(label));
    }
}

static void add_records(const struct export *export, struct buffer *out)
{
    struct emitter emitter = {export, out, .opening = {out->heap}};
    bool is_present[SECTION_COUNT] = {false};
    enum kind open = KIND_COUNT;

    make_labels(&emitter);
    find_sections(export, is_present);
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        if (!is_present[section])
            continue;
        if (SECTIONS[section].kind != open)
            buffer_format(out, "%s  \"%s\": {\n", open == KIND_COUNT ? "" : "\n  },\n",
                          KIND_NAMES[SECTIONS[section].kind]);
        else
            buffer_add_text(out, ",\n");
        open = SECTIONS[section].kind;
        buffer_format(out, "    \"%s\": [", SECTIONS[section].name);
        add_section(&emitter, section);
    }
    buffer_add_text(out, open == KIND_COUNT ? "" : "\n  },\n");
    buffer_release(&emitter.opening);
}

static void write_document(struct map *map, const void *export, struct buffer *out)
{
    (void)map;
    sources_open_document(export, out);
    add_records(export, out);
    sources_close_document(export, true, out);
}

void json_plan(struct session *session, struct plan *plan)
{
    plan_one_file(session, plan, ".json", write_document, export_prepare(session, plan->map));
}

static void add_side(struct emitter *emitter, const char *label, const struct ide_record *record)
{
    enter_file(emitter, label, record->home);
    if (record->layout) {
        add_record(emitter, record);
        return;
    }
    buffer_format(emitter->out, "%s, \"line\": %u, \"unparsed\": \"", buffer_text(&emitter->opening),
                  (unsigned)record->line);
    if (record->line <= record->origin->lines.count)
        json_add_escaped(emitter->out, file_line_text(record->origin, record->line));
    buffer_add_text(emitter->out, "\"}");
}

void json_write_changes(struct map *map, const void *subject, struct buffer *out)
{
    const struct changes *changes = subject;
    struct emitter emitter = {NULL, out, .opening = {map->heap}};

    make_labels(&emitter);
    buffer_format(out, "{\n  \"format\": \"" DIFF_FORMAT_NAME "\",\n  \"game\": \"%s\",\n  \"changes\": [",
                  GAMES[map->game].name);
    for (size_t i = 0; i < changes->list.count; i++) {
        const struct change *change = &changes->list.items[i];
        buffer_format(out, "%s\n    {\"change\": \"%s\", \"section\": \"%s.%s\"", i > 0 ? "," : "",
                      change_name(change->kind), KIND_NAMES[SECTIONS[change->section].kind],
                      SECTIONS[change->section].name);
        for (size_t field = 0; field < change->field_count; field++) {
            buffer_add_text(out, field == 0 ? ", \"fields\": [" : ", ");
            json_add_string(out, change->fields[field]);
        }
        buffer_add_text(out, change->field_count > 0 ? "]" : "");
        for (enum side side = OLD; side < SIDE_COUNT; side++) {
            emitter.export = changes->sides[side];
            if (change->records[side])
                add_side(&emitter, side == OLD ? ", \"old\": " : ", \"new\": ", change->records[side]);
        }
        buffer_add_char(out, '}');
    }
    buffer_add_text(out, changes->list.count > 0 ? "\n  ]\n}\n" : "]\n}\n");
}
