#include "map/map.h"
#include "support/numbers.h"

#include <math.h>

enum { LONGEST_NAME = 255, SPARE_VALUES = 1 };

struct ide_record *record_new(struct map *map, enum section_id section, struct file *origin, uint32_t line)
{
    struct ide_record *record = arena_take(map->heap, sizeof *record);

    *record = (struct ide_record){.origin = origin, .line = line, .section = (uint8_t)section};
    return record;
}

static void renew_values(struct map *map, struct ide_record *record, size_t capacity, const char *extra)
{
    union value *values = arena_take(map->heap, (capacity + (extra != NULL)) * sizeof *values);

    if (extra)
        (values++)->text = extra;
    record->values = values;
    record->capacity = (uint8_t)capacity;
    record->has_extra = extra != NULL;
}

void record_assign(struct map *map, struct ide_record *record, const struct layout *layout, const union value *values,
                   size_t count)
{
    /* With the spare one, a placement fits any game's layout in place. */
    if (!record->values || count > record->capacity)
        renew_values(map, record, count + SPARE_VALUES, record_extra(record));
    memcpy(record->values, values, count * sizeof *values);
    record->layout = layout;
    record->count = (uint8_t)count;
}

void record_set_extra(struct map *map, struct ide_record *record, const char *extra)
{
    const union value *values = record->values;

    record->has_extra = false;
    if (!extra)
        return;
    renew_values(map, record, record->capacity, extra);
    memcpy(record->values, values, record->count * sizeof *values);
}

struct ide_record *record_copy(struct map *map, const struct ide_record *record)
{
    struct ide_record *copy = arena_clone(map->heap, record, sizeof *copy);

    copy->home = NULL;
    if (record->layout) {
        renew_values(map, copy, record->capacity, record_extra(record));
        memcpy(copy->values, record->values, record->count * sizeof *record->values);
    }
    return copy;
}

void record_append(struct map *map, struct file *file, struct ide_record *record)
{
    record->home = file;
    record->index = (uint32_t)file->records[record->section].count;
    LIST_PUSH(map->heap, file->records[record->section], record);
}

const char *labelled(struct heap *heap, uint32_t label, const char *message)
{
    const struct section *section = &SECTIONS[label % SECTION_COUNT];

    return arena_format(heap, "%s.%s[%u]: %s", KIND_NAMES[section->kind], section->name,
                        (unsigned)(label / SECTION_COUNT), message);
}

void file_sweep(struct file *file, enum section_id section)
{
    record_list *rows = &file->records[section];
    size_t kept = 0;

    FOR_EACH (struct ide_record *, record, *rows) {
        if (record->home != file || record->section != section)
            continue;
        record->index = (uint32_t)kept;
        rows->items[kept++] = record;
    }
    rows->count = kept;
}

void file_sweep_all(struct file *file)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        file_sweep(file, section);
}

void record_vector(const struct ide_record *record, enum field_id x, double vector[3])
{
    for (unsigned axis = 0; axis < 3; axis++)
        vector[axis] = record_number(record, x + axis);
}

double record_distance(const struct ide_record *a, const struct ide_record *b)
{
    double from[3];
    double to[3];

    record_vector(a, F_X, from);
    record_vector(b, F_X, to);
    return hypot(hypot(to[0] - from[0], to[1] - from[1]), to[2] - from[2]);
}

size_t group_end(const struct file *file, enum section_id section, size_t head)
{
    const record_list *rows = &file->records[section];
    size_t end = head + 1;

    while (end < rows->count && rows->items[end]->layout && rows->items[end]->layout->part != PART_HEAD)
        end++;
    return end;
}

bool local_is_world(const struct ide_record *head)
{
    if (record_has(head, F_MODEL_ID))
        return head->section == S_IDE_PATH && record_number(head, F_MODEL_ID) == -1;
    return SECTIONS[head->section].kind == KIND_IPL;
}

static void forget_fields_from(struct row *row, size_t first)
{
    for (size_t i = first; i < row->count; i++) {
        row->has[row->fields[i]] = false;
        row->listed[row->fields[i]] = false;
    }
    row->count = first;
    row->present = first;
}

void row_clear(struct row *row)
{
    forget_fields_from(row, 0);
    row->loaded = NULL;
}

void row_load(struct row *row, const struct ide_record *record)
{
    const union value *values = record->values;
    const size_t count = record->count;

    /* Records mostly follow others of their layout, whose list of fields then still holds. */
    if (row->loaded == record->layout && row->loaded_count == count) {
        forget_fields_from(row, count);
        for (size_t i = 0; i < count; i++) {
            const size_t field = row->fields[i];
            row->values[field] = values[i];
            row->has[field] = true;
        }
    } else {
        row_clear(row);
        for (size_t i = 0; i < count; i++)
            row_set(row, record_field(record, i), values[i]);
        row->loaded = record->layout;
        row->loaded_count = count;
    }
    row_take(row, F_MESHES);
}

static bool can_fill(enum field_id field, enum fill fill)
{
    return FIELDS[field].fallback == FALLBACK_NEUTRAL ||
           (FIELDS[field].fallback == FALLBACK_GUESS && fill == FILL_ALL_AND_GUESS);
}

/* Optional columns are written as far as the row has values, or all of them if that needs no guess. */
static uint8_t columns_to_write(const struct row *row, const struct layout *layout, enum fill fill)
{
    uint8_t count = (uint8_t)(layout->count - layout->optional);
    bool all = fill == FILL_ALL_AND_GUESS;

    for (uint8_t i = count; i < layout->count; i++) {
        const enum field_id field = column_field(layout->columns[i]);
        if (row->has[field])
            count = (uint8_t)(i + 1);
        else
            all = all && can_fill(field, FILL_NEEDED) && !type_is_list(FIELDS[field].type);
    }
    return all ? layout->count : count;
}

bool row_fit(const struct row *row, const struct layout *layout, enum fill fill, struct fit *fit)
{
    const size_t count = layout->optional ? columns_to_write(row, layout, fill) : layout->count;
    const uint32_t *columns = layout->columns;
    uint32_t marks = 0;

    fit->layout = layout;
    fit->count = (uint8_t)count;
    fit->used = (uint8_t)count;
    fit->filled = 0;
    fit->has_guesses = false;
    fit->missing = NO_FIELD;
    for (size_t i = 0; i < count; i++) {
        const enum field_id field = column_field(columns[i]);
        marks |= columns[i];
        fit->values[i] = row->values[field];
        if (row->has[field])
            continue;
        fit->used--;
        if (field == F_MESHES) {
            fit->values[i].number = columns[i] >> COLUMN_VALUE_SHIFT;
        } else if (can_fill(field, fill)) {
            fit->values[i] = FIELDS[field].fallback_value;
            fit->filled++;
            fit->has_guesses |= FIELDS[field].fallback == FALLBACK_GUESS;
        } else {
            fit->missing = field;
            return false;
        }
    }
    return !(marks & COLUMN_FIXED || layout->accepts || layout->types) || layout_accepts(layout, fit->values, count);
}

static const char *text_complaint(const char *text, enum field_type type, enum kind kind)
{
    for (const char *at = text; *at; at++) {
        if (*at == '\n' || *at == '\r')
            return "a line break would start a new row";
        if (*at == ',' || ((unsigned char)*at <= ' ' && !(*at == ' ' && type_is_list(type))))
            return "the game takes a space or a comma for the end of a field";
        if (*at == '#' || (at[0] == '/' && at[1] == '/') || (kind == KIND_OBJECT_DAT && (*at == ';' || *at == '*')))
            return "it holds a character that starts a comment or ends the file";
        if (*at == '"' && type == TYPE_QUOTED)
            return "the quotes around it are added for you";
    }
    if (type == TYPE_NAME && *text == '\0')
        return "a name cannot be empty";
    return strlen(text) > (type_is_list(type) ? MAX_LINE_BYTES / 4 : LONGEST_NAME) ? "it is too long for any game"
                                                                                   : NULL;
}

/* A row of one or two fields is told from a keyword only by its first word. */
static bool reads_as_keyword(enum section_id section, const struct layout *layout, const char *text)
{
    if (layout->count > 2 || SECTIONS[section].kind == KIND_OBJECT_DAT)
        return false;
    return same_name(text, "end") || name_starts(text, "end ") ||
           (layout->count == 1 && (section_named(SECTIONS[section].kind, text) != NO_SECTION || *text == '\0' ||
                                   (name_starts(text, "end") && !strchr(text, ' '))));
}

const char *value_complaint(enum section_id section, const struct layout *layout, size_t column, union value value)
{
    const enum field_type type = FIELDS[column_field(layout->columns[column])].type;

    if (type_is_text(type)) {
        if (column == 0 && reads_as_keyword(section, layout, value.text))
            return "the game would take it for a keyword";
        return text_complaint(value.text, type, SECTIONS[section].kind);
    }
    if (type == TYPE_REAL)
        return fits_float(value.number) ? NULL : "the game cannot hold so large a number";
    if (!fits_32_bits(value.number))
        return is_whole(value.number) ? "it does not fit 32 bits" : "it must be a whole number";
    if (column + 1 < layout->count && layout->columns[column + 1] & COLUMN_PACKED &&
        bits_of(value.number) > PACKED_LOW_BITS)
        return "it must lie between 0 and 255; the higher bits are in flags";
    if (layout->columns[column] & COLUMN_PACKED && bits_of(value.number) & PACKED_LOW_BITS)
        return "bits 0 to 7 belong to interior";
    return NULL;
}

void add_new_record(struct map *map, enum game game, struct file *file, enum section_id section, enum part part,
                    const struct row *row, const struct ide_record *origin)
{
    const struct layout_list *layouts = SECTIONS[section].layouts;
    struct fit fit;

    FOR_EACH_ITEM (const struct layout *, layout, *layouts) {
        if (!game_in(game, layout->games) || layout->part != part || !row_fit(row, layout, FILL_ALL_AND_GUESS, &fit))
            continue;
        struct ide_record *record = record_new(map, section, origin->origin, origin->line);
        record_assign(map, record, layout, fit.values, fit.count);
        record_append(map, file, record);
        return;
    }
}
