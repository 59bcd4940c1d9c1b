/* The end of an import: a placement's name and id are brought to agree. */
#include "records/importer.h"

#include "records/export.h"

static const char *exported_name(struct importer *importer, const struct raw_record *raw, const struct ide_record *old)
{
    const struct datum *key = raw_find(raw, "key");
    const char *text = key ? datum_as_text(key) : NULL;
    const struct span in_key = text ? key_model_name(text) : (struct span){NULL, 0};

    if (record_has(old, F_MODEL))
        return record_text(old, F_MODEL);
    if (in_key.length > 0)
        return arena_copy(importer->map->heap, in_key.start, in_key.length);
    return placed_name(&importer->import->old_models, old);
}

void importer_note_model(struct importer *importer, const struct raw_record *raw, const struct ide_record *old,
                         struct ide_record *record)
{
    const char *name = record_text(record, F_MODEL);
    struct name_request request = {record, importer->lacks, .place = place_at(raw->place.file, raw->place.line),
                                   .number = importer->record_number};

    if (request.lacks == NO_FIELD) {
        const char *old_name = old && name ? exported_name(importer, raw, old) : NULL;
        const struct model *model = name && !old ? model_of(&importer->import->old_models, record) : NULL;
        /* Most rows are untouched. A new id speaks for itself, and a check tells if the old name no longer fits it. */
        if (!name || (old_name && same_name(name, old_name)) || (model && same_name(name, model->name)))
            return;
        request.only_name_is_edited = old && record_number(old, F_MODEL_ID) == record_number(record, F_MODEL_ID);
    }
    LIST_PUSH(importer->map->heap, importer->names, request);
}

static const char *similar_name(struct map *map, const struct models *models, const char *name, size_t *budget)
{
    struct suggestion suggestion = {name};

    if (*budget == 0)
        return "";
    --*budget;
    FOR_EACH (const struct model *, model, models->all)
        suggest(&suggestion, model->name);
    return suggestion_text(map->heap, &suggestion);
}

static void settle(struct map *map, const struct models *models, const struct name_request *request, size_t *budget)
{
    union value *id = record_value(request->record, F_MODEL_ID);
    union value *name = record_value(request->record, F_MODEL);
    const struct model *by_id = request->lacks == F_MODEL_ID ? NULL : model_with_id(models, id->number);
    const struct model *by_name = request->lacks == F_MODEL ? NULL : model_named(models, name->text);

    if (request->lacks == F_MODEL && by_id) {
        name->text = by_id->name;
    } else if (request->lacks == F_MODEL) {
        report(map, C_MISSING_FIELD, request->place,
               "model has no value, and no IDE here defines the id %.0f; add one with --with", id->number);
    } else if (request->lacks == F_MODEL_ID && !by_name) {
        report(map, C_MISSING_FIELD, request->place,
               "id has no value, and no IDE here defines %s; add one with --with%s", name->text,
               similar_name(map, models, name->text, budget));
    } else if (by_id && same_name(by_id->name, name->text)) {
        return;
    } else if (by_name && (request->lacks == F_MODEL_ID || request->only_name_is_edited)) {
        if (request->only_name_is_edited)
            report(map, C_ID_FOLLOWS_NAME, request->place, "model is now %s, so id changes from %.0f to %.0f",
                   name->text, id->number, (double)by_name->id);
        id->number = (double)by_name->id;
    } else if (by_name || by_id) {
        report(map, C_NAME_IGNORED, request->place, "model is %s, but the game goes by the id %.0f%s%s; %s%s",
               name->text, id->number, by_id ? ", which is " : "", by_id ? by_id->name : "",
               by_name ? "remove the id to let the name decide" : "no IDE here defines that name",
               by_name ? "" : similar_name(map, models, name->text, budget));
    } else if (request->only_name_is_edited) {
        report(map, C_NAME_IGNORED, request->place,
               "model is now %s, but the game goes by the id, which stays %.0f; add that model's IDE with --with",
               name->text, id->number);
    }
}

void import_settle_names(struct import *import)
{
    struct map *map = import->session->map;
    size_t budget = MOST_UNKNOWN_FIELDS; /* of suggestions, each of which looks at every model */
    struct models models = {0};
    bool is_indexed = false;

    FOR_EACH (const struct importer *, importer, import->importers) {
        if (importer->names.count > 0 && !is_indexed)
            models_index(map, import->session->context, &models);
        is_indexed |= importer->names.count > 0;
        for (size_t i = 0; i < importer->names.count; i++) {
            const size_t first = map->log->diagnostics.count;
            settle(map, &models, &importer->names.items[i], &budget);
            name_the_record(map, first, S_INST, importer->names.items[i].number);
        }
    }
}
