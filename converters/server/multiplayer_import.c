/* Items become the rows of one IPL for each document. */
#include "server/multiplayer.h"

#include "map/rotation.h"
#include "support/numbers.h"

#include <math.h>

enum { ANGLE_DECIMALS = 7 };

struct opened_document {
    struct file *file;
    item_list items;
};

struct builder {
    struct session *session;
    struct map *map;
    struct file *file;
    struct file *input;
    bool knows_all_models; /* --with has definitions, so an id that it lacks is no model */
    bool has_guessed_name;
    struct row row;
};

static void hold_back(struct builder *builder, enum code_id code, const struct item *item,
                      const struct ide_record *record, const char *message)
{
    LIST_PUSH(builder->map->heap, builder->session->remainders,
              ((struct remainder){code, item->place, message, record}));
}

static struct ide_record *add_record(struct builder *builder, enum section_id section, const struct item *item)
{
    struct map *map = builder->map;
    struct ide_record *record = record_new(map, section, builder->input, item->place.line);
    struct fit fit;

    row_set_number(&builder->row, F_MODEL_ID, item->model);
    for (unsigned axis = 0; axis < 3; axis++)
        row_set_number(&builder->row, F_X + axis, item->position[axis]);
    row_fit(&builder->row, section_layout(section, map->game, PART_HEAD), FILL_NEEDED, &fit);
    row_clear(&builder->row);
    record_assign(map, record, fit.layout, fit.values, fit.count);
    record_append(map, builder->file, record);
    *hash_slot_number(map->heap, &builder->session->multiplayer->items, (int64_t)(uintptr_t)record) = (void *)item;
    if (item->attributes)
        hold_back(builder, C_VALUE_DROPPED, item, record,
                  arena_format(map->heap, "an IPL cannot hold%s", item->attributes));
    if (item->world > 0)
        hold_back(builder, C_VALUE_DROPPED, item, record,
                  arena_format(map->heap,
                               "an IPL has no dimensions or virtual worlds, so this is no longer kept to number %d",
                               (int)item->world));
    return record;
}

/* A server applies every tilt. True if a zero had to go for the game to do so too. */
static bool set_rotation(struct builder *builder, const struct item *item)
{
    double stored[4];
    bool has_changed = false;

    rotation_from_angles(item->angles, stored);
    if (rotation_tilt(stored[0], stored[1]) == TILT_SMALL) {
        row_set_number(&builder->row, F_INSTANCE_FLAGS, GAMES[builder->map->game].tilt_flag);
        has_changed = stored[0] == 0 || stored[1] == 0;
        if (has_changed)
            stored[stored[0] != 0] = SMALLEST_TILT;
    }
    for (unsigned i = 0; i < 4; i++)
        row_set_number(&builder->row, F_ROT_X + i, stored[i] + 0.0);
    return has_changed;
}

static void add_object(struct builder *builder, const struct item *item, const struct model *model)
{
    struct map *map = builder->map;
    const char *name = model ? model->name : item->name;
    const bool has_changed_tilt = set_rotation(builder, item);
    const uint32_t area = item->interior == ANY ? 0 : (uint32_t)item->interior;

    if (area > PACKED_LOW_BITS)
        report(map, C_VALUE_CHANGED, item->place, "the interior %d keeps only its low 8 bits", (int)item->interior);
    row_set_number(&builder->row, F_INTERIOR, area & PACKED_LOW_BITS);
    row_set_text(&builder->row, F_MODEL, name ? name : arena_format(map->heap, "model_%d", (int)item->model));
    const struct ide_record *record = add_record(builder, S_INST, item);
    if (has_changed_tilt)
        hold_back(builder, C_TILT_GUESSED, item, record,
                  "sa keeps a small tilt only if neither rot_x nor rot_y is 0, so the 0 becomes 0.000001");
    if (!model && !is_stock_object(item->model))
        hold_back(builder, C_STOCK_MISSING, item, record,
                  arena_format(map->heap,
                               "the game itself has no object %d%s; define it, or add --with to leave it out",
                               (int)item->model, is_added_model(item->model) ? ", which is SA-MP's" : ""));
    if (!model && !builder->has_guessed_name)
        hold_back(builder, C_VALUE_GUESSED, item, NULL,
                  arena_format(map->heap,
                               "no IDE names the ids, so rows have names such as %s; add the definitions with --with",
                               record_text(record, F_MODEL)));
    builder->has_guessed_name |= !model;
}

static void add_vehicle(struct builder *builder, const struct item *item)
{
    struct row *row = &builder->row;

    row_set_number(row, F_CAR_ANGLE, round_to(remainder(item->angles[2], 360) * DEGREE, ANGLE_DECIMALS) + 0.0);
    row_set_number(row, F_COLOR_1, item->colors[0]);
    row_set_number(row, F_COLOR_2, item->colors[1]);
    row_set_number(row, F_GENERATOR_FLAGS, CAR_ALWAYS_APPEARS);
    row_set_number(row, F_LOCK_CHANCE, item->is_locked ? CERTAIN : 0);
    const struct ide_record *record = add_record(builder, S_GENERATORS, item);
    if (item->interior > 0)
        hold_back(builder, C_VALUE_DROPPED, item, record,
                  arena_format(builder->map->heap, "a parked car has no interior, so the %d is left out",
                               (int)item->interior));
}

static void add_item(struct builder *builder, const struct item *item)
{
    struct map *map = builder->map;
    struct multiplayer_data *data = builder->session->multiplayer;
    const struct model *model = model_with_id(&data->models, item->model);

    if (item->kind == ITEM_REMOVAL) {
        LIST_PUSH(map->heap, data->removals, *item);
        hold_back(builder, C_ROW_DROPPED, item, NULL,
                  arena_format(map->heap,
                               "an IPL cannot remove the game's objects; delete model %d from the file that places it",
                               (int)item->model));
    } else if (item->kind == ITEM_VEHICLE &&
               (is_vehicle_model(item->model) || (model && model->definition->section == S_CARS))) {
        add_vehicle(builder, item);
    } else if (item->kind == ITEM_VEHICLE) {
        report(map, C_STOCK_MISSING, item->place, "model %d is no vehicle, so it is left out", (int)item->model);
    } else if (model || !builder->knows_all_models) {
        add_object(builder, item, model);
    } else {
        report(map, C_STOCK_MISSING, item->place, "--with does not define model %d%s, so the object is left out",
               (int)item->model, is_added_model(item->model) ? ", which is SA-MP's" : "");
    }
}

static void add_records(struct importer *importer)
{
    const struct opened_document *document = importer->state;
    struct session *session = importer->import->session;
    struct map *map = importer->map;
    struct builder builder = {session, map, document->file, file_new(map, importer->name, KIND_IPL),
                              session->context && map_count(session->context, S_OBJS) > 0};

    if (!session->multiplayer) {
        session->multiplayer = arena_zeroed(map->heap, sizeof *session->multiplayer);
        models_index(map, session->context, &session->multiplayer->models);
    }
    map->edited = true;
    for (size_t i = 0; i < document->items.count; i++)
        add_item(&builder, &document->items.items[i]);
}

/* Pawn is often named .map. NULL unless the content is that of another multiplayer format. */
static const struct format *other_format(struct session *session, const struct document *document)
{
    struct document nameless = *document;

    nameless.name = "";
    if (document->format->recognises(&session->heap, &nameless))
        return NULL;
    for (format_table format = session->formats; *format; format++)
        if ((*format)->is_multiplayer && (*format)->recognises(&session->heap, &nameless))
            return *format;
    return NULL;
}

static bool take_game(struct session *session, const char *name)
{
    struct map *map = session->map;
    const enum game expected = map->game != NO_GAME ? map->game : session->options.from;

    if (expected != NO_GAME && expected != MULTIPLAYER_GAME) {
        report(map, C_USAGE, place_at(name, 0), "a multiplayer map's game is %s, not %s; --to changes a map's game",
               GAMES[MULTIPLAYER_GAME].name, GAMES[expected].name);
        return false;
    }
    map->game = MULTIPLAYER_GAME;
    map->game_reason = "it is a multiplayer map";
    return true;
}

void multiplayer_open(struct import *import, const struct document *document, item_reader *read)
{
    struct map *map = import->session->map;
    struct document renamed = *document;

    renamed.format = other_format(import->session, document);
    if (renamed.format) {
        renamed.format->open(import, &renamed);
        return;
    }
    const struct span text = source_text_of(map->heap, document->bytes).text;
    if (memchr(text.start, '\0', text.length)) {
        report(map, C_NOT_MAP_DATA, place_at(document->name, 0),
               "this is no MTA map and no Pawn code: it holds bytes that no text has");
        return;
    }
    if (!take_game(import->session, document->name))
        return;
    struct importer *importer = importer_new(import, document->name);
    struct opened_document *opened = arena_zeroed(map->heap, sizeof *opened);
    const struct imported_file *imported = importer_add_file(
        importer, path_with_extension(map->heap, document->path, ".ipl"), KIND_IPL, place_at(document->name, 0));
    if (!imported)
        return;
    opened->file = imported->file;
    read(map, document, text, &opened->items);
    importer->state = opened;
    importer->read = add_records;
}

text_list multiplayer_claim(struct heap *heap, const text_list *paths, bool has_map_files)
{
    text_list claimed = {0};

    FOR_EACH (const char *, path, *paths)
        if (!has_map_files && name_in(path_extension(path), MULTIPLAYER_EXTENSIONS))
            LIST_PUSH(heap, claimed, path);
    return claimed;
}
