#include "port/lod_partners.h"

#include "edit/nearest.h"
#include "map/links.h"
#include "port/name_rule.h"

/* A stream's parent may be only in the context. Its rows stay where they are, but their names still count. */
static void link_to_context(const struct map *map, const struct map *context)
{
    struct parents parents = {map->heap};

    parents_add(&parents, context);
    FOR_EACH (const struct file *, file, map->files) {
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

static void find_solids(struct route route, const struct lod_links *links, struct mappings *mappings,
                        const struct file *file)
{
    /* SA gives collision to whatever streams, and IV to whatever is no LOD. */
    const bool is_all_solid = is_streamed(file);

    FOR_EACH_RECORD (record, file, S_INST) {
        struct model_mapping *mapping = mapping_of(mappings, record);
        if (mapping->is_own && !mapping->is_solid && !hash_get_number(&links->first_child, link_key(record)))
            mapping->is_solid = is_all_solid || (GAMES[route.from].all_placements_are_solid && !mapping->is_lod) ||
                                record->lod || !model_is_distant(mapping->model);
    }
}

struct lod_links collect_links(const struct map *map)
{
    struct lod_links links = {0};

    FOR_EACH_IN_SECTION (record, map, S_INST)
        if (has_link(record))
            LIST_PUSH(map->heap, links.linked, record);
    return links;
}

void find_lod_roles(const struct map *map, const struct map *context, struct route route, const struct models *models,
                    struct lod_links *links, struct mappings *mappings)
{
    /* Roles belong to definitions. */
    FOR_EACH (struct ide_record *, record, links->linked) {
        if (!record->lod || !record->lod->layout || models->all.count == 0)
            continue;
        void **child = hash_slot_number(map->heap, &links->first_child, link_key(record->lod));
        const bool is_shared = *child != NULL;
        *child = *child ? *child : record;
        if (is_shared)
            hash_add_number(map->heap, &links->shared_lods, link_key(record->lod));
        mapping_of(mappings, record->lod)->is_lod = true;
    }
    FOR_EACH (const struct file *, file, map->files)
        if (models->all.count > 0)
            find_solids(route, links, mappings, file);
    if (context && goes_by_names(route.to))
        link_to_context(map, context);
}

void find_named_partners(const struct map *map, struct mappings *mappings)
{
    struct name_rule rule;

    name_rule_build(map, map->game, mappings, NULL, &rule);
    FOR_EACH (struct model_mapping *, mapping, mappings->models)
        if (mapping->is_own && model_is_distant(mapping->model))
            name_rule_partner(&rule, mapping, &mapping->partner);
}

static bool is_sound_link(const struct lod_links *links, const struct ide_record *record)
{
    return !hash_get_number(&links->shared_lods, link_key(record->lod)) &&
           !hash_get_number(&links->first_child, link_key(record)) && record_distance(record, record->lod) <= LOD_REACH;
}

/* With `any_name`, each object model gets one LOD model, which a rename will make its own. */
static void find_linked_partners(struct route route, const struct lod_links *links, struct mappings *mappings,
                                 bool any_name)
{
    FOR_EACH (struct ide_record *, record, links->linked) {
        struct model_mapping *lod =
            has_link(record) && record->lod && record->lod->layout ? mapping_of(mappings, record->lod) : NULL;
        struct model_mapping *object = lod && lod->is_own && !lod->partner ? mapping_of(mappings, record) : NULL;
        if (!object || object == lod || (route.renames && object->has_lod))
            continue;
        if (any_name ? object->new_name && !lod->is_solid && !stays_distant(route.from, object) &&
                           is_sound_link(links, record)
                     : names_match(object->new_name, lod->new_name)) {
            lod->partner = object;
            object->has_lod = true;
        }
    }
}

/* A model's effects must come after its definition, so they go with it. */
static void bring_lods_to_partners(struct map *map, struct mappings *mappings)
{
    record_list effects = {0};

    FOR_EACH (struct model_mapping *, lod, mappings->models) {
        const struct model_mapping *partner = lod->partner;
        lod->has_moved = partner && partner->is_own && (partner->is_solid || !model_is_distant(partner->model)) &&
                         partner->model->definition->home != lod->model->definition->home;
        if (lod->has_moved)
            record_append(map, partner->model->definition->home, lod->model->definition);
    }
    FOR_EACH_IN_SECTION (effect, map, S_2DFX) {
        const struct model_mapping *owner = mapping_of(mappings, effect);
        if (owner && owner->has_moved && effect->home != owner->model->definition->home)
            LIST_PUSH(map->heap, effects, effect);
    }
    FOR_EACH (struct ide_record *, effect, effects)
        record_append(map, mapping_of(mappings, effect)->model->definition->home, effect);
    FOR_EACH (struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section <= S_2DFX; section++)
            file_sweep(file, section);
}

void choose_partners(struct map *map, struct route route, const struct models *models, const struct lod_links *links,
                     struct mappings *mappings)
{
    if (!goes_by_names(route.from) && models->all.count > 0)
        find_linked_partners(route, links, mappings, false);
    if (!goes_by_names(route.to))
        return;
    if (!goes_by_names(route.from) && route.renames)
        find_linked_partners(route, links, mappings, true);
    if (GAMES[route.to].lod_rule != LOD_BY_NAME)
        bring_lods_to_partners(map, mappings);
}

void find_distant_solids(const struct map *map, const struct lod_links *links, struct bounds_index *bounds,
                         struct mappings *mappings)
{
    struct hash candidates = {0};

    FOR_EACH (const struct model_mapping *, mapping, mappings->models) {
        if (!mapping->is_own || mapping->is_solid || mapping->is_lod || mapping->partner ||
            !model_is_distant(mapping->model))
            continue;
        const struct collision *entry = mapping->placements > 0 ? collision_find(bounds, mapping->name) : NULL;
        if (entry && entry->has_shapes)
            *hash_slot_number(map->heap, &candidates, (intptr_t)mapping) = (void *)mapping;
    }
    if (candidates.count == 0)
        return;
    FOR_EACH (const struct ide_record *, record, links->linked)
        if (has_link(record) && record->lod && record->lod->layout)
            *hash_slot_number(map->heap, &candidates, (intptr_t)mapping_of(mappings, record->lod)) = NULL;
    /* A stream's placements are solid at any distance. */
    FOR_EACH_IN_SECTION (record, map, S_INST) {
        struct model_mapping *mapping = hash_get_number(&candidates, (intptr_t)mapping_of(mappings, record));
        if (mapping && !is_streamed(record->home))
            mapping->is_solid = true;
    }
}
