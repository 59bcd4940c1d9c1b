#include "pawn/model_list.h"

#include "server/own_models.h"

#include <math.h>

enum { MESH_ARGUMENT = 3, TXD_ARGUMENT = 4, HOURS_OF_DAY = 24 };

/* NULL unless the argument is one string. */
static const char *string_in(const struct server_text *text, struct span argument)
{
    if (argument.length <= 2 || *argument.start != '"' || strchr(argument.start + 1, '"') != span_end(argument) - 1)
        return NULL;
    return arena_copy(text->map->heap, in_source(text, argument.start + 1), argument.length - 2);
}

/* A script lies in a folder of the server, beside that of the models. */
static const char *folder_of_models(const struct server_text *text)
{
    struct map *map = text->map;
    const struct source *source = text->document.source;
    const char *own = path_folder(map->heap, text->document.name);
    const char *above =
        *own && !name_in(path_name(own), ". ..") ? path_folder(map->heap, own) : path_join(map->heap, own, "..");
    const char *candidates[] = {path_join(map->heap, own, MODELS_FOLDER), path_join(map->heap, above, MODELS_FOLDER)};

    for (size_t i = 0; i < COUNT_OF(candidates) && source && !same_name(path_name(text->document.name), ART_CONFIG);
         i++)
        if (source_examine(map, source, candidates[i]).type == PATH_FOLDER)
            return candidates[i];
    return own;
}

static bool is_hour(int32_t hour)
{
    return hour >= 0 && hour <= HOURS_OF_DAY;
}

void take_added_model(struct server_text *text, const struct function *function, const struct call *call, uint32_t line,
                      struct constants *constants, struct hash *listings)
{
    struct heap *heap = text->map->heap;
    struct item values = {.kind = ITEM_OBJECT};
    const bool is_plain = call->count == function->needed &&
                          !take_arguments(function, call, constants, &values).needed.text.start &&
                          is_hour(values.colors[0]) && is_hour(values.colors[1]);
    const char *mesh = is_plain ? string_in(text, call->arguments[MESH_ARGUMENT]) : NULL;
    const char *txd = is_plain ? string_in(text, call->arguments[TXD_ARGUMENT]) : NULL;

    if (!mesh || !txd) {
        leave_over(text, HOLDS_TEXT, C_ROW_DROPPED, line, 0,
                   "%s is left out, because it does not have %zu plain numbers and file names", function->name,
                   function->needed);
        return;
    }
    const char *folder = folder_of_models(text);
    struct own_model *model = own_model_add(text, line, path_stem(heap, mesh));
    model->id = values.model;
    model->mesh = model->collision = loose_asset_at(text, listings, folder, mesh);
    model->collision.kind = ASSET_MODEL;
    LIST_PUSH(heap, model->txds, loose_asset_at(text, listings, folder, txd));
    model->is_timed = strchr(function->arguments, '1') != NULL;
    memcpy(model->hours, values.colors, sizeof model->hours);
    if (values.world > 0)
        leave_over(text, HOLDS_TEXT, C_VALUE_DROPPED, line, 0,
                   "an IDE has no virtual worlds, so the model is no longer kept to number %d", (int)values.world);
}

/* 0 if the object leaves it to its base model. */
static double drawn_distance(const struct item *item)
{
    const double streamed = item->stream_distance > 0 ? item->stream_distance : HUGE_VAL;

    if (item->reach > 0)
        return fmin(item->reach, streamed);
    return streamed < STREAMING_DISTANCE ? streamed : 0;
}

/* The server refuses an id that is in use. */
static void keep_first_of_each_id(struct server_text *text, struct hash *by_id)
{
    size_t kept = 0;

    FOR_EACH (struct own_model *, model, text->models) {
        void **slot = hash_slot_number(text->map->heap, by_id, model->id);
        if (*slot)
            report(text->map, C_VALUE_UNUSED, place_at(text->document.name, model->line),
                   "the id %d is in use, so the server refuses this model", (int)model->id);
        else
            *slot = text->models.items[kept++] = model;
    }
    text->models.count = kept;
}

void find_added_models(const server_text_list *texts)
{
    struct hash by_id = {0};

    /* The server reads its list before it runs a script. */
    for (int is_script = 0; is_script <= 1; is_script++)
        FOR_EACH (struct server_text *, text, *texts)
            if (same_name(path_name(text->document.name), ART_CONFIG) != is_script)
                keep_first_of_each_id(text, &by_id);
    FOR_EACH (const struct server_text *, text, *texts) {
        FOR_EACH_ITEM (struct item *, item, text->items) {
            item->own = item->kind == ITEM_OBJECT ? hash_get_number(&by_id, item->model) : NULL;
            const double distance = drawn_distance(item);
            if (item->own)
                item->own->distance =
                    fmax(item->own->distance, distance > 0 ? distance : GAMES[MULTIPLAYER_GAME].solid_distance);
        }
    }
}
