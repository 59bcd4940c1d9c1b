#include "gltf/placements.h"

#include "edit/lod_pairs.h"
#include "records/keys.h"
#include "support/patterns.h"

#include <inttypes.h>

/* Blender keeps 63 bytes of a name, and adds a number to that of a copy. */
enum { LONGEST_NODE_NAME = 55, KEPT_OF_LONG_NAME = 24 };

static void link_lods(struct map *map, const struct models *models, const struct hash *by_record,
                      struct placements *placements)
{
    if (goes_by_names(map->game))
        pair_lods_by_name(map, models);
    FOR_EACH_ITEM (struct placement *, placement, placements->all) {
        struct ide_record *record = placement->record;
        placement->lod =
            record->lod && record->lod != record ? hash_get_number(by_record, (intptr_t)record->lod) : NULL;
        if (placement->lod)
            placement->lod->children++;
        if (goes_by_names(map->game))
            record->lod = NULL;
    }
}

/* A file's name may be in any encoding, and must come back from the JSON as it went. */
static const char *in_utf8(struct heap *heap, const char *key)
{
    struct buffer text = {heap};

    if (is_utf8(span_of(key)))
        return key;
    decode_text(&text, span_of(key), ENCODING_LATIN1);
    return buffer_finish(&text);
}

/* A row that an edit or a port has added has no key in the input, and gets one that no row there can have. */
static void give_keys(const struct session *session, struct placements *placements)
{
    struct heap *heap = session->map->heap;
    struct hash keys = keys_by_record(session);
    size_t added = 0;

    FOR_EACH_ITEM (struct placement *, placement, placements->all) {
        const char *key = hash_get_number(&keys, (intptr_t)placement->record);
        if (placement->model)
            placement->key = key ? in_utf8(heap, key) : key_text(heap, placement->model->name, "*", added++);
    }
    hash_release(heap, &keys);
}

/* The distance alone would take sea beds, cranes and lit windows for LODs too. */
static bool is_lone_lod(const struct model *model)
{
    return model && model_is_distant(model) && pattern_matches(model->name, "*lod*");
}

/* The models that are placed so far. */
struct model_table {
    struct hash by_definition, by_name;
};

static const struct placed_model *placed_model(struct heap *heap, struct model_table *table, const struct model *model,
                                               const struct ide_record *record, struct placements *placements)
{
    const char *own_name = model ? model->name : record_text(record, F_MODEL);
    const char *name = own_name ? own_name : real_text(heap, record_number(record, F_MODEL_ID));
    void **slot =
        model ? hash_slot_number(heap, &table->by_definition, (intptr_t)model) : hash_slot(heap, &table->by_name, name);
    if (!*slot) {
        const struct placed_model placed = {placements->models.count, name, own_name != NULL,
                                            model ? model->definition : NULL, record};
        LIST_PUSH(heap, placements->models, *slot = arena_clone(heap, &placed, sizeof placed));
    }
    return *slot;
}

/* What the map and its context do not define may be one of the target's own. */
static void give_models(const struct session *session, const struct models *models, struct placements *placements)
{
    struct models target_models = {0};
    struct model_table table = {0};

    if (session->target)
        models_index(session->target, NULL, &target_models);
    FOR_EACH_ITEM (struct placement *, placement, placements->all) {
        const struct model *own = model_of(models, placement->record);
        const struct model *model = own ? own : model_of(&target_models, placement->record);
        if (placement->children > 0 || is_lone_lod(model))
            continue;
        placement->model = placed_model(session->map->heap, &table, model, placement->record, placements);
        placements->shown++;
    }
}

struct placements placements_of(const struct session *session)
{
    struct map *map = session->map;
    struct placements placements = {0};
    struct hash by_record = {0};
    struct models models;

    FOR_EACH_IN_SECTION (record, map, S_INST)
        LIST_PUSH(map->heap, placements.all, (struct placement){record});
    FOR_EACH_ITEM (struct placement *, placement, placements.all)
        *hash_slot_number(map->heap, &by_record, (intptr_t)placement->record) = placement;
    models_index(map, session->context, &models);
    link_lods(map, &models, &by_record, &placements);
    hash_release(map->heap, &by_record);
    give_models(session, &models, &placements);
    give_keys(session, &placements);
    return placements;
}

const char *node_name(struct heap *heap, const char *key)
{
    char start[KEPT_OF_LONG_NAME + 1] = {0};
    uint64_t digest = UINT64_C(0xCBF29CE484222325);

    if (strlen(key) <= LONGEST_NODE_NAME && is_ascii(span_of(key)))
        return key;
    for (size_t i = 0; i < KEPT_OF_LONG_NAME && key[i] && key[i] != '@'; i++)
        start[i] = (char)(is_letter(key[i]) || is_digit(key[i]) ? key[i] : '_');
    /* FNV-1a. Saved scenes hold these names, so it can never change. */
    for (const char *at = key; *at; at++)
        digest = (digest ^ (unsigned char)*at) * UINT64_C(0x100000001B3);
    return arena_format(heap, "%s@%016" PRIx64 "%s", start, digest, strrchr(key, ':'));
}

bool looks_like_key(const char *text)
{
    const char *at = strchr(text, '@');
    const char *colon = at ? strrchr(at, ':') : NULL;

    return colon && colon[1] != '\0' && colon[1 + strspn(colon + 1, "0123456789")] == '\0';
}
