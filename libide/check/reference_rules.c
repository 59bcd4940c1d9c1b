/* The rows that use a model: placements, effects, paths and parked cars. */
#include "check/repeats.h"
#include "check/rules.h"

#include <inttypes.h>

static const enum section_id REFERRING_SECTIONS[] = {S_IDE_PATH, S_MLO, S_2DFX, S_INST, S_GENERATORS};

/* A model's id or, in IV, its name, as text. */
static const char *reference_of(const struct checker *checker, const struct ide_record *record)
{
    if (!record_has(record, F_MODEL_ID))
        return record_text(record, F_MODEL);
    return arena_format(checker->heap, "%" PRId64, (int64_t)record_number(record, F_MODEL_ID));
}

static bool needs_model(const struct ide_record *record)
{
    /* -1 is any car, or a path in the world. */
    if (record_has(record, F_MODEL_ID))
        return record->section == S_INST || record->section == S_2DFX || record_number(record, F_MODEL_ID) != -1;
    /* An OPL writes a name that it could not recover as its hash. */
    return record_has(record, F_MODEL) && !name_starts(record_text(record, F_MODEL), HASH_PREFIX);
}

/* A broken definition has its own error, which every use of the model would only repeat. */
static void excuse_unparsed(const struct checker *checker, const struct ide_record *row, struct hash *excused)
{
    if (row->layout || !row->origin || row->line == 0 || row->line > row->origin->lines.count)
        return;
    struct span rest = span_trim(file_line_text(row->origin, row->line));
    struct span first;
    if (span_next(&rest, ", \t", &first))
        hash_add(checker->heap, excused, arena_copy(checker->heap, first.start, first.length));
}

static void excuse_unparsed_definitions(const struct checker *checker, struct hash *excused)
{
    FOR_EACH (const struct file *, file, checker->map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            if (SECTIONS[section].defines_models)
                FOR_EACH (const struct ide_record *, row, file->records[section])
                    excuse_unparsed(checker, row, excused);
}

/* IV places an interior by its name, like a model. */
static void excuse_interiors(const struct checker *checker, const struct map *map, struct hash *excused)
{
    FOR_EACH_IN_SECTION (record, map, S_MLO)
        if (record->layout->part == PART_HEAD)
            hash_add(checker->heap, excused, record_text(record, F_MLO_NAME));
}

/* The id that the row's name belongs to, as advice; NULL if it has none. */
static const char *suggest_id(const struct checker *checker, const struct ide_record *record)
{
    const char *name = record_text(record, F_MODEL);
    const struct model *namesake = name ? model_named(&checker->models, name) : NULL;

    /* An id that is defined twice may mean another model by now. */
    return namesake && namesake->id != NO_ID && model_with_id(&checker->models, (double)namesake->id) == namesake
               ? arena_format(checker->heap, "did you mean %" PRId64 ", the id of %s?", namesake->id, namesake->name)
               : NULL;
}

static void report_undefined(const struct checker *checker, const struct repeat *repeat)
{
    const struct ide_record *record = repeat->first;
    const char *reference = reference_of(checker, record);
    const enum field_id field = record_has(record, F_MODEL_ID) ? F_MODEL_ID : F_MODEL;
    const char *suggestion = suggest_id(checker, record);

    /* A parked car is only a warning, because the game's own streams have such rows. */
    if (checker->has_install)
        report(checker->map, record->section == S_GENERATORS ? C_UNKNOWN_MODEL : C_UNDEFINED_MODEL,
               place_of(record, field), "no IDE defines %s %s%s; %s", FIELDS[field].name, reference,
               repeat_text(checker->heap, repeat), suggestion ? suggestion : "correct it, or add the IDE that does");
    else
        report(checker->map, C_UNKNOWN_MODEL, place_of(record, field),
               "these files do not define %s %s; if it is one of the game's, add those with --with%s%s",
               FIELDS[field].name, reference, suggestion ? ", or " : "", suggestion ? suggestion : "");
}

static void note_if_undefined(const struct checker *checker, const struct ide_record *record,
                              const struct hash *excused, struct repeats *undefined)
{
    if (!needs_model(record) || model_of(&checker->models, record))
        return;
    /* The mod that has removed the model is to blame, not the game's row. */
    if (record->home->is_stock && checker->before && model_of(&checker->before->models, record))
        return;

    const char *reference = reference_of(checker, record);
    /* A parked car's warning must not stand in for a placement's error. */
    if (!hash_get(excused, reference))
        repeats_add(undefined, record,
                    record->section == S_GENERATORS ? arena_format(checker->heap, "car %s", reference) : reference);
}

void check_models_exist(const struct checker *checker)
{
    struct hash excused = {0};
    struct repeats undefined = {checker->heap};

    excuse_unparsed_definitions(checker, &excused);
    excuse_interiors(checker, checker->map, &excused);
    if (checker->context)
        excuse_interiors(checker, checker->context, &excused);
    FOR_EACH (const struct file *, file, checker->map->files)
        for (size_t i = 0; i < COUNT_OF(REFERRING_SECTIONS); i++)
            FOR_EACH_RECORD (record, file, REFERRING_SECTIONS[i])
                note_if_undefined(checker, record, &excused, &undefined);
    FOR_EACH (const struct repeat *, repeat, undefined.all)
        report_undefined(checker, repeat);
    hash_release(checker->heap, &excused);
}

/* A doubled id has its own error, and a model that a mod has replaced its own warning. */
static bool has_wrong_name(const struct checker *checker, const struct ide_record *placement)
{
    const struct model *model = model_of(&checker->models, placement);
    const char *name = record_text(placement, F_MODEL);

    if (!model || !name || same_name(name, model->name))
        return false;

    const struct model *namesake = model_named(&checker->models, name);
    if (namesake && namesake->id == model->id)
        return false;
    return !placement->home->is_stock || is_beneath(checker, model->definition->home);
}

static void report_wrong_name(const struct checker *checker, const struct repeat *repeat)
{
    const struct model *model = model_of(&checker->models, repeat->first);
    const char *suggestion = suggest_id(checker, repeat->first);

    report(checker->map, C_NAME_MISMATCH, place_of(repeat->first, F_MODEL),
           "the row says %s, but id %" PRId64 " is %s, which the game will place%s; %s",
           record_text(repeat->first, F_MODEL), model->id, model->name, repeat_text(checker->heap, repeat),
           suggestion ? suggestion : "correct the id or the name");
}

void check_placement_names(const struct checker *checker)
{
    struct repeats wrong = {checker->heap};

    FOR_EACH_IN_SECTION (placement, checker->map, S_INST)
        if (has_wrong_name(checker, placement))
            repeats_add(&wrong, placement,
                        arena_format(checker->heap, "%s %s", reference_of(checker, placement),
                                     record_text(placement, F_MODEL)));
    FOR_EACH (const struct repeat *, repeat, wrong.all)
        report_wrong_name(checker, repeat);
}

/* Only a level file gives an order to different files. */
static bool is_loaded_later(const struct ide_record *record, const struct ide_record *than)
{
    if (record->home != than->home)
        return record->home->listed_at.file && than->home->listed_at.file &&
               record->home->position > than->home->position;
    return record->origin == than->origin && than->line > 0 && record->line > than->line;
}

void check_effects_follow_models(const struct checker *checker)
{
    FOR_EACH_IN_SECTION (effect, checker->map, S_2DFX) {
        const struct model *model = model_of(&checker->models, effect);
        if (model && !model->in_context && is_loaded_later(model->definition, effect))
            report(checker->map, C_UNDEFINED_MODEL, place_of(effect, F_MODEL_ID),
                   "id %" PRId64 " is not defined until %s; move the effect after that", model->id,
                   place_text(checker->map, place_of(model->definition, NO_FIELD)));
    }
}

/* The engine keeps only a model's first effect and a count. */
void check_effects_together(const struct checker *checker)
{
    struct hash last_effects = {0};
    const struct ide_record *previous = NULL;

    FOR_EACH_IN_SECTION (effect, checker->map, S_2DFX) {
        const int64_t id = (int64_t)record_number(effect, F_MODEL_ID);
        void **last = hash_slot_number(checker->heap, &last_effects, id);
        if (*last && *last != previous)
            report(checker->map, C_EFFECTS_APART, place_of(effect, F_MODEL_ID),
                   "another model's effects lie between this one and the last of id %" PRId64 "; move it after %s", id,
                   place_text(checker->map, place_of(*last, NO_FIELD)));
        *last = effect;
        previous = effect;
    }
    hash_release(checker->heap, &last_effects);
}
