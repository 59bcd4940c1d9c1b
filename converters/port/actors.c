/* The passes over vehicles and pedestrians. */
#include "port/row_passes.h"

#include "dialects/words.h"

/* Whether the id, which was the source's, now names the same model in the target. */
static bool reference_crosses(const struct row_port *porting, enum field_id field)
{
    const struct model_mapping *mapping =
        hash_get_number(&porting->mappings->by_id, (int64_t)record_number(porting->record, field));

    return mapping && (mapping->is_own || mapping->is_mapped);
}

static void adapt_wheels(struct row_port *porting)
{
    const struct id_range wheels = GAMES[porting->route.to].wheels;
    struct row *row = &porting->row;
    const double old = row_number(row, F_WHEEL_ID);
    const bool are_the_same = wheels.first == GAMES[porting->route.from].wheels.first;

    if (!GAMES[porting->route.to].has_ids ||
        (old > 0 && wheels.last > 0 && (are_the_same || reference_crosses(porting, F_WHEEL_ID))))
        return;
    const int wheel = wheels.last > 0 && same_name(row->values[F_VEHICLE_TYPE].text, "car") ? wheels.first : -1;
    if (wheel != -1 || row->has[F_WHEEL_ID])
        row_set_number(row, F_WHEEL_ID, wheel);
    if (old > 0)
        report(porting->map, C_VALUE_CHANGED, row_place(porting), "wheel model %d is not in %s, so wheel_id becomes %d",
               (int)old, target_name(porting->route), wheel);
    else if (wheel != -1)
        report(porting->map, C_VALUE_GUESSED, row_place(porting),
               "a car of %s needs a wheel model, so wheel_id becomes %d", target_name(porting->route), wheel);
}

void adapt_vehicle(struct row_port *porting)
{
    struct row *row = &porting->row;

    adapt_wheels(porting);
    if (row_number(row, F_LOD_ID) >= 0 && !reference_crosses(porting, F_LOD_ID) &&
        target_has_field(porting, F_LOD_ID)) {
        report(porting->map, C_VALUE_CHANGED, row_place(porting),
               "the plane's distant model is not in the map, so lod_id becomes -1");
        row_set_number(row, F_LOD_ID, -1);
    }
    /* LCS writes a wheel size of 0 for what has no wheels. */
    if (row->has[F_WHEEL_SCALE] && row_number(row, F_WHEEL_SCALE) == 0)
        row_take(row, F_WHEEL_SCALE);
    if (target_has_field(porting, F_WHEEL_SCALE_REAR) && row->has[F_WHEEL_SCALE])
        row_set(row, F_WHEEL_SCALE_REAR, row->values[F_WHEEL_SCALE]);
    else if (row->has[F_WHEEL_SCALE] && row_number(row, F_WHEEL_SCALE_REAR) == row_number(row, F_WHEEL_SCALE))
        row_take(row, F_WHEEL_SCALE_REAR);
}

void adapt_ped(struct row_port *porting)
{
    static const enum field_id WORDS[] = {F_PED_TYPE, F_ANIM_GROUP};
    struct row *row = &porting->row;

    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        const char *old = row->values[WORDS[i]].text;
        const char *word = nearest_word(WORDS[i], porting->route.to, old);
        row_set_text(row, WORDS[i], word);
        if (word != old && !same_name(nearest_word(WORDS[i], porting->route.from, word), old))
            report(porting->map, C_VALUE_CHANGED, place_of(porting->record, WORDS[i]),
                   "%s has no %s %s, so it becomes %s", target_name(porting->route), FIELDS[WORDS[i]].name, old, word);
    }
    if (row->has[F_RADIO_1] && target_has_field(porting, F_RADIO_1))
        report(porting->map, C_VALUE_GUESSED, place_of(porting->record, F_RADIO_1),
               "the radio numbers are kept, but name other stations in %s", target_name(porting->route));
}
