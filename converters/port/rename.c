#include "port/rename.h"

#include "assets/new_names.h"
#include "dialects/taken_names.h"
#include "port/name_rule.h"

enum { ENDING_LENGTH = 3 };

/* Models whose names depend on each other: an object, its LODs, and their twins for the other half of the day. */
struct family {
    mapping_list members;
    const char *why; /* it must be renamed; NULL otherwise */
};

struct renamer {
    struct map *map;
    struct route route;
    const struct target *target;
    struct mappings *mappings;
    struct heap *heap;
    struct hash names;    /* of the map's models and the target's, old and new, and of the target's physics */
    struct hash suffixes; /* of those, to how many have each */
    struct hash families; /* by a mapping's address */
    size_t count;
};

static size_t *suffix_count(struct renamer *renamer, const char *name)
{
    void **count = hash_slot(renamer->heap, &renamer->suffixes, lod_suffix(name));

    return slot_value(renamer->heap, count, sizeof(size_t));
}

static void take_name(struct renamer *renamer, const char *name)
{
    hash_add(renamer->heap, &renamer->names, name);
    ++*suffix_count(renamer, name);
}

static bool target_has_files(const struct renamer *renamer, const char *name)
{
    return assets_find(renamer->target->map, arena_format(renamer->map->heap, "%s.dff", name)) ||
           collision_find(renamer->target->bounds, name);
}

static bool is_free(struct renamer *renamer, const char *name)
{
    return !hash_get(&renamer->names, name) && !target_has_files(renamer, name);
}

static struct family *family_of(struct renamer *renamer, struct model_mapping *mapping)
{
    void **slot = hash_slot_number(renamer->heap, &renamer->families, (intptr_t)mapping);

    if (!*slot) {
        struct family *family = *slot = arena_zeroed(renamer->heap, sizeof *family);
        LIST_PUSH(renamer->heap, family->members, mapping);
    }
    return *slot;
}

static void join_families(struct renamer *renamer, struct model_mapping *a, struct model_mapping *b)
{
    struct family *large = family_of(renamer, a);
    struct family *small = family_of(renamer, b);

    if (small == large)
        return;
    if (small->members.count > large->members.count) {
        join_families(renamer, b, a);
        return;
    }
    FOR_EACH (struct model_mapping *, member, small->members) {
        *hash_slot_number(renamer->heap, &renamer->families, (intptr_t)member) = large;
        LIST_PUSH(renamer->heap, large->members, member);
    }
}

static void find_families(struct renamer *renamer)
{

    FOR_EACH (struct model_mapping *, mapping, renamer->mappings->models) {
        if (!mapping->is_own)
            continue;
        const char *twin_name = day_night_twin(renamer->heap, mapping->name);
        struct model_mapping *twin = twin_name ? hash_get(&renamer->mappings->by_name, twin_name) : NULL;
        if (mapping->partner && mapping->partner->is_own)
            join_families(renamer, mapping->partner, mapping);
        if (twin && twin->is_own && !twin->is_dropped)
            join_families(renamer, mapping, twin);
    }
}

static void set_name(struct renamer *renamer, struct model_mapping *mapping, const char *name, const char *why)
{
    take_name(renamer, name);
    mapping->new_name = name;
    renamer->count++;
    report_model(renamer->map, mapping, C_RENAMED, "it is now %s, because %s", name, why);
}

/* The object of a LOD, or else the model itself, tells the half of the day. */
static const char *member_name(struct renamer *renamer, const struct model_mapping *member, const char *stem)
{
    const struct model_mapping *object = member->partner && member->partner->is_own ? member->partner : NULL;
    const char *rest =
        arena_format(renamer->heap, "%s%s", stem, day_night_ending(object ? object->new_name : member->new_name));
    const char *prefix = GAMES[renamer->route.from].rename_prefix;

    if (object)
        prefix = strlen(member->name) > LOD_PREFIX_LENGTH && goes_by_names(renamer->route.from)
                     ? name_stem(renamer->heap, span_of(member->name), LOD_PREFIX_LENGTH, 0)
                     : "LOD";

    const char *name = arena_format(renamer->heap, "%s%s", prefix, rest);
    for (unsigned number = 1; !is_free(renamer, name); number++)
        name = arena_format(renamer->heap, "%03u%s", number, rest);
    return name;
}

static bool stem_is_free(struct renamer *renamer, const char *stem)
{
    static const char *const ENDINGS[] = {"", "_dy", "_nt"};

    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const char *name =
            arena_format(renamer->heap, "%s%s%s", GAMES[renamer->route.from].rename_prefix, stem, ENDINGS[i]);
        if (hash_get(&renamer->suffixes, lod_suffix(name)) || !is_free(renamer, name))
            return false;
    }
    return !*day_night_ending(stem);
}

static void rename_family(struct renamer *renamer, struct family *family, struct hash *attempts)
{
    const struct model_mapping *head = family->members.items[0];
    const char **names = heap_zeroed(renamer->heap, family->members.count, sizeof *names);
    bool has_ending = false;

    head = head->partner && head->partner->is_own ? head->partner : head;
    FOR_EACH (const struct model_mapping *, member, family->members)
        has_ending |= *day_night_ending(member->new_name) != '\0';

    const struct span old = span_between(head->new_name, day_night_ending(head->new_name));
    const size_t room = IMG_MAX_STEM - LOD_PREFIX_LENGTH - (has_ending ? ENDING_LENGTH : 0);
    const char *stem = name_stem(renamer->heap, old, room, 0);
    /* Many long names can start alike, so each goes on from the last one's number. */
    void **slot = hash_slot(renamer->heap, attempts, stem);
    unsigned *attempt = slot_value(renamer->heap, slot, sizeof *attempt);
    while (!stem_is_free(renamer, stem))
        stem = name_stem(renamer->heap, old, room, ++*attempt);
    FOR_EACH (const struct model_mapping *, member, family->members) {
        names[member_at] = member_name(renamer, member, stem);
        hash_add(renamer->heap, &renamer->names, names[member_at]);
    }
    FOR_EACH (struct model_mapping *, member, family->members)
        set_name(renamer, member, names[member_at], family->why);
    family->why = NULL;
    heap_release(renamer->heap, (void *)names);
}

static const char *why_name_fails(struct renamer *renamer, const struct model_mapping *mapping, struct hash *own_names)
{
    const char *name = mapping->new_name;
    const char *twin = mapping->model->definition->section == S_TOBJ ? day_night_twin(renamer->heap, name) : NULL;

    if (!hash_add(renamer->heap, own_names, name))
        return arena_format(renamer->heap, "the map has two models called %s", name);
    if (!is_free(renamer, name))
        return arena_format(renamer->heap, "the target has a %s", name);
    if (is_taken_model_name(name) && GAMES[renamer->route.to].has_ids)
        return arena_format(renamer->heap, "Mod Loader takes a %s.dff for the game's own", name);
    if (twin && model_named(&renamer->target->models, twin))
        return arena_format(renamer->heap, "the target's %s would be its twin", twin);
    return GAMES[renamer->route.to].has_ids && !name_suits_archive(name)
               ? arena_format(renamer->heap, "an archive cannot hold the name %s", name)
               : NULL;
}

static void find_clashes(struct renamer *renamer)
{
    struct hash own_names = {0};

    FOR_EACH (const struct model *, model, renamer->target->models.all)
        take_name(renamer, model->name);
    if (renamer->target->map)
        FOR_EACH_IN_SECTION (row, renamer->target->map, S_OBJECTS)
            hash_add(renamer->heap, &renamer->names, record_text(row, F_MODEL));
    FOR_EACH (struct model_mapping *, mapping, renamer->mappings->models) {
        const char *why = mapping->is_own ? why_name_fails(renamer, mapping, &own_names) : NULL;
        if (why)
            family_of(renamer, mapping)->why = why;
    }
    FOR_EACH (const struct model_mapping *, mapping, renamer->mappings->models)
        if (mapping->is_own)
            take_name(renamer, mapping->new_name);
}

/* Only the LOD needs a new name if no third model ends like its object. */
static bool rename_lod_alone(struct renamer *renamer, struct model_mapping *lod)
{
    const char *object = lod->partner->new_name;
    const char *name = arena_format(renamer->heap, "LOD%s", lod_suffix(object));

    if (strlen(object) <= LOD_PREFIX_LENGTH || *suffix_count(renamer, object) > 1 || !is_free(renamer, name) ||
        !name_suits_archive(name))
        return false;
    set_name(renamer, lod, name, arena_format(renamer->heap, "only that makes it the LOD of %s", object));
    return true;
}

/* A model can lose its partner by a port, or gain one by accident, and so can the target's own. */
static void find_wrong_partners(struct renamer *renamer)
{
    struct name_rule rule;

    name_rule_build(renamer->map, renamer->route.to, renamer->mappings, &renamer->target->models, &rule);
    FOR_EACH (struct model_mapping *, mapping, renamer->mappings->models) {
        struct family *family = mapping->is_own ? family_of(renamer, mapping) : NULL;
        if (!family || family->why || !model_is_scenery(mapping->model))
            continue;
        const char *intruder = name_rule_misled_lod(&rule, mapping);
        if (intruder)
            family->why =
                arena_format(renamer->heap, "the target's %s would become the LOD of %s", intruder, mapping->new_name);
        else if (!stays_distant(renamer->route.from, mapping) || name_rule_holds(&rule, mapping))
            continue;
        else if (!mapping->partner)
            family->why = arena_format(renamer->heap, "%s would become a LOD by accident", mapping->new_name);
        else if (!rename_lod_alone(renamer, mapping) && mapping->partner->is_own)
            family->why = arena_format(renamer->heap, "%s must be the LOD of %s and of no other", mapping->new_name,
                                       mapping->partner->new_name);
    }
}

size_t rename_models(struct map *map, struct route route, const struct target *target, struct mappings *mappings)
{
    struct renamer renamer = {map, route, target, mappings, map->heap};
    struct hash attempts = {0};

    find_families(&renamer);
    find_clashes(&renamer);
    if (goes_by_names(route.to))
        find_wrong_partners(&renamer);
    FOR_EACH (struct model_mapping *, mapping, mappings->models)
        if (mapping->is_own && family_of(&renamer, mapping)->why)
            rename_family(&renamer, family_of(&renamer, mapping), &attempts);
    return renamer.count;
}
