#include "mta/lod_links.h"

#include "edit/nearest.h"
#include "mta/elements.h"

/* The rows that one name may mean, and those that name them as their LOD. */
struct family {
    record_list lods, objects;
};

struct linker {
    struct map *map;
    struct hash by_key;
    LIST(struct family *) families;
    struct hash parents; /* the names that some row has as its LOD */
};

static const char *unique_id_of(const struct item *item)
{
    const struct element_detail *detail = item->detail;

    return detail && detail->unique_id ? detail->unique_id : "";
}

/* NULL if it has none. */
static const char *lod_name_of(const struct item *item)
{
    if (item->has_lod)
        return ((const struct element_detail *)item->detail)->lod_parent;
    return item->own ? item->own->lod_name : NULL;
}

/* A link never leaves its IPL. Without `unique_id`, the family is that of every row with the name. */
static const char *key_of(const struct linker *linker, const struct ide_record *record, const char *name,
                          const char *unique_id)
{
    return arena_format(linker->map->heap, "%zu %s%s%s", record->home->position, name, unique_id ? "\n" : "",
                        unique_id ? unique_id : "");
}

static void add_candidate(struct linker *linker, const char *key, struct ide_record *record)
{
    struct heap *heap = linker->map->heap;
    struct family *family = slot_value(heap, hash_slot(heap, &linker->by_key, key), sizeof *family);

    if (family->lods.count == 0)
        LIST_PUSH(heap, linker->families, family);
    LIST_PUSH(heap, family->lods, record);
}

static void note_parent(struct linker *linker, struct server_text *text, uint32_t index)
{
    const char *name = lod_name_of(&text->items.items[index]);

    if (name)
        hash_add(linker->map->heap, &linker->parents, name);
}

static void note_candidate(struct linker *linker, struct server_text *text, uint32_t index)
{
    const struct item *item = &text->items.items[index];
    struct ide_record *record = text->foreign.spots.items[index].record;

    if (!hash_get(&linker->parents, item->name))
        return;
    add_candidate(linker, key_of(linker, record, item->name, unique_id_of(item)), record);
    add_candidate(linker, key_of(linker, record, item->name, NULL), record);
}

/* The loader makes one in the same place for each placement. */
static void add_implied_lod(struct map *map, struct server_text *text, struct ide_record *record,
                            const struct own_model *model)
{
    struct ide_record *lod = record_copy(map, record);

    record_value(lod, F_MODEL_ID)->number = record_number(model->definition, F_ID);
    record_value(lod, F_MODEL)->text = record_text(model->definition, F_MODEL);
    record_append(map, record->home, lod);
    LIST_PUSH(map->heap, text->implied_rows, lod);
    record->lod = lod;
}

static void join_family(struct linker *linker, struct server_text *text, uint32_t index)
{
    struct item *item = &text->items.items[index];
    struct ide_record *record = text->foreign.spots.items[index].record;
    const char *name = lod_name_of(item);
    const char *unique_id = item->has_lod ? ((const struct element_detail *)item->detail)->lod_unique_id : NULL;

    if (!name)
        return;
    if (!unique_id && (same_name(name, "self") || same_name(name, item->name))) {
        leave_over(text, HOLDS_TEXT, C_LOD_DROPPED, item->line, index + 1,
                   "in the game a model cannot be its own LOD, so it shows only as far as its draw distance");
        item->has_lod = false;
        return;
    }
    struct family *family =
        hash_get(&linker->by_key, key_of(linker, record, name, unique_id ? unique_id : unique_id_of(item)));
    family = family ? family : hash_get(&linker->by_key, key_of(linker, record, name, NULL));
    if (family)
        LIST_PUSH(linker->map->heap, family->objects, record);
    else if (!item->has_lod && item->own->lod)
        add_implied_lod(linker->map, text, record, item->own->lod);
    else
        leave_over(text, HOLDS_TEXT, C_LOD_DROPPED, item->line, index + 1, "nothing places %.*s, so this has no LOD",
                   SPAN_SHOWN(span_of(name)));
    item->has_lod &= family != NULL;
}

static void for_each_named_row(struct linker *linker, const server_text_list *texts,
                               void (*visit)(struct linker *linker, struct server_text *text, uint32_t index))
{
    FOR_EACH (struct server_text *, text, *texts)
        for (uint32_t i = 0; i < text->items.count; i++)
            if (text->items.items[i].names_model && text->foreign.spots.items[i].record)
                visit(linker, text, i);
}

void link_resource_lods(struct map *map, const server_text_list *texts)
{
    struct linker linker = {map};

    for_each_named_row(&linker, texts, note_parent);
    for_each_named_row(&linker, texts, note_candidate);
    for_each_named_row(&linker, texts, join_family);
    FOR_EACH (const struct family *, family, linker.families)
        if (family->objects.count > 0)
            link_to_nearest(map->heap, &family->objects, &family->lods);
}
