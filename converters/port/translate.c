#include "port/row_passes.h"

#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "support/numbers.h"

static void translate_flags(struct row_port *porting, enum field_id field)
{
    double *value = &porting->row.values[field].number;
    struct buffer names = {porting->map->heap};
    uint32_t lost = 0;

    *value = flags_translate(FIELDS[field].flags, porting->route.from, porting->route.to, bits_of(*value), &lost);
    if (!lost)
        return;

    const uint32_t idle = flags_idle(FIELDS[field].flags, porting->route.from, lost);
    if (idle) {
        flags_add_names(&names, FIELDS[field].flags, porting->route.from, idle, ", ");
        report(porting->map, C_VALUE_UNUSED, place_of(porting->record, field),
               "%s does nothing with %s, so it is left out", source_name(porting->route), buffer_finish(&names));
    }
    if (lost != idle) {
        flags_add_names(&names, FIELDS[field].flags, porting->route.from, lost & ~idle, ", ");
        report(porting->map, C_FLAG_DROPPED, place_of(porting->record, field), "%s has no flag %s",
               target_name(porting->route), buffer_text(&names));
    }
    buffer_release(&names);
}

static void take_meaning(union value *value, enum field_id field, const struct meaning *meaning)
{
    if (!type_is_text(FIELDS[field].type))
        value->number = meaning->number;
    else if (!same_name(value->text, meaning->name))
        value->text = meaning->name;
}

static void translate_meaning(struct row_port *porting, enum field_id field)
{
    union value *value = &porting->row.values[field];
    const struct meaning *old = meaning_of(field, porting->route.from, *value);

    /* An unknown number might mean something else in the target. */
    if (!old && FIELDS[field].fallback == FALLBACK_NEUTRAL) {
        report(porting->map, C_VALUE_CHANGED, row_place(porting), "%s %d has no known meaning, so it becomes none",
               FIELDS[field].name, (int)value->number);
        *value = FIELDS[field].fallback_value;
    }
    if (!old || !target_has_field(porting, field))
        return;
    const struct meaning *same = meaning_named(field, porting->route.to, old->name);
    const struct meaning *nearest =
        same || !old->nearest ? same : meaning_named(field, porting->route.to, old->nearest);
    if (!nearest) {
        porting->refusal =
            arena_format(porting->map->heap, "its %s, %s, does not exist there", FIELDS[field].name, old->name);
        return;
    }
    take_meaning(value, field, nearest);
    if (!same)
        report(porting->map, C_VALUE_CHANGED, row_place(porting), "%s has no %s '%s', so it becomes '%s'",
               target_name(porting->route), FIELDS[field].name, old->name, nearest->name);
}

/* camera_avoid is not marked so, since its 1 would then make every old object.dat fit two games differently. */
static bool goes_by_meaning(enum field_id field)
{
    return FIELDS[field].by_meaning || field == F_CAMERA_AVOID;
}

static void pick_fields(struct row_port *porting)
{
    const struct layout *layout = porting->record->layout;

    porting->translated_layout = layout;
    porting->translated_count = 0;
    for (size_t i = 0; i < layout->count; i++) {
        const enum field_id field = column_field(layout->columns[i]);
        /* Flags whose usual value is not 0 have no names, and are reported as a whole. */
        if (goes_by_meaning(field) || (FIELDS[field].flags != FLAGS_NONE && FIELDS[field].fallback_value.number == 0))
            porting->translated[porting->translated_count++] = field;
    }
}

void translate_values(struct row_port *porting)
{
    const struct row *row = &porting->row;

    if (porting->translated_layout != porting->record->layout)
        pick_fields(porting);
    for (size_t i = 0; i < porting->translated_count; i++) {
        const enum field_id field = porting->translated[i];
        if (row->has[field] && goes_by_meaning(field))
            translate_meaning(porting, field);
        else if (row->has[field] && row->values[field].number != 0)
            translate_flags(porting, field);
    }
}
