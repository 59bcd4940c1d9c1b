/* Ids that exist, but are those of another kind of model than the row needs. */
#include "check/repeats.h"
#include "check/rules.h"

#include <inttypes.h>

static bool is_vehicle(const struct model *model)
{
    return model->definition->section == S_CARS;
}

static bool is_lifeless(const struct model *model)
{
    return !is_vehicle(model) && model->definition->section != S_PEDS;
}

/* clang-format off */
static const struct need {
    enum section_id section;
    enum field_id field;
    bool (*fits)(const struct model *model);
    const char *what;
} NEEDS[] = {
    {S_INST,       F_MODEL_ID, is_lifeless,      "a placement needs an object"},
    {S_GENERATORS, F_MODEL_ID, is_vehicle,       "a parked car needs a vehicle, or -1 for any"},
    {S_2DFX,       F_MODEL_ID, is_lifeless,      "an effect needs an object"},
    {S_IDE_PATH,   F_MODEL_ID, model_is_scenery, "a path needs an object"},
    {S_CARS,       F_WHEEL_ID, model_is_scenery, "a wheel must be an object"},
    {S_CARS,       F_LOD_ID,   model_is_scenery, "a plane's distant model must be an object"},
};
/* clang-format on */

static const struct model *model_in(const struct checker *checker, const struct ide_record *record, enum field_id field)
{
    return record_has(record, field) ? model_with_id(&checker->models, record_number(record, field)) : NULL;
}

static void check_need(const struct checker *checker, const struct need *need)
{
    struct repeats repeats = {checker->heap};

    FOR_EACH_IN_SECTION (record, checker->map, need->section) {
        const struct model *model = model_in(checker, record, need->field);
        if (model && !need->fits(model))
            repeats_add(&repeats, record, model->name);
    }
    FOR_EACH (const struct repeat *, repeat, repeats.all) {
        const struct model *model = model_in(checker, repeat->first, need->field);
        report(checker->map, C_WRONG_KIND, place_of(repeat->first, need->field),
               "id %" PRId64 " is %s, of the section %s, but %s%s; correct the id", model->id, model->name,
               SECTIONS[model->definition->section].name, need->what, repeat_text(checker->heap, repeat));
    }
}

/* A game without wheel models of its own leaves any number in that column. */
void check_model_kinds(const struct checker *checker)
{
    for (const struct need *need = NEEDS; need < NEEDS + COUNT_OF(NEEDS); need++)
        if (need->field != F_WHEEL_ID || GAMES[checker->game].wheels.last > 0)
            check_need(checker, need);
}
