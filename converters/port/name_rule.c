#include "port/name_rule.h"

#include <stdlib.h>

struct namesake {
    const char *name;
    size_t scope; /* the file, where the game looks no farther */
    int64_t id;
    struct model_mapping *mapping;
};

struct id_span {
    int64_t first, last;
};

static int compare(const void *a, const void *b)
{
    const struct namesake *first = a;
    const struct namesake *second = b;
    const int order = strcmp(lod_suffix(first->name), lod_suffix(second->name));

    if (order != 0 || first->scope != second->scope)
        return order != 0 ? order : first->scope < second->scope ? -1 : 1;
    return (first->id > second->id) - (first->id < second->id);
}

static struct namesake namesake_of(const struct name_rule *rule, const struct model_mapping *mapping)
{
    const size_t scope = rule->rule != LOD_BY_NAME_IN_FILE ? 0
                         : mapping->is_own                 ? mapping->model->definition->home->position
                                                           : SIZE_MAX;

    return (struct namesake){rule->is_after ? mapping->new_name : mapping->name, scope,
                             rule->is_after ? mapping->new_id : mapping->old_id};
}

static bool is_searched(const struct name_rule *rule, const struct ide_record *definition)
{
    const size_t before = definition->section == S_OBJS ? 0 : definition->home->records[S_OBJS].count;

    return rule->rule != LOD_BY_NAME_IN_FILE || before + definition->index < LOD_SEARCH_ROWS;
}

void name_rule_build(const struct map *map, enum game game, const struct mappings *mappings,
                     const struct models *installed, struct name_rule *rule)
{
    const bool is_after = installed != NULL;

    *rule = (struct name_rule){GAMES[game].lod_rule, is_after};
    rule->spans = heap_resize(map->heap, NULL, map->files.count, sizeof *rule->spans);
    for (size_t i = 0; i < map->files.count; i++)
        rule->spans[i] = (struct id_span){INT64_MAX, INT64_MIN};
    FOR_EACH (struct model_mapping *, mapping, mappings->models) {
        if (!mapping->model || !model_is_scenery(mapping->model) ||
            (mapping->is_mapped && !mapping->is_own && is_after))
            continue;
        struct namesake namesake = namesake_of(rule, mapping);
        namesake.mapping = mapping;
        if (is_searched(rule, mapping->model->definition))
            LIST_PUSH(map->heap, rule->namesakes, namesake);
        struct id_span *span = mapping->is_own ? &rule->spans[mapping->model->definition->home->position] : NULL;
        if (span)
            *span = (struct id_span){namesake.id < span->first ? namesake.id : span->first,
                                     namesake.id > span->last ? namesake.id : span->last};
    }
    rule->installed_lods.exact_case = true;
    for (size_t i = 0; is_after && rule->rule != LOD_BY_NAME_IN_FILE && i < installed->all.count; i++) {
        const struct model *model = installed->all.items[i];
        if (!model_is_scenery(model))
            continue;
        LIST_PUSH(map->heap, rule->namesakes, ((struct namesake){model->name, 0, model->id}));
        if (model_is_distant(model))
            *hash_slot(map->heap, &rule->installed_lods, lod_suffix(model->name)) = (void *)model->name;
    }
    if (rule->namesakes.count > 1)
        qsort(rule->namesakes.items, rule->namesakes.count, sizeof *rule->namesakes.items, compare);
}

const char *name_rule_partner(const struct name_rule *rule, const struct model_mapping *lod,
                              struct model_mapping **partner)
{
    const bool has_span = rule->rule == LOD_BY_NAME_IN_ID_RANGE && lod->is_own;
    const struct id_span span =
        has_span ? rule->spans[lod->model->definition->home->position] : (struct id_span){INT64_MIN, INT64_MAX};
    struct namesake low = namesake_of(rule, lod);
    const int64_t own_id = low.id;
    size_t first = 0;

    low.id = span.first;
    for (size_t end = rule->namesakes.count; first < end;) {
        const size_t half = first + (end - first) / 2;
        if (compare(&rule->namesakes.items[half], &low) < 0)
            first = half + 1;
        else
            end = half;
    }
    while (first < rule->namesakes.count && rule->namesakes.items[first].id == own_id)
        first++;
    low.id = span.last;
    const bool is_found = first < rule->namesakes.count && compare(&rule->namesakes.items[first], &low) <= 0;
    *partner = is_found ? rule->namesakes.items[first].mapping : NULL;
    return is_found ? rule->namesakes.items[first].name : NULL;
}

bool name_rule_holds(const struct name_rule *rule, const struct model_mapping *lod)
{
    const struct model_mapping *wanted = lod->partner;
    struct model_mapping *found = NULL;
    const char *name = name_rule_partner(rule, lod, &found);

    if (!name || !wanted)
        return !name && !wanted;
    return found ? found == wanted : wanted->is_mapped && same_name(name, wanted->new_name);
}

const char *name_rule_misled_lod(const struct name_rule *rule, const struct model_mapping *mapping)
{
    return hash_get(&rule->installed_lods, lod_suffix(mapping->new_name));
}

bool stays_distant(enum game from, const struct model_mapping *mapping)
{
    if (!mapping->model || !model_is_scenery(mapping->model))
        return false;
    if (goes_by_names(from))
        return !mapping->is_solid && model_is_distant(mapping->model);
    return !mapping->is_solid && (mapping->is_lod || model_is_distant(mapping->model));
}
