#include "server/own_models.h"

#include "assets/col.h"
#include "server/name_set.h"
#include "server/own_collision.h"

#include <math.h>

enum { NEAREST_DISTANCE = 4 };

struct definer {
    struct map *map;
    struct hash taken_ids;
    int32_t next_id;
    struct name_set models, txds;
    struct hash txds_by_files; /* a name, for the files from the first of a list up to some other */
    struct hash files;         /* by the address of the IPL's path */
    struct row row;
};

struct own_model *own_model_add(struct server_text *text, uint32_t line, const char *name)
{
    struct own_model *model = arena_take(text->map->heap, sizeof *model);

    *model = (struct own_model){name, .text = text, .line = line};
    LIST_PUSH(text->map->heap, text->models, model);
    return model;
}

struct asset loose_asset_at(const struct server_text *text, struct hash *listings, const char *folder, const char *path)
{
    struct map *map = text->map;
    const struct source *source = text->document.source;
    const char *found = source ? source_resolve(map, source, listings, folder, path) : NULL;
    struct asset asset = {path_name(path), .origin = ASSET_LOOSE,
                          .path = path_join(map->heap, folder, found ? found : path)};

    if (found) {
        asset.source = source;
        asset.size = source_examine(map, source, asset.path).size;
    }
    return asset;
}

static void take_used_ids(struct definer *definer, const struct map *context)
{
    struct map *map = definer->map;
    const server_text_list texts = server_texts(map, NULL);
    struct models models;

    models_index(map, context, &models);
    FOR_EACH (const struct model *, model, models.all)
        hash_add_number(map->heap, &definer->taken_ids, model->id);
    FOR_EACH (const struct server_text *, text, texts)
        FOR_EACH_ITEM (const struct item *, item, text->items)
            hash_add_number(map->heap, &definer->taken_ids, item->model);
}

static struct ide_record *add_definition(struct definer *definer, const struct own_model *model,
                                         enum section_id section)
{
    struct map *map = definer->map;
    const struct server_text *text = model->text;
    void **file = hash_slot_number(map->heap, &definer->files, address_of(text->rows_path));
    struct ide_record *record = record_new(map, section, text->origin, model->line);
    struct fit fit;

    *file = *file ? *file : map_add_file(map, path_with_extension(map->heap, text->rows_path, ".ide"), KIND_IDE);
    row_fit(&definer->row, section_layout(section, map->game, PART_HEAD), FILL_NEEDED, &fit);
    row_clear(&definer->row);
    record_assign(map, record, fit.layout, fit.values, fit.count);
    record_append(map, *file, record);
    return record;
}

static void add_asset(struct map *map, const struct own_model *model, struct asset asset, const char *name,
                      const char *extension)
{
    if (!asset.source) {
        report(map, C_FILE_MISSING, place_at(model->text->document.name, model->line), "%s does not exist", asset.path);
        return;
    }
    asset.name = arena_format(map->heap, "%s%s", name, extension);
    asset.kind = asset_kind_of(asset.name);
    assets_add(map, asset);
}

/* Each TXD of a list has the one before it as its parent. */
static const char *add_txds(struct definer *definer, const struct own_model *model)
{
    struct map *map = definer->map;
    const char *name = NULL;

    FOR_EACH_ITEM (const struct asset *, txd, model->txds) {
        const char *parent = name;
        void **slot = hash_slot(map->heap, &definer->txds_by_files,
                                arena_format(map->heap, "%s %s", parent ? parent : "", asset_shown(map->heap, txd)));
        const bool is_new = !*slot;
        name = is_new ? (*slot = name_set_add(map->heap, &definer->txds, path_stem(map->heap, txd->name))) : *slot;
        if (is_new)
            add_asset(map, model, *txd, name, ".txd");
        if (!is_new || !parent)
            continue;
        row_set_text(&definer->row, F_TXD, name);
        row_set_text(&definer->row, F_PARENT_TXD, parent);
        add_definition(definer, model, S_TXDP);
    }
    return name ? name : BUILT_IN_TXD;
}

static void define_model(struct definer *definer, struct own_model *model)
{
    struct map *map = definer->map;
    struct row *row = &definer->row;
    const char *name = name_set_add(map->heap, &definer->models, model->name);
    const char *txd = add_txds(definer, model);

    while (hash_get_number(&definer->taken_ids, definer->next_id))
        definer->next_id++;
    row_set_number(row, F_ID, definer->next_id++);
    row_set_text(row, F_MODEL, name);
    row_set_text(row, F_TXD, txd);
    /* The game reads a smaller number as a count of meshes. */
    row_set_number(row, F_DRAW_DISTANCE,
                   model->distance > 0 ? fmax(model->distance, NEAREST_DISTANCE) : GAMES[map->game].solid_distance);
    row_set_number(row, F_OBJECT_FLAGS, model->flags);
    for (unsigned i = 0; i < 2 && model->is_timed; i++)
        row_set_number(row, i == 0 ? F_TIME_ON : F_TIME_OFF, model->hours[i]);
    model->definition = add_definition(definer, model, model->is_timed ? S_TOBJ : S_OBJS);
    add_asset(map, model, model->mesh, name, ".dff");
    if (model->collision.source)
        add_own_collision(map, model, name);
}

void define_own_models(struct session *session, const server_text_list *texts)
{
    struct definer definer = {session->map, .next_id = FIRST_UNUSED_ID, .models.room = COL_NAME_SIZE - 1,
                              .txds.room = COL_NAME_SIZE - 1};

    FOR_EACH (const struct server_text *, text, *texts) {
        if (text->models.count > 0 && definer.files.count == 0)
            take_used_ids(&definer, session->context);
        FOR_EACH (struct own_model *, model, text->models)
            define_model(&definer, model);
    }
}

static void keep_solid(const struct own_model *model)
{
    const int farthest = GAMES[MULTIPLAYER_GAME].solid_distance;
    union value *distance = record_value(model->definition, F_DRAW_DISTANCE);

    if (model->is_hollow || !model->collision.source || distance->number <= farthest)
        return;
    leave_over(model->text, HOLDS_TEXT, C_DISTANCE_CAPPED, model->line, 0,
               "a model drawn to %s would have no collision in %s, so it is drawn to %d",
               real_text(model->text->map->heap, distance->number), GAMES[MULTIPLAYER_GAME].name, farthest);
    distance->number = farthest;
}

void keep_own_models_solid(const server_text_list *texts)
{
    struct hash lods = {0};

    FOR_EACH (const struct server_text *, text, *texts)
        FOR_EACH_ITEM (const struct spot *, spot, text->foreign.spots)
            if (spot->record && spot->record->lod)
                hash_add_number(text->map->heap, &lods, address_of(spot->record->lod));
    FOR_EACH (const struct server_text *, text, *texts)
        for (size_t i = 0; i < text->items.count; i++)
            if (text->items.items[i].own && !hash_get_number(&lods, address_of(text->foreign.spots.items[i].record)))
                keep_solid(text->items.items[i].own);
}
