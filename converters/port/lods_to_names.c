#include "port/lods_to_names.h"

#include "edit/nearest.h"
#include "map/leave_out.h"
#include "port/name_rule.h"

struct namer {
    struct map *map;
    struct route route;
    const struct models *models;
    const struct target *target;
    const struct lod_links *links;
    const struct mappings *mappings;
    struct name_rule rule;
    struct buffer scratch;
    size_t kept; /* links */
};

static const char *why_names_fail(struct namer *namer, const struct model_mapping *object,
                                  const struct model_mapping *lod)
{
    struct heap *heap = namer->map->heap;
    struct model_mapping *found = NULL;

    const bool names_differ = !names_match(object->new_name, lod->new_name) && object->new_name && lod->new_name;

    if (names_differ && namer->route.renames)
        return "no name can tie the two, since one has another partner or is the target's own";
    if (names_differ) {
        /* A map can need this for each placement, so the text lasts only until the next call. */
        namer->scratch.size = 0;
        buffer_format(&namer->scratch, "--rename, or renaming %s to LOD%s, would save it", lod->new_name,
                      lod_suffix(object->new_name));
        return buffer_text(&namer->scratch);
    }
    if (!lod->model || !object->model)
        return "the models' definitions, which decide it, were not given";
    if (!lod->is_own && !object->is_own)
        return namer->target->map && object->is_mapped && lod->is_mapped
                   ? NULL
                   : "both are stock models, which the target may lack";
    if (lod->is_solid || (!lod->is_own && !model_is_distant(lod->model)))
        return arena_format(heap, "%s is also placed as a solid object, so it cannot be drawn beyond %d", lod->new_name,
                            LOD_DISTANCE);
    const char *name = name_rule_partner(&namer->rule, lod, &found);
    if (found == object || (name && !found && object->is_mapped && same_name(name, object->new_name)))
        return NULL;
    return name ? arena_format(heap,
                               "the game would take %s for the LOD of %s, which has a lower id; rename both models",
                               lod->new_name, name)
                : "the game does not look where the object is defined; define both near the start of one IDE";
}

static const char *why_link_fails(struct namer *namer, const struct ide_record *record)
{
    const struct ide_record *lod = record->lod;

    if (!lod || !lod->layout)
        return "the row that it points at is not in the map";
    const struct model_mapping *mapping = mapping_of(namer->mappings, lod);
    const struct model *stock = mapping ? NULL : model_of(namer->models, lod);
    const struct model_mapping in_context = {stock, .new_name = stock ? stock->name : record_text(lod, F_MODEL)};
    const char *why = why_names_fail(namer, mapping_of(namer->mappings, record), mapping ? mapping : &in_context);
    if (why)
        return why;
    const struct ide_record *first_child = hash_get_number(&namer->links->first_child, link_key(lod));
    if (first_child && (first_child != record ||
                        (drops_loose_lods(namer->route) && hash_get_number(&namer->links->shared_lods, link_key(lod)))))
        return "another object shares that LOD";
    if (hash_get_number(&namer->links->first_child, link_key(record)))
        return "the object is itself a LOD, and there are no chains";
    return record_distance(record, lod) > LOD_REACH ? "the two lie too far apart to hide each other" : NULL;
}

static void report_links(struct namer *namer)
{
    record_list exposed = {0};

    FOR_EACH (struct ide_record *, record, namer->links->linked) {
        if (!has_link(record))
            continue;
        const char *why = why_link_fails(namer, record);
        const size_t first = namer->map->log->diagnostics.count;
        const bool leaves = why && drops_loose_lods(namer->route) && record->lod && record->lod->layout &&
                            map_holds(namer->map, record->lod->home);
        if (why)
            report(namer->map, C_LOD_DROPPED, place_of(record, NO_FIELD), "%s cannot express this LOD link%s: %s",
                   target_name(namer->route), leaves ? ", so the LOD is left out" : "", why);
        if (why && namer->models->all.count > 0)
            blame_model(namer->map, mapping_of(namer->mappings, record), first);
        if (leaves)
            LIST_PUSH(namer->map->heap, exposed, record->lod);
        namer->kept += !why;
    }
    /* Nothing would hide them, so they would cover their buildings. */
    FOR_EACH (struct ide_record *, lod, exposed) {
        if (!lod->home)
            continue;
        report(namer->map, C_LOD_DROPPED, place_of(lod, NO_FIELD),
               "this LOD is left out, or it would cover its building");
        leave_out(namer->map, lod);
    }
    if (exposed.count > 0)
        sweep_left_out(namer->map);
}

static void report_pairs(struct namer *namer)
{
    struct hash exposed = {0};

    FOR_EACH (struct model_mapping *, lod, namer->mappings->models) {
        const char *why = lod->partner ? why_names_fail(namer, lod->partner, lod) : NULL;
        if (why)
            report_model(namer->map, lod, C_LOD_DROPPED, "it is no longer the LOD of %s%s: %s", lod->partner->new_name,
                         drops_loose_lods(namer->route) ? ", and is not placed" : "", why);
        if (why && drops_loose_lods(namer->route))
            hash_add_number(namer->map->heap, &exposed, (intptr_t)lod);
    }
    if (exposed.count == 0)
        return;
    FOR_EACH_IN_SECTION (record, namer->map, S_INST)
        if (hash_get_number(&exposed, (intptr_t)mapping_of(namer->mappings, record)))
            leave_out(namer->map, record);
    sweep_left_out(namer->map);
}

static void report_accidents(struct namer *namer)
{
    FOR_EACH (struct model_mapping *, mapping, namer->mappings->models) {
        if (!mapping->is_own || !model_is_scenery(mapping->model))
            continue;
        struct model_mapping *found = NULL;
        const char *partner = !mapping->partner && stays_distant(namer->route.from, mapping)
                                  ? name_rule_partner(&namer->rule, mapping, &found)
                                  : NULL;
        const char *misled = changes_game(namer->route) ? name_rule_misled_lod(&namer->rule, mapping) : NULL;
        if (partner && mapping->placements > 0)
            report_model(namer->map, mapping, C_VALUE_CHANGED,
                         "%s takes it for the LOD of %s, and hides it at close range; %s", target_name(namer->route),
                         partner, rename_cure(namer->target));
        else if (misled && !same_name(misled, mapping->new_name) &&
                 !model_named(&namer->target->models, mapping->new_name))
            report_model(namer->map, mapping, C_NAME_CLASH, "the target's %s may become its LOD; %s", misled,
                         rename_cure(namer->target));
    }
}

size_t express_lods_by_name(struct map *map, struct route route, const struct models *models,
                            const struct target *target, const struct lod_links *links, const struct mappings *mappings)
{
    struct namer namer = {map, route, models, target, links, mappings, .scratch = {map->heap}};

    name_rule_build(map, route.to, mappings, &target->models, &namer.rule);
    report_accidents(&namer);
    if (goes_by_names(route.from))
        report_pairs(&namer);
    else
        report_links(&namer);
    return namer.kept;
}

void report_lone_lods(struct map *map, struct route route, const struct mappings *mappings)
{
    const bool was_hidden = GAMES[route.from].hides_lone_lods;

    FOR_EACH (struct model_mapping *, mapping, mappings->models) {
        if (!changes_game(route) || !mapping->is_own || mapping->partner || mapping->is_lod ||
            mapping->placements == 0 || !stays_distant(route.from, mapping))
            continue;
        if (was_hidden != GAMES[route.to].hides_lone_lods)
            report_model(map, mapping, C_VALUE_CHANGED,
                         "it is drawn beyond %d and has no partner, so %s hides it within %d units, and %s does not",
                         LOD_DISTANCE, was_hidden ? source_name(route) : target_name(route), LONE_LOD_DISTANCE,
                         was_hidden ? target_name(route) : source_name(route));
        else if (goes_by_names(route.from) && !goes_by_names(route.to) && !mapping->file)
            report_model(map, mapping, C_LOD_UNPAIRED,
                         "it is drawn like a LOD, but no model's name matches it from the fourth letter on");
    }
}
