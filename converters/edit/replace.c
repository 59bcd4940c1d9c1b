/* --replace. All replacements happen at once, so two models can swap places. */
#include "edit/edit.h"

#include "map/token_view.h"
#include "support/numbers.h"

/* One side of OLD=NEW. */
struct choice {
    const char *typed;
    const char *name; /* NULL if nothing tells it */
    int64_t id;       /* or NO_ID */
};

struct replacement {
    struct choice old, new;
    bool is_used;
};

struct replacer {
    struct map *map;
    struct models models;
    struct hash placed_names, placed_ids; /* to a placement, which tells the other where no definition does */
    struct hash by_name, by_id, by_hash;  /* to a replacement */
};

static void index_placements(struct replacer *replacer, const struct map *side)
{
    struct heap *heap = replacer->map->heap;

    FOR_EACH_IN_SECTION (record, side, S_INST) {
        if (!record_has(record, F_MODEL) || !record_has(record, F_MODEL_ID) || model_of(&replacer->models, record))
            continue;
        *hash_slot(heap, &replacer->placed_names, record_text(record, F_MODEL)) = record;
        *hash_slot_number(heap, &replacer->placed_ids, (int64_t)record_number(record, F_MODEL_ID)) = record;
    }
}

static struct choice choice_of(const struct replacer *replacer, const char *typed)
{
    const struct model *model = model_named(&replacer->models, typed);
    const struct ide_record *placement = hash_get(&replacer->placed_names, typed);
    double id = 0;
    const bool is_id = !model && GAMES[replacer->map->game].has_ids && typed[strspn(typed, "0123456789")] == '\0' &&
                       parse_real(span_of(typed), &id) && id <= INT32_MAX;

    if (is_id) {
        model = model_with_id(&replacer->models, id);
        placement = hash_get_number(&replacer->placed_ids, (int64_t)id);
    }
    if (model)
        return (struct choice){typed, model->name, model->id};
    if (placement)
        return (struct choice){typed, record_text(placement, F_MODEL), (int64_t)record_number(placement, F_MODEL_ID)};
    return is_id ? (struct choice){typed, NULL, (int64_t)id} : (struct choice){typed, typed, NO_ID};
}

static void judge_new_model(const struct replacer *replacer, const struct choice *new)
{
    struct map *map = replacer->map;
    const struct layout *layout = section_layout(S_INST, map->game, PART_HEAD);
    struct suggestion suggestion = {new->typed};

    if (new->id != NO_ID || model_named(&replacer->models, new->name))
        return;
    FOR_EACH (const struct model *, model, replacer->models.all)
        suggest(&suggestion, model->name);

    const char *complaint =
        value_complaint(S_INST, layout, (size_t)layout_find(layout, F_MODEL), (union value){.text = new->name});
    if (complaint)
        report(map, C_USAGE, NOWHERE, "--replace cannot place '%s': %s", new->name, complaint);
    else if (GAMES[map->game].has_ids)
        report(map, C_USAGE, NOWHERE, "--replace needs the id of %s; give that instead, or add its IDE with --with%s",
               new->name, suggestion_text(map->heap, &suggestion));
    else if (replacer->models.all.count > 0)
        report(map, C_NO_MATCH, NOWHERE, "--replace places %s, which no IDE here defines%s", new->name,
               suggestion_text(map->heap, &suggestion));
}

static void claim(struct map *map, void **slot, struct replacement *replacement)
{
    const struct replacement *rival = *slot;

    if (rival && rival != replacement && !same_name(rival->new.typed, replacement->new.typed) &&
        (rival->new.id != replacement->new.id || rival->new.id == NO_ID))
        report(map, C_USAGE, NOWHERE, "--replace puts both %s and %s in place of %s", rival->new.typed,
               replacement->new.typed, replacement->old.typed);
    replacement->is_used |= rival && rival != replacement;
    *slot = rival ? *slot : replacement;
}

static void prepare(struct replacer *replacer, const char *pair, struct replacement *replacement)
{
    struct map *map = replacer->map;
    const char *equals = strchr(pair, '=');
    const struct choice *old = &replacement->old;

    *replacement = (struct replacement){choice_of(replacer, arena_copy(map->heap, pair, (size_t)(equals - pair))),
                                        choice_of(replacer, equals + 1)};
    judge_new_model(replacer, &replacement->new);
    if (old->id != NO_ID)
        claim(map, hash_slot_number(map->heap, &replacer->by_id, old->id), replacement);
    else
        claim(map, hash_slot(map->heap, &replacer->by_name, old->name), replacement);
    if (old->name && !GAMES[map->game].has_ids)
        *hash_slot_number(map->heap, &replacer->by_hash, model_hash(old->name)) = replacement;
    /* A row whose id nothing defines is known only by its name. */
    else if (old->name && same_name(old->name, old->typed) && !hash_get(&replacer->by_name, old->name))
        *hash_slot(map->heap, &replacer->by_name, old->name) = replacement;
}

static struct replacement *replacement_for(const struct replacer *replacer, const struct ide_record *record)
{
    const union value *id = record_value(record, F_MODEL_ID);
    const char *name = placed_name(&replacer->models, record);
    struct replacement *found = id ? hash_get_number(&replacer->by_id, (int64_t)id->number) : NULL;

    if (!found && name)
        found = is_unknown_hash(name) ? hash_get_number(&replacer->by_hash, model_hash(name))
                                      : hash_get(&replacer->by_name, name);
    if (!found && record_has(record, F_MODEL_HASH))
        found = hash_get_number(&replacer->by_hash, (int64_t)record_number(record, F_MODEL_HASH));
    return found;
}

static void replace_in(struct replacer *replacer, struct ide_record *record)
{
    struct map *map = replacer->map;
    struct replacement *replacement = replacement_for(replacer, record);
    union value *name = record_value(record, F_MODEL);

    if (!replacement)
        return;

    struct choice *new = &replacement->new;
    if (name && !new->name) {
        new->name = arena_format(map->heap, "model_%s", new->typed);
        report(map, C_VALUE_GUESSED, place_of(record, F_MODEL),
               "no IDE names the id %s, so its rows say %s; add the definitions with --with", new->typed, new->name);
    }
    if (name)
        name->text = new->name;
    if (record_has(record, F_MODEL_ID))
        record_value(record, F_MODEL_ID)->number = (double)new->id;
    if (record_has(record, F_MODEL_HASH))
        record_value(record, F_MODEL_HASH)->number = model_hash(new->name);
    replacement->is_used = true;
    map->edited = true;
}

void replace_models(struct session *session)
{
    const text_list *pairs = &session->options.replace;
    struct map *map = session->map;
    struct replacer replacer = {map};

    if (pairs->count == 0)
        return;
    models_index(map, session->context, &replacer.models);
    if (session->context)
        index_placements(&replacer, session->context);
    index_placements(&replacer, map);

    struct replacement *replacements = arena_zeroed(map->heap, pairs->count * sizeof *replacements);
    FOR_EACH (const char *, pair, *pairs)
        prepare(&replacer, arena_string(map->heap, pair), &replacements[pair_at]);
    if (map_failed(map))
        return;
    FOR_EACH_IN_SECTION (record, map, S_INST)
        replace_in(&replacer, record);
    FOR_EACH_IN_SECTION (record, map, S_GENERATORS) {
        struct ide_record *view = token_view(map->heap, record);
        replace_in(&replacer, view ? view : record);
        if (view)
            token_view_store(map->heap, view, record);
    }
    for (size_t i = 0; i < pairs->count; i++)
        if (!replacements[i].is_used)
            warn_of_no_match(map, &replacer.models, "replace", replacements[i].old.typed);
}
