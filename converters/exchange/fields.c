/* Finds the layout that a raw record's fields make up, and says what is wrong where there is none. */
#include "exchange/importer.h"

#include "exchange/export.h"
#include "map/rotation.h"
#include "support/numbers.h"
#include "text/lexer.h"
#include "text/reader.h"

#include <math.h>

/* Far outside every game's world, and far beyond any quaternion. */
static const double SUSPICIOUS_COORDINATE = 20000;
static const double SUSPICIOUS_ROTATION = 2;

struct attempt {
    struct importer *importer;
    const struct raw_record *raw;
    const struct ide_record *old;
    const struct ide_record *record;
    bool is_loud; /* report each fault */
    size_t faults;
    size_t unknown_fields; /* fields that the layout lacks */
    struct fit fit;
};

bool is_record_key(const char *name, enum section_id section, enum part part)
{
    if (name[0] == '_' || strcmp(name, "line") == 0 || strcmp(name, "extra") == 0)
        return true;
    if (part == PART_HEAD && (strcmp(name, "file") == 0 || strcmp(name, "key") == 0))
        return true;
    for (int axis = 0; axis < 3 && section == S_INST && name[0] == 'a'; axis++)
        if (strcmp(name, ANGLE_NAMES[axis]) == 0)
            return true;
    return false;
}

const char *field_suggestion(struct map *map, enum section_id section, enum part part, const char *name)
{
    const struct layout_list *layouts = SECTIONS[section].layouts;
    struct suggestion suggestion = {name};

    if (section_field(section, ALL_GAMES, part, name) != NO_FIELD)
        return "; only other games have it";
    FOR_EACH_ITEM (const struct layout *, layout, *layouts)
        for (size_t i = 0; i < layout->count && game_in(map->game, layout->games) && layout->part == part; i++)
            suggest(&suggestion, FIELDS[column_field(layout->columns[i])].name);
    for (int axis = 0; axis < 3 && section == S_INST; axis++)
        suggest(&suggestion, ANGLE_NAMES[axis]);
    return suggestion.best ? suggestion_text(map->heap, &suggestion)
                           : "; start the name with _ to keep it for yourself";
}

static void refuse(struct attempt *attempt, const struct datum *datum, struct fault fault)
{
    struct map *map = attempt->importer->map;

    attempt->faults++;
    if (attempt->is_loud && datum->kind == DATUM_LIST)
        report(map, fault.code, attempt->raw->locate(attempt->raw, datum->name), "%s: %s", datum->name, fault.why);
    else if (attempt->is_loud)
        report(map, fault.code, attempt->raw->locate(attempt->raw, datum->name), "%s is %s: %s", datum->name,
               datum_text(map->heap, datum), fault.why);
}

static const union value *old_value(const struct attempt *attempt, const struct layout *layout, size_t column)
{
    const struct ide_record *old = attempt->old;

    if (old && old->layout == layout)
        return column < old->count ? &old->values[column] : NULL;
    return old ? record_value(old, column_field(layout->columns[column])) : NULL;
}

/* A value that the source has already is never refused, so that every export opens again. */
static struct fault judge(const struct attempt *attempt, const struct layout *layout, size_t column, union value value)
{
    const enum field_id id = column_field(layout->columns[column]);
    const struct field *field = &FIELDS[id];
    const union value *old = old_value(attempt, layout, column);
    struct heap *heap = attempt->importer->map->heap;
    struct buffer encoded = {heap};

    if (old && same_value(id, *old, value))
        return (struct fault){C_BAD_VALUE, NULL};
    const char *why = value_complaint(attempt->raw->section, layout, column, value);
    if (!why && old && !type_is_text(field->type) && !field_in_range(field, value.number))
        why = arena_format(heap, "it must lie between %s and %s", real_text(heap, field->min),
                           real_text(heap, field->max));
    if (!why && type_is_text(field->type) && attempt->record->home->encoding == ENCODING_LATIN1 &&
        !encode_text(&encoded, span_of(value.text), ENCODING_LATIN1))
        why = "the file is latin-1, which lacks one of its characters";
    buffer_release(&encoded);
    return (struct fault){C_BAD_VALUE, why};
}

static void take_datum(struct attempt *attempt, const struct layout *layout, size_t column, const struct datum *datum)
{
    const enum field_id field = column_field(layout->columns[column]);
    struct row *row = &attempt->importer->row;
    union value value = FIELDS[field].fallback_value;

    if (datum->kind == DATUM_EMPTY || (field == F_LOD && datum_as_text(datum))) {
        /* Links are made later. These are the fields for which nothing is a value. */
        if (field == F_LOD || field == F_ROOM_ENTITIES)
            row_set(row, field, value);
        else if (FIELDS[field].type == TYPE_FLAGS)
            row_set_number(row, field, 0);
        return;
    }
    struct fault fault =
        datum_as_value(attempt->importer->map, attempt->raw, datum, field, old_value(attempt, layout, column), &value);
    if (!fault.why)
        fault = judge(attempt, layout, column, value);
    if (fault.why) {
        refuse(attempt, datum, fault);
        value = type_is_text(FIELDS[field].type) ? (union value){.text = ""} : (union value){0};
    }
    row_set(row, field, value);
}

static void take_angles(struct attempt *attempt)
{
    struct row *row = &attempt->importer->row;
    const struct datum *given = NULL;
    union value old[3] = {{0}};
    double angles[3] = {0};
    double stored[4];
    bool is_untouched = attempt->old != NULL;

    for (int axis = 0; axis < 3; axis++) {
        const struct datum *datum = raw_find(attempt->raw, ANGLE_NAMES[axis]);
        given = datum && datum->kind != DATUM_EMPTY ? datum : given;
    }
    if (!given)
        return;
    if (attempt->old)
        record_angles(attempt->old, angles);
    for (int axis = 0; axis < 3; axis++) {
        const struct datum *datum = raw_find(attempt->raw, ANGLE_NAMES[axis]);
        old[axis].number = angles[axis];
        angles[axis] = !datum && attempt->raw->is_table ? angles[axis] : 0;
        const struct fault fault =
            datum && datum->kind != DATUM_EMPTY
                ? datum_as_number(attempt->raw, datum, attempt->old ? &old[axis] : NULL, &angles[axis])
                : (struct fault){0};
        if (fault.why)
            refuse(attempt, datum, fault);
        is_untouched = is_untouched && angles[axis] == old[axis].number;
    }
    if (row->has[F_ROT_X] || row->has[F_ROT_Y] || row->has[F_ROT_Z] || row->has[F_ROT_W])
        refuse(attempt, given, (struct fault){C_BAD_VALUE, "the record has a quaternion too; keep one of the two"});
    rotation_from_angles(angles, stored);
    for (unsigned i = 0; i < 4; i++)
        row_set_number(row, F_ROT_X + i, is_untouched ? record_number(attempt->old, F_ROT_X + i) : stored[i]);
}

/* A table need not have every column: what it does not speak of stays as it was. */
static void keep_absent_columns(struct attempt *attempt, const struct layout *layout)
{
    struct row *row = &attempt->importer->row;

    for (size_t i = 0; i < attempt->old->count; i++) {
        const enum field_id field = record_field(attempt->old, i);
        if (row->has[field] || FIELDS[field].hidden || raw_find(attempt->raw, FIELDS[field].name))
            continue;
        if (layout_find(layout, field) >= 0)
            row_set(row, field, attempt->old->values[i]);
        else
            attempt->unknown_fields += attempt->old->layout->medium == layout->medium;
    }
}

/* A turn about one axis needs only two parts of its quaternion, but always w. */
static enum field_id first_missing(const struct row *row, const struct layout *layout, size_t from)
{
    for (size_t i = from; i + layout->optional < layout->count; i++) {
        const enum field_id field = column_field(layout->columns[i]);
        const bool is_needed = FIELDS[field].fallback != FALLBACK_NEUTRAL ||
                               (field == F_ROT_W && (row->has[F_ROT_X] || row->has[F_ROT_Y] || row->has[F_ROT_Z]));
        if (!row->has[field] && !FIELDS[field].hidden && is_needed)
            return field;
    }
    return NO_FIELD;
}

/* Of a placement's name and id, one is enough. The other is looked up at the end of the import. */
static void reserve_model(struct importer *importer, const struct layout *layout, bool is_binary)
{
    struct row *row = &importer->row;

    if (row->has[F_MODEL] && !row->has[F_MODEL_ID]) {
        importer->lacks = F_MODEL_ID;
        row_set_number(row, F_MODEL_ID, 0);
    } else if (row->has[F_MODEL_ID] && !row->has[F_MODEL] && !is_binary && layout_find(layout, F_MODEL) >= 0) {
        importer->lacks = F_MODEL;
        row_set_text(row, F_MODEL, "?");
    }
}

static bool try_layout(struct attempt *attempt, const struct layout *layout)
{
    const struct raw_record *raw = attempt->raw;
    struct row *row = &attempt->importer->row;

    attempt->faults = 0;
    attempt->unknown_fields = 0;
    row_clear(row);
    for (size_t i = 0, next = 0; i < raw->count; i++) {
        const struct datum *datum = &raw->data[i];
        /* The fields mostly come in the order of their columns. */
        const int column = next < layout->count && column_is_named(layout->columns[next], datum->name)
                               ? (int)next
                               : layout_find_name(layout, datum->name);
        next = column >= 0 ? (size_t)column + 1 : next;
        if (column >= 0)
            take_datum(attempt, layout, (size_t)column, datum);
        else if (datum->kind != DATUM_EMPTY && !is_record_key(datum->name, raw->section, raw->part))
            attempt->unknown_fields++;
    }
    if (raw->section == S_INST)
        take_angles(attempt);
    if (raw->is_table && attempt->old)
        keep_absent_columns(attempt, layout);
    attempt->importer->lacks = NO_FIELD;
    if (raw->section == S_INST && GAMES[attempt->importer->map->game].has_ids)
        reserve_model(attempt->importer, layout, medium_is_binary(attempt->record->home->medium));
    return row_fit(row, layout, FILL_NEEDED, &attempt->fit) && first_missing(row, layout, 0) == NO_FIELD &&
           attempt->faults + attempt->unknown_fields == 0;
}

/* Whether the fields that select a layout, such as an effect's type, allow this one. */
static bool is_selected(const struct row *row, const struct layout *layout)
{
    for (size_t i = 0; i < layout->count; i++) {
        const enum field_id field = column_field(layout->columns[i]);
        if (layout->columns[i] & COLUMN_FIXED && row->has[field] &&
            row->values[field].number != layout->columns[i] >> COLUMN_VALUE_SHIFT)
            return false;
    }
    return !layout->types || !row->has[F_VEHICLE_TYPE] || name_in(row->values[F_VEHICLE_TYPE].text, layout->types);
}

static bool gives_extra(const struct raw_record *raw)
{
    const struct datum *datum = raw_find(raw, "extra");
    const char *text = datum ? datum_as_text(datum) : NULL;

    return datum && datum->kind != DATUM_EMPTY && (!text || *text);
}

/* Lower is better. A game's short form of a row is as good as the full one if it is exactly what was given. */
static size_t rank(const struct attempt *attempt, const struct layout *layout, bool fits)
{
    const enum game game = attempt->importer->map->game;
    const struct row *row = &attempt->importer->row;
    const bool is_tolerated = game_in(game, layout->tolerated);
    const bool is_exact_short_form = fits && layout->tolerated == layout->games && attempt->fit.filled == 0;
    const size_t foreign = layout->medium != layout_medium(attempt->record->home->medium) ? 500 : 0;

    /* Extra fields would fill its optional columns. */
    if (fits && attempt->fit.count < layout->count && gives_extra(attempt->raw))
        return foreign + 300;
    if (fits)
        return foreign + (is_tolerated && !is_exact_short_form ? 200 : 0) + is_tolerated +
               (size_t)2 * attempt->fit.filled;
    return (is_selected(row, layout) ? 10000U : 15000U) + 1000 * attempt->unknown_fields + foreign +
           (is_tolerated ? 200U : 0) + (size_t)(first_missing(row, layout, 0) != NO_FIELD);
}

static const struct layout *best_layout(struct attempt *attempt)
{
    const struct layout_list *layouts = SECTIONS[attempt->raw->section].layouts;
    const struct layout *best = NULL;
    size_t best_rank = SIZE_MAX;

    for (const struct layout *layout = layouts->items; layout < layouts->items + layouts->count && best_rank > 0;
         layout++) {
        if (!game_in(attempt->importer->map->game, layout->games) || layout->part != attempt->raw->part ||
            (layout->medium != MEDIUM_TEXT && layout->medium != layout_medium(attempt->record->home->medium)))
            continue;
        const size_t its_rank = rank(attempt, layout, try_layout(attempt, layout));
        best = its_rank < best_rank ? layout : best;
        best_rank = its_rank < best_rank ? its_rank : best_rank;
    }
    return best;
}

static void report_unknown_fields(const struct attempt *attempt, const struct layout *layout)
{
    struct map *map = attempt->importer->map;
    const struct raw_record *raw = attempt->raw;

    for (size_t i = 0, count = 0; i < raw->count; i++) {
        const struct datum *datum = &raw->data[i];
        if (datum->kind == DATUM_EMPTY || layout_find_name(layout, datum->name) >= 0 ||
            is_record_key(datum->name, raw->section, raw->part))
            continue;
        if (count++ == MOST_UNKNOWN_FIELDS) {
            report(map, C_UNKNOWN_FIELD, raw->place, "the record has %zu more fields that do not belong to it",
                   attempt->unknown_fields - MOST_UNKNOWN_FIELDS);
            return;
        }
        if (section_field(raw->section, 1U << map->game, raw->part, datum->name) == NO_FIELD)
            report(map, C_UNKNOWN_FIELD, raw->locate(raw, datum->name), "%s of %s has no field %s%s",
                   SECTIONS[raw->section].name, GAMES[map->game].name, datum->name,
                   field_suggestion(map, raw->section, raw->part, datum->name));
        else
            report(map, C_BAD_VALUE, raw->locate(raw, datum->name),
                   "%s does not go with the record's other fields; remove it", datum->name);
    }
}

static void report_faults(struct attempt *attempt, const struct layout *layout)
{
    struct map *map = attempt->importer->map;
    const struct raw_record *raw = attempt->raw;
    const size_t before = map->log->diagnostics.count;

    attempt->is_loud = true;
    try_layout(attempt, layout);
    report_unknown_fields(attempt, layout);
    enum field_id field = first_missing(&attempt->importer->row, layout, 0);
    if (field == NO_FIELD)
        field = attempt->fit.missing;
    for (; field != NO_FIELD;
         field = first_missing(&attempt->importer->row, layout, (size_t)layout_find(layout, field) + 1))
        report(map, C_MISSING_FIELD, raw->locate(raw, FIELDS[field].name),
               "%s has no value, and there is no default for it", FIELDS[field].name);
    if (map->log->diagnostics.count == before) {
        const struct datum *type = raw_find(raw, raw_find(raw, "type") ? "type" : "group_type");
        report(map, C_BAD_VALUE, type ? raw->locate(raw, type->name) : raw->place,
               "%s has no %s row with these fields%s%s", GAMES[map->game].name, SECTIONS[raw->section].name,
               type ? " whose type is " : "", type ? datum_text(map->heap, type) : "");
    }
}

static bool is_suspicious(const struct raw_record *raw, enum field_id id, double value)
{
    const struct field *field = &FIELDS[id];

    if (!field_in_range(field, value))
        return true;
    if (!raw->is_table)
        return false;
    if (id >= F_ROT_X && id <= F_ROT_W)
        return fabs(value) > SUSPICIOUS_ROTATION;
    const bool is_length = field->role == ROLE_WORLD || field->role == ROLE_LOCAL || id == F_DRAW_DISTANCE;
    return is_length && is_whole(value) &&
           fabs(value) > SUSPICIOUS_COORDINATE * (field->per_unit ? field->per_unit : 1);
}

/* Gives the record's text a home of its own, and warns of changes that look unintended. */
static void keep_values(struct attempt *attempt)
{
    struct map *map = attempt->importer->map;
    const struct raw_record *raw = attempt->raw;

    for (size_t i = 0; i < attempt->fit.count; i++) {
        const enum field_id field = column_field(attempt->fit.layout->columns[i]);
        const char *name = FIELDS[field].name;
        const union value *old = old_value(attempt, attempt->fit.layout, i);
        union value *value = &attempt->fit.values[i];
        if (old && same_value(field, *old, *value))
            *value = *old;
        else if (old && !attempt->importer->row.has[field] && !FIELDS[field].hidden && field != F_LOD)
            report(map, C_FIELD_RESET, raw->locate(raw, name), "%s has no value, so it changes to its default", name);
        else if (type_is_text(FIELDS[field].type))
            value->text = arena_string(map->heap, value->text);
        else if (is_suspicious(raw, field, value->number))
            report(map, C_VALUE_SUSPICIOUS, raw->locate(raw, name),
                   "%s is %s, far outside its usual range; was a decimal point lost?", name,
                   real_text(map->heap, value->number));
    }
}

static const char *extra_complaint(struct map *map, const struct ide_record *record)
{
    const char *extra = record_extra(record);
    struct tokens tokens;

    if (!extra)
        return "it must be text";
    lex(span_of(extra), SECTIONS[record->section].kind, false, &tokens);
    if (strpbrk(extra, "\r\n") || tokens.comment.length > 0 || tokens.count == 0 || strlen(extra) > MAX_LINE_BYTES / 2)
        return "it must be fields on one line, without a comment";
    return text_keeps_extra(map, record) ? NULL : "it would be read as one of the row's own columns";
}

static bool take_extra(struct attempt *attempt, struct ide_record *record)
{
    struct map *map = attempt->importer->map;
    const struct datum *datum = raw_find(attempt->raw, "extra");
    const char *old = attempt->old ? record_extra(attempt->old) : NULL;

    if (!gives_extra(attempt->raw)) {
        record_set_extra(map, record, !datum && attempt->raw->is_table ? old : NULL);
        return true;
    }
    const char *text = datum_as_text(datum);
    record_set_extra(map, record, text ? arena_string(map->heap, text) : NULL);
    const bool is_untouched = old && text && strcmp(old, text) == 0 && record->count == attempt->old->count;
    const char *why = is_untouched ? NULL : extra_complaint(map, record);
    attempt->is_loud = true;
    if (why)
        refuse(attempt, datum, (struct fault){C_BAD_VALUE, why});
    return !why;
}

bool import_fields(struct importer *importer, const struct raw_record *raw, const struct ide_record *old,
                   struct ide_record *record)
{
    struct attempt attempt = {importer, raw, old, record};

    if (!old || !try_layout(&attempt, old->layout)) {
        const struct layout *layout = best_layout(&attempt);
        if (!try_layout(&attempt, layout)) {
            report_faults(&attempt, layout);
            return false;
        }
    }
    keep_values(&attempt);
    /* Most rows are untouched, and the first to claim a line can then take over its values. */
    if (old && importer->lacks == NO_FIELD && importer->group.home->new_by_line[old->line] == record &&
        old->count == attempt.fit.count &&
        memcmp((const char *)old->values, (const char *)attempt.fit.values, old->count * sizeof *old->values) == 0) {
        record->values = old->values;
        record->capacity = old->capacity;
    }
    record_assign(importer->map, record, attempt.fit.layout, attempt.fit.values, attempt.fit.count);
    return take_extra(&attempt, record);
}
