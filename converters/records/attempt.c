#include "records/attempt.h"

#include "map/rotation.h"
#include "records/export.h"
#include "support/numbers.h"
#include "text/lexer.h"
#include "text/reader.h"

#include <math.h>

/* Far outside every game's world, and far beyond any quaternion. */
static const double SUSPICIOUS_COORDINATE = 20000;
static const double SUSPICIOUS_ROTATION = 2;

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

static inline const union value *old_value(const struct attempt *attempt, const struct layout *layout, size_t column)
{
    const struct ide_record *old = attempt->old;

    if (old && old->layout == layout)
        return column < old->count ? &old->values[column] : NULL;
    return old ? record_value(old, column_field(layout->columns[column])) : NULL;
}

static struct fault judge(const struct attempt *attempt, const struct layout *layout, size_t column,
                          const union value *old, union value value)
{
    const struct field *field = &FIELDS[column_field(layout->columns[column])];
    struct heap *heap = attempt->importer->map->heap;
    struct buffer encoded = {heap};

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

void attempt_take_datum(struct attempt *attempt, const struct layout *layout, size_t column, const struct datum *datum)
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
    const union value *old = old_value(attempt, layout, column);
    struct fault fault = datum_as_value(attempt->importer->map, attempt->raw, datum, field, old, &value);
    /* A value that the source has already is never refused, so that every export opens again. */
    if (!fault.why && !(old && same_value(field, *old, value)))
        fault = judge(attempt, layout, column, old, value);
    if (fault.why) {
        refuse(attempt, datum, fault);
        value = type_is_text(FIELDS[field].type) ? (union value){.text = ""} : (union value){0};
    }
    row_set(row, field, value);
}

void attempt_take_angles(struct attempt *attempt)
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
    return is_length && is_whole(value) && fabs(value) > SUSPICIOUS_COORDINATE * field_unit(field);
}

void attempt_keep_values(struct attempt *attempt)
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

bool raw_gives_extra(const struct raw_record *raw)
{
    const struct datum *datum = raw_find(raw, "extra");
    const char *text = datum ? datum_as_text(datum) : NULL;

    return datum && datum->kind != DATUM_EMPTY && (!text || *text);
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

bool attempt_take_extra(struct attempt *attempt, struct ide_record *record)
{
    struct map *map = attempt->importer->map;
    const struct datum *datum = raw_find(attempt->raw, "extra");
    const char *old = attempt->old ? record_extra(attempt->old) : NULL;

    if (!raw_gives_extra(attempt->raw)) {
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
