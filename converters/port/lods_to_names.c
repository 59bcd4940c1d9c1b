/* LODs for a game that finds them by name and distance. */
#include "port/name_rule.h"

#include "map/links.h"

static int64_t key_of(const struct ide_record *record)
{
    return (int64_t)(intptr_t)record;
}

/* A stream's parent may be only in the context. Its rows stay where they are, but their names still count. */
static void link_to_context(struct port *port)
{
    struct parents parents = {port->map->heap};

    parents_add(&parents, port->context);
    FOR_EACH (const struct file *, file, port->map->files) {
        const struct file *parent = is_stream(file) && !file->parent ? parents_find(&parents, file) : NULL;
        if (!parent)
            continue;
        FOR_EACH_RECORD (record, file, S_INST) {
            const double index = record_number(record, F_LOD);
            if (index >= 0 && index < (double)parent->records[S_INST].count)
                record->lod = parent->records[S_INST].items[(size_t)index];
        }
    }
}

static void find_solids(struct port *port, const struct file *file)
{
    /* SA gives collision to whatever streams, and IV to whatever is no LOD. */
    const bool is_all_solid = is_streamed(file);

    FOR_EACH_RECORD (record, file, S_INST) {
        struct model_mapping *mapping = mapping_of(port, record);
        if (mapping->is_own && !mapping->is_solid && !hash_get_number(&port->first_child, key_of(record)))
            mapping->is_solid = is_all_solid || (GAMES[port->from].all_placements_are_solid && !mapping->is_lod) ||
                                record->lod || !model_is_distant(mapping->model);
    }
}

void find_lod_roles(struct port *port)
{
    /* Roles belong to definitions. */
    FOR_EACH (struct ide_record *, record, port->linked) {
        if (!record->lod || !record->lod->layout || port->models.all.count == 0)
            continue;
        void **child = hash_slot_number(port->map->heap, &port->first_child, key_of(record->lod));
        const bool is_shared = *child != NULL;
        *child = *child ? *child : record;
        if (is_shared)
            hash_add_number(port->map->heap, &port->shared_lods, key_of(record->lod));
        mapping_of(port, record->lod)->is_lod = true;
    }
    FOR_EACH (const struct file *, file, port->map->files)
        if (port->models.all.count > 0)
            find_solids(port, file);
    if (port->context && goes_by_names(port->to))
        link_to_context(port);
}

void find_named_partners(struct port *port)
{
    struct name_rule rule;

    name_rule_build(port, false, &rule);
    FOR_EACH (struct model_mapping *, mapping, port->mappings)
        if (mapping->is_own && model_is_distant(mapping->model))
            name_rule_partner(&rule, mapping, &mapping->partner);
}

static bool names_match(const char *a, const char *b)
{
    return a && b && strcmp(lod_suffix(a), lod_suffix(b)) == 0;
}

bool stays_distant(const struct port *port, const struct model_mapping *mapping)
{
    if (!mapping->model || !model_is_scenery(mapping->model))
        return false;
    if (goes_by_names(port->from))
        return model_is_distant(mapping->model);
    return !mapping->is_solid && (mapping->is_lod || model_is_distant(mapping->model));
}

static bool is_sound_link(const struct port *port, const struct ide_record *record)
{
    return !hash_get_number(&port->shared_lods, key_of(record->lod)) &&
           !hash_get_number(&port->first_child, key_of(record)) && record_distance(record, record->lod) <= LOD_REACH;
}

/* With `any_name`, each object model gets one LOD model, which a rename will make its own. */
static void find_linked_partners(struct port *port, bool any_name)
{
    FOR_EACH (struct ide_record *, record, port->linked) {
        struct model_mapping *lod = record->lod && record->lod->layout ? mapping_of(port, record->lod) : NULL;
        struct model_mapping *object = lod && lod->is_own && !lod->partner ? mapping_of(port, record) : NULL;
        if (!object || object == lod || (port->options->rename && object->has_lod))
            continue;
        if (any_name ? object->new_name && !lod->is_solid && !stays_distant(port, object) && is_sound_link(port, record)
                     : names_match(object->new_name, lod->new_name)) {
            lod->partner = object;
            object->has_lod = true;
        }
    }
}

/* A model's effects must come after its definition, so they go with it. */
static void bring_lods_to_partners(struct port *port)
{
    struct map *map = port->map;
    record_list effects = {0};

    FOR_EACH (struct model_mapping *, lod, port->mappings) {
        const struct model_mapping *partner = lod->partner;
        lod->has_moved = partner && partner->is_own && (partner->is_solid || !model_is_distant(partner->model)) &&
                         partner->model->definition->home != lod->model->definition->home;
        if (lod->has_moved)
            record_append(map, partner->model->definition->home, lod->model->definition);
    }
    FOR_EACH_IN_SECTION (effect, map, S_2DFX) {
        const struct model_mapping *owner = mapping_of(port, effect);
        if (owner && owner->has_moved && effect->home != owner->model->definition->home)
            LIST_PUSH(map->heap, effects, effect);
    }
    FOR_EACH (struct ide_record *, effect, effects)
        record_append(map, mapping_of(port, effect)->model->definition->home, effect);
    FOR_EACH (struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section <= S_2DFX; section++)
            file_sweep(file, section);
}

static const char *why_names_fail(struct port *port, const struct name_rule *rule, const struct model_mapping *object,
                                  const struct model_mapping *lod)
{
    struct heap *heap = port->map->heap;
    struct model_mapping *found = NULL;

    const bool names_differ = !names_match(object->new_name, lod->new_name) && object->new_name && lod->new_name;

    if (names_differ && port->options->rename)
        return "no name can tie the two, since one has another partner or is the target's own";
    if (names_differ) {
        /* A map can need this for each placement, so the text lasts only until the next call. */
        port->scratch.size = 0;
        buffer_format(&port->scratch, "--rename, or renaming %s to LOD%s, would save it", lod->new_name,
                      lod_suffix(object->new_name));
        return buffer_text(&port->scratch);
    }
    if (!lod->model || !object->model)
        return "the models' definitions, which decide it, were not given";
    if (!lod->is_own && !object->is_own)
        return port->target && object->is_mapped && lod->is_mapped ? NULL
                                                                   : "both are stock models, which the target may lack";
    if (lod->is_solid || (!lod->is_own && !model_is_distant(lod->model)))
        return arena_format(heap, "%s is also placed as a solid object, so it cannot be drawn beyond %d", lod->new_name,
                            LOD_DISTANCE);
    const char *name = name_rule_partner(rule, lod, &found);
    if (found == object || (name && !found && object->is_mapped && same_name(name, object->new_name)))
        return NULL;
    return name ? arena_format(heap,
                               "the game would take %s for the LOD of %s, which has a lower id; rename both models",
                               lod->new_name, name)
                : "the game does not look where the object is defined; define both near the start of one IDE";
}

static const char *why_link_fails(struct port *port, const struct name_rule *rule, const struct ide_record *record)
{
    const struct ide_record *lod = record->lod;

    if (!lod || !lod->layout)
        return "the row that it points at is not in the map";
    const struct model_mapping *mapping = mapping_of(port, lod);
    const struct model *stock = mapping ? NULL : model_of(&port->models, lod);
    const struct model_mapping in_context = {stock, .new_name = stock ? stock->name : record_text(lod, F_MODEL)};
    const char *why = why_names_fail(port, rule, mapping_of(port, record), mapping ? mapping : &in_context);
    if (why)
        return why;
    const struct ide_record *first_child = hash_get_number(&port->first_child, key_of(lod));
    if (first_child &&
        (first_child != record || (port->options->rename && hash_get_number(&port->shared_lods, key_of(lod)))))
        return "another object shares that LOD";
    if (hash_get_number(&port->first_child, key_of(record)))
        return "the object is itself a LOD, and there are no chains";
    return record_distance(record, lod) > LOD_REACH ? "the two lie too far apart to hide each other" : NULL;
}

static void report_links(struct port *port, const struct name_rule *rule)
{
    record_list exposed = {0};

    FOR_EACH (struct ide_record *, record, port->linked) {
        const char *why = why_link_fails(port, rule, record);
        const size_t first = port->map->log->diagnostics.count;
        const bool leaves = why && port->options->rename && record->lod && record->lod->layout &&
                            map_holds(port->map, record->lod->home);
        if (why)
            report(port->map, C_LOD_DROPPED, place_of(record, NO_FIELD), "%s cannot express this LOD link%s: %s",
                   target_name(port), leaves ? ", so the LOD is left out" : "", why);
        if (why && port->models.all.count > 0)
            blame_model(port, mapping_of(port, record), first);
        if (leaves)
            LIST_PUSH(port->map->heap, exposed, record->lod);
        port->links += !why;
    }
    /* Nothing would hide them, so they would cover their buildings. */
    FOR_EACH (struct ide_record *, lod, exposed) {
        if (!lod->home)
            continue;
        report(port->map, C_LOD_DROPPED, place_of(lod, NO_FIELD),
               "this LOD is left out, or it would cover its building");
        leave_out(port, lod);
    }
    if (exposed.count > 0)
        sweep_left_out(port);
}

static void report_pairs(struct port *port, const struct name_rule *rule)
{
    struct hash exposed = {0};

    FOR_EACH (struct model_mapping *, lod, port->mappings) {
        const char *why = lod->partner ? why_names_fail(port, rule, lod->partner, lod) : NULL;
        if (why)
            report_model(port, lod, C_LOD_DROPPED, "it is no longer the LOD of %s%s: %s", lod->partner->new_name,
                         port->options->rename ? ", and is not placed" : "", why);
        if (why && port->options->rename)
            hash_add_number(port->map->heap, &exposed, (intptr_t)lod);
    }
    if (exposed.count == 0)
        return;
    FOR_EACH_IN_SECTION (record, port->map, S_INST)
        if (hash_get_number(&exposed, (intptr_t)mapping_of(port, record)))
            leave_out(port, record);
    sweep_left_out(port);
}

static void report_accidents(struct port *port, const struct name_rule *rule)
{
    FOR_EACH (struct model_mapping *, mapping, port->mappings) {
        if (!mapping->is_own || !model_is_scenery(mapping->model))
            continue;
        struct model_mapping *found = NULL;
        const char *partner =
            !mapping->partner && stays_distant(port, mapping) ? name_rule_partner(rule, mapping, &found) : NULL;
        const char *misled = port->changes_game ? name_rule_misled_lod(rule, mapping) : NULL;
        if (partner && mapping->placements > 0)
            report_model(port, mapping, C_VALUE_CHANGED,
                         "%s takes it for the LOD of %s, and hides it at close range; add --rename", target_name(port),
                         partner);
        else if (misled && !same_name(misled, mapping->new_name) &&
                 !model_named(&port->target_models, mapping->new_name))
            report_model(port, mapping, C_NAME_CLASH, "the target's %s may become its LOD; add --rename", misled);
    }
}

void choose_partners(struct port *port)
{
    if (!goes_by_names(port->from) && port->models.all.count > 0)
        find_linked_partners(port, false);
    if (!goes_by_names(port->to))
        return;
    if (!goes_by_names(port->from) && port->options->rename)
        find_linked_partners(port, true);
    if (GAMES[port->to].lod_rule != LOD_BY_NAME)
        bring_lods_to_partners(port);
}

void report_lone_lods(struct port *port)
{
    const bool was_hidden = GAMES[port->from].hides_lone_lods;

    FOR_EACH (struct model_mapping *, mapping, port->mappings) {
        if (!port->changes_game || !mapping->is_own || mapping->partner || mapping->is_lod ||
            mapping->placements == 0 || !stays_distant(port, mapping))
            continue;
        if (was_hidden != GAMES[port->to].hides_lone_lods)
            report_model(port, mapping, C_VALUE_CHANGED,
                         "it is drawn beyond %d and has no partner, so %s hides it within %d units, and %s does not",
                         LOD_DISTANCE, was_hidden ? source_name(port) : target_name(port), LONE_LOD_DISTANCE,
                         was_hidden ? target_name(port) : source_name(port));
        else if (goes_by_names(port->from) && !goes_by_names(port->to) && !port->assets)
            report_model(port, mapping, C_LOD_UNPAIRED,
                         "it is drawn like a LOD, but no model's name matches it from the fourth letter on");
    }
}

void express_lods_by_name(struct port *port)
{
    struct name_rule rule;

    name_rule_build(port, true, &rule);
    report_accidents(port, &rule);
    if (goes_by_names(port->from))
        report_pairs(port, &rule);
    else
        report_links(port, &rule);
}
