/* Finds the layout that a raw record's fields make up, and says what is wrong where there is none. */
#include "records/attempt.h"

#include "map/rotation.h"
#include "records/export.h"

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
        const bool is_next = next < layout->count && column_is_named(layout->columns[next], datum->name);
        if (!is_next && is_record_key(datum->name, raw->section, raw->part))
            continue;
        const int column = is_next ? (int)next : layout_find_name(layout, datum->name);
        next = column >= 0 ? (size_t)column + 1 : next;
        if (column >= 0)
            attempt_take_datum(attempt, layout, (size_t)column, datum);
        else if (datum->kind != DATUM_EMPTY)
            attempt->unknown_fields++;
    }
    if (raw->section == S_INST)
        attempt_take_angles(attempt);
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

/* Lower is better. A game's short form of a row is as good as the full one if it is exactly what was given. */
static size_t rank(const struct attempt *attempt, const struct layout *layout, bool fits)
{
    const enum game game = attempt->importer->map->game;
    const struct row *row = &attempt->importer->row;
    const bool is_tolerated = game_in(game, layout->tolerated);
    const bool is_exact_short_form = fits && layout->tolerated == layout->games && attempt->fit.filled == 0;
    const size_t foreign = layout->medium != layout_medium(attempt->record->home->medium) ? 500 : 0;

    /* Extra fields would fill its optional columns. */
    if (fits && attempt->fit.count < layout->count && raw_gives_extra(attempt->raw))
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
    attempt_keep_values(&attempt);
    /* Most rows are untouched, and the first to claim a line can then take over its values. */
    if (old && importer->lacks == NO_FIELD && importer->group.home->new_by_line[old->line] == record &&
        old->count == attempt.fit.count &&
        memcmp((const char *)old->values, (const char *)attempt.fit.values, old->count * sizeof *old->values) == 0) {
        record->values = old->values;
        record->capacity = old->capacity;
    }
    record_assign(importer->map, record, attempt.fit.layout, attempt.fit.values, attempt.fit.count);
    return attempt_take_extra(&attempt, record);
}
