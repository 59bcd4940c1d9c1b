#include "port/ids.h"

#include "support/numbers.h"

struct gap {
    int64_t first, end;
};

struct allocator {
    struct map *map;
    struct route route;
    const struct models *models;
    const struct target *target;
    const struct hash *placeholders;
    struct mappings *mappings;
    const struct game_facts *game;
    struct hash taken;
    int64_t limit;
    bool is_automatic;
    LIST(struct gap) gaps; /* below the limit */
    size_t first_open_gap;
    int64_t overflow; /* the next id to try once the gaps are used up */
};

static bool is_taken(const struct allocator *allocator, int64_t id)
{
    return hash_get_number(&allocator->taken, id) != NULL;
}

static void give_id(struct allocator *allocator, struct model_mapping *mapping, int64_t id)
{
    mapping->new_id = id;
    mapping->has_id = true;
    hash_add_number(allocator->map->heap, &allocator->taken, id);
}

/* The ids that the game keeps for this kind of model. */
static struct id_range home_range(const struct allocator *allocator, const struct model_mapping *mapping)
{
    const enum section_id section = mapping->is_own ? mapping->model->definition->section : S_OBJS;
    const struct game_facts *game = allocator->game;

    if (section == S_PEDS || section == S_CARS)
        return section == S_PEDS ? game->peds : game->cars;
    return section == S_WEAP ? game->weapons : section == S_HIER ? game->cutscene : (struct id_range){0, -1};
}

static bool is_reserved(const struct allocator *allocator, const struct model_mapping *mapping, int64_t id)
{
    const struct id_range home = home_range(allocator, mapping);

    return id < allocator->game->first_map_id && !range_holds(home, id);
}

/* A vehicle that happens to have a prop's name cannot be placed. */
static const struct model *twin_of(const struct allocator *allocator, const struct model_mapping *mapping)
{
    if (mapping->model && mapping->model->stand_in && mapping->new_name == mapping->name)
        return mapping->model->stand_in;

    const struct model *twin = mapping->new_name ? model_named(&allocator->target->models, mapping->new_name) : NULL;

    return twin && (model_is_scenery(twin) || mapping->placements == 0 || !changes_game(allocator->route)) ? twin
                                                                                                           : NULL;
}

/* A row with an id that nothing defines would crash the game. */
static void drop_missing(const struct allocator *allocator)
{
    FOR_EACH (struct model_mapping *, mapping, allocator->mappings->models) {
        if (!allocator->route.is_whole_mod || !mapping->is_missing ||
            !record_has(mapping->first_use, GAMES[allocator->route.from].has_ids ? F_MODEL_ID : F_MODEL))
            continue;
        report_model(allocator->map, mapping, C_STOCK_MISSING,
                     "it is left out, since neither the map nor %s has it; %s",
                     allocator->route.server ? allocator->route.server->title : "the target",
                     keeps_stock_ids(allocator->route) ? "name the IDE that defines it as an input"
                                                       : "add its game with --with");
        mapping->is_dropped = true;
    }
    drop_models(allocator->map, allocator->mappings);
}

static void report_missing(const struct allocator *allocator, struct model_mapping *mapping)
{
    if (mapping->placements == 0 && !record_has(mapping->first_use, F_MODEL_ID))
        return;
    if (mapping->new_id == NO_ID)
        report_model(allocator->map, mapping, C_STOCK_MISSING, "the target does not have it; add its game with --with");
    else
        report_model(allocator->map, mapping, C_STOCK_MISSING,
                     "the target does not have it; add its game with --with, define it as id %d, or give it another "
                     "model in ids.csv",
                     (int)mapping->new_id);
}

/* Within one game, a row without a name of its own means the target's model of its id. */
static bool id_still_holds(const struct allocator *allocator, const struct model_mapping *mapping)
{
    const struct model *installed = model_with_id(&allocator->target->models, (double)mapping->old_id);

    if (keeps_stock_ids(allocator->route) && mapping->new_name == mapping->name)
        return is_added_model(mapping->old_id) ? allocator->route.server->has_added_models
                                               : mapping->placements == 0 || (is_stock_object(mapping->old_id) &&
                                                                              (installed || !allocator->target->map));
    return !changes_game(allocator->route) && installed && mapping->new_name == mapping->name &&
           (!mapping->name || same_name(mapping->name, installed->name) ||
            (!mapping->model && hash_get(allocator->placeholders, mapping->name)));
}

/* A server's map has only ids, and a mod's rows should say what they place. */
static void name_placeholder(const struct allocator *allocator, struct model_mapping *mapping)
{
    const struct model *installed = model_with_id(&allocator->target->models, (double)mapping->old_id);

    if (allocator->route.is_whole_mod && installed && !mapping->model && mapping->name &&
        hash_get(allocator->placeholders, mapping->name))
        mapping->new_name = installed->name;
}

static void take_twin(struct allocator *allocator, struct model_mapping *mapping, const struct model *twin)
{
    const struct model *model = mapping->model;

    if (model && model->is_guessed && twin == model->stand_in)
        report_model(allocator->map, mapping, C_VALUE_GUESSED,
                     "it becomes the target's %s, since only the game's own traffic lights switch", twin->name);
    else if (mapping->placements > 0 && mapping->new_name == mapping->name && !(model && model->stand_in))
        report_model(allocator->map, mapping, C_VALUE_GUESSED, "it is taken to be the target's model of that name%s",
                     model ? "" : "; to bring its own, add its game with --with");
    if (!same_name(mapping->new_name, twin->name))
        mapping->new_name = twin->name;
    mapping->is_mapped = true;
    give_id(allocator, mapping, twin->id);
}

/* Its old id would be that of a ped, a weapon or another of the target's models. */
static bool must_leave_id(const struct allocator *allocator, const struct model_mapping *mapping)
{
    const bool is_foreign = mapping->is_missing || (allocator->is_automatic && changes_game(allocator->route));

    return mapping->old_id == NO_ID || (mapping->is_missing && is_taken(allocator, mapping->old_id)) ||
           (is_foreign && allocator->is_automatic && mapping->placements > 0 &&
            is_reserved(allocator, mapping, mapping->old_id));
}

/* A model that the map only uses is one of the target's. */
static void map_stock_models(struct allocator *allocator)
{
    const struct model_mapping *unmapped = NULL;

    FOR_EACH (struct model_mapping *, mapping, allocator->mappings->models) {
        if (mapping->is_own || mapping->has_id)
            continue;
        const struct model *twin = twin_of(allocator, mapping);
        if (id_still_holds(allocator, mapping)) {
            mapping->has_id = true;
            mapping->is_mapped = twin && twin->id == mapping->old_id;
            name_placeholder(allocator, mapping);
        } else if (twin) {
            take_twin(allocator, mapping, twin);
        } else {
            mapping->is_missing = allocator->target->map || allocator->route.server;
            mapping->has_id = !must_leave_id(allocator, mapping);
            mapping->is_missing |= !mapping->has_id && mapping->old_id != NO_ID;
        }
        if (!unmapped && !allocator->target->map && mapping->first_use->section == S_INST)
            unmapped = mapping;
    }
    if (unmapped && changes_game(allocator->route) && !allocator->route.server)
        report(allocator->map, C_UNCHECKED, place_of(unmapped->first_use, NO_FIELD),
               "the map places models that it does not define; with --with and --target, they come along");
}

static void hold_foreign_ids(struct allocator *allocator)
{

    FOR_EACH (const struct model_mapping *, mapping, allocator->mappings->models)
        if (mapping->has_id && mapping->new_id != NO_ID)
            hash_add_number(allocator->map->heap, &allocator->taken, mapping->new_id);
}

static void find_gaps(struct allocator *allocator)
{
    const int64_t end = allocator->limit < (1 << 22) ? allocator->limit : 1 << 22;

    for (int64_t id = allocator->game->first_map_id; id < end; id++) {
        if (is_taken(allocator, id))
            continue;
        if (allocator->gaps.count == 0 || allocator->gaps.items[allocator->gaps.count - 1].end != id)
            LIST_PUSH(allocator->map->heap, allocator->gaps, ((struct gap){id, id}));
        allocator->gaps.items[allocator->gaps.count - 1].end++;
    }
    allocator->overflow = end;
}

/* The first gap with room for `count` ids, or NULL. */
static struct gap *gap_for(struct allocator *allocator, size_t count)
{
    for (size_t i = allocator->first_open_gap; i < allocator->gaps.count; i++) {
        struct gap *gap = &allocator->gaps.items[i];
        if (gap->end - gap->first >= (int64_t)count)
            return gap;
        allocator->first_open_gap += i == allocator->first_open_gap && gap->first == gap->end;
    }
    return NULL;
}

static const struct file *file_of(const struct model_mapping *mapping)
{
    return mapping->is_own ? mapping->model->definition->home : NULL;
}

static void take_free_id(struct allocator *allocator, struct model_mapping *mapping, struct gap *gap)
{
    if (!gap)
        gap = gap_for(allocator, 1);
    if (gap) {
        give_id(allocator, mapping, gap->first++);
    } else if (mapping->old_id >= allocator->limit && !is_taken(allocator, mapping->old_id)) {
        give_id(allocator, mapping, mapping->old_id);
    } else {
        while (is_taken(allocator, allocator->overflow) ||
               hash_get_number(&allocator->mappings->by_id, allocator->overflow))
            allocator->overflow++;
        give_id(allocator, mapping, allocator->overflow);
    }
}

/* One file's models stay together where a gap allows it, since VC looks for a LOD's partner in the file's id range. */
static void fill_gaps(struct allocator *allocator)
{
    struct model_mapping **all = allocator->mappings->models.items;
    const size_t total = allocator->mappings->models.count;

    for (size_t first = 0, end = 0; first < total; first = end) {
        size_t count = 0;
        for (end = first; end < total && file_of(all[end]) == file_of(all[first]); end++)
            count += !all[end]->has_id;
        struct gap *gap = count > 0 ? gap_for(allocator, count) : NULL;
        for (size_t i = first; i < end; i++)
            if (!all[i]->has_id)
                take_free_id(allocator, all[i], gap);
    }
}

static void assign_automatically(struct allocator *allocator)
{
    FOR_EACH (struct model_mapping *, mapping, allocator->mappings->models) {
        const int64_t id = mapping->old_id;
        if (!mapping->has_id && id != NO_ID && id < allocator->limit && !is_taken(allocator, id) &&
            !is_reserved(allocator, mapping, id))
            give_id(allocator, mapping, id);
    }
    FOR_EACH (struct model_mapping *, mapping, allocator->mappings->models) {
        const struct id_range home = home_range(allocator, mapping);
        for (int64_t id = home.first; !mapping->has_id && id <= home.last; id++)
            if (id > 0 && !is_taken(allocator, id))
                give_id(allocator, mapping, id);
    }
    find_gaps(allocator);
    fill_gaps(allocator);
}

static void number_from(struct allocator *allocator, int64_t next)
{
    FOR_EACH (struct model_mapping *, mapping, allocator->mappings->models) {
        while (!mapping->has_id && is_taken(allocator, next))
            next++;
        if (!mapping->has_id)
            give_id(allocator, mapping, next);
    }
}

static void keep_ids(struct allocator *allocator)
{
    FOR_EACH (struct model_mapping *, mapping, allocator->mappings->models)
        if (!mapping->has_id && mapping->old_id != NO_ID)
            give_id(allocator, mapping, mapping->old_id);
}

static const struct model *context_model(const struct allocator *allocator, int64_t id)
{
    const struct model *model = model_with_id(allocator->models, (double)id);

    return model && model->in_context ? model : NULL;
}

static void report_outcome(const struct allocator *allocator, const struct model_mapping *mapping, struct hash *used)
{
    const struct place place = place_of(mapping->is_own ? mapping->model->definition : mapping->first_use, NO_FIELD);
    const struct model *rival = model_with_id(&allocator->target->models, (double)mapping->new_id);
    const int id = (int)mapping->new_id;

    if (mapping->old_id == NO_ID && !mapping->is_mapped)
        report(allocator->map, C_ID_ASSIGNED, place, "%s has no ids, so %s got %d", source_name(allocator->route),
               mapping->name, id);
    if (!mapping->is_own) {
        const struct model_mapping *new_owner = mapping->is_mapped ? NULL : hash_get_number(used, mapping->new_id);
        if (new_owner)
            report(allocator->map, C_DUPLICATE_ID, place,
                   "the row uses id %d, which the map did not define and %s now has; choose other ids", id,
                   new_owner->name);
        return;
    }
    void **slot = hash_slot_number(allocator->map->heap, used, mapping->new_id);
    if (!rival && !changes_game(allocator->route) && mapping->new_id != mapping->old_id)
        rival = context_model(allocator, mapping->new_id);
    if (rival || *slot)
        report(allocator->map, C_DUPLICATE_ID, place, "id %d is also that of %s%s; use --ids auto", id,
               rival ? "the installed " : "", rival ? rival->name : ((const struct model_mapping *)*slot)->name);
    else if (is_reserved(allocator, mapping, mapping->new_id) &&
             (changes_game(allocator->route) || mapping->new_id != mapping->old_id))
        report(allocator->map, C_ID_RESERVED, place,
               "%s keeps the ids below %d for built-in uses, and this is %d; use --ids auto",
               target_name(allocator->route), allocator->game->first_map_id, id);
    *slot = (void *)mapping;
}

static void give_up_id(const struct allocator *allocator, struct model_mapping *mapping, struct hash *names)
{
    const bool will_be_renamed = mapping->is_own && allocator->route.renames;

    mapping->new_id = NO_ID;
    if (mapping->new_name && !mapping->is_mapped && !will_be_renamed &&
        !hash_add(allocator->map->heap, names, mapping->new_name))
        report_model(allocator->map, mapping, C_VALUE_DROPPED,
                     "%s has no ids, so id %d becomes one model with another of this name",
                     target_name(allocator->route), (int)mapping->old_id);
}

static void hold_installed_ids(struct allocator *allocator, bool counts_context)
{

    FOR_EACH (const struct model *, model, allocator->target->models.all)
        hash_add_number(allocator->map->heap, &allocator->taken, model->id);
    FOR_EACH (const struct model *, model, allocator->models->all)
        if (model->in_context && counts_context)
            hash_add_number(allocator->map->heap, &allocator->taken, model->id);
}

static void choose_ids(struct allocator *allocator, const char *mode, const double *first)
{

    if (first) {
        number_from(allocator, (int64_t)*first);
    } else if (mode && same_name(mode, "keep") && !GAMES[allocator->route.from].has_ids) {
        report(allocator->map, C_USAGE, NOWHERE, "%s has no ids to keep; use --ids auto, or give the first id",
               source_name(allocator->route));
    } else if (allocator->is_automatic) {
        hold_foreign_ids(allocator);
        assign_automatically(allocator);
    } else {
        keep_ids(allocator);
    }
}

void assign_ids(struct map *map, struct route route, const char *how, const struct models *models,
                const struct target *target, const struct hash *placeholders, struct mappings *mappings)
{

    struct allocator allocator = {
        map,          route,    models,           target,
        placeholders, mappings, &GAMES[route.to], .limit = store_size(STORE_IDS, route.to, &target->limits)};
    struct hash used = {0};
    double first = 0;
    const bool is_numbered = how && parse_real(span_of(how), &first);

    allocator.is_automatic =
        !is_numbered && (how && name_in(how, "keep auto") ? same_name(how, "auto")
                                                          : target->map || route.server || !GAMES[route.from].has_ids);
    drop_models(map, mappings);
    hold_installed_ids(&allocator, !changes_game(route) && !is_numbered);
    map_stock_models(&allocator);
    drop_missing(&allocator);
    if (GAMES[route.to].has_ids)
        choose_ids(&allocator, how, is_numbered ? &first : NULL);
    FOR_EACH (struct model_mapping *, mapping, mappings->models) {
        if (!GAMES[route.to].has_ids)
            give_up_id(&allocator, mapping, &used);
        else if (!map_failed(map) && (how || changes_game(route) || target->map))
            report_outcome(&allocator, mapping, &used);
        if (mapping->is_missing)
            report_missing(&allocator, mapping);
    }
    hash_release(map->heap, &used);
    hash_release(map->heap, &allocator.taken);
}
