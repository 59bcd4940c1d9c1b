#include "server/rows.h"

#include "map/rotation.h"
#include "support/numbers.h"

#include <math.h>

enum { ANGLE_DECIMALS = 7 };

/* No game defines these, so a port gives such a row the target's model of its name. */
enum { FIRST_PROVISIONAL_ID = 1 << 24 };

struct builder {
    struct map *map;
    struct models models;
    bool knows_all_models; /* --with has definitions, so an id that it lacks is no model */
    bool has_target;
    struct hash provisional_ids; /* by name */
    struct hash files;           /* by the address of their path */
    struct row row;

    struct server_text *text;
    struct file *file;
    bool has_guessed_name; /* in this text */
};

static uint32_t number_of(const struct builder *builder, const struct item *item)
{
    return (uint32_t)(item - builder->text->items.items) + 1;
}

static void add_record(struct builder *builder, enum section_id section, struct item *item, int32_t model)
{
    struct map *map = builder->map;
    struct server_text *text = builder->text;
    const uint32_t number = number_of(builder, item);
    struct spot *spot = &text->foreign.spots.items[number - 1];
    struct fit fit;

    item->row_model = model;
    row_set_number(&builder->row, F_MODEL_ID, model);
    for (unsigned axis = 0; axis < 3; axis++)
        row_set_number(&builder->row, F_X + axis, spot->position[axis]);
    row_fit(&builder->row, section_layout(section, map->game, PART_HEAD), FILL_NEEDED, &fit);
    row_clear(&builder->row);
    spot->record = record_new(map, section, text->origin, item->line);
    record_assign(map, spot->record, fit.layout, fit.values, fit.count);
    record_append(map, builder->file, spot->record);
    if (item->attributes)
        leave_over(text, HOLDS_ITEMS, C_VALUE_DROPPED, item->line, number, "an IPL cannot hold%s", item->attributes);
    if (world_of_item(item) > 0)
        leave_over(text, HOLDS_ITEMS, C_VALUE_DROPPED, item->line, number,
                   "an IPL has no dimensions or virtual worlds, so this is no longer kept to number %d",
                   (int)world_of_item(item));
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

static void add_placement(struct builder *builder, struct item *item, int32_t id, const char *name)
{
    const uint32_t number = number_of(builder, item);
    const bool has_changed_tilt = set_rotation(builder, item);

    if (item->interior != ANY && area_of(item) != (uint32_t)item->interior)
        leave_over(builder->text, HOLDS_TEXT, C_VALUE_CHANGED, item->line, number,
                   "the interior %d keeps only its low 8 bits", (int)item->interior);
    row_set_number(&builder->row, F_INTERIOR, area_of(item));
    row_set_text(&builder->row, F_MODEL, name);
    add_record(builder, S_INST, item, id);
    if (has_changed_tilt)
        leave_over(builder->text, HOLDS_ITEMS, C_TILT_GUESSED, item->line, number,
                   "sa keeps a small tilt only if neither rot_x nor rot_y is 0, so the 0 becomes 0.000001");
}

static void add_undefined_object(struct builder *builder, struct item *item)
{
    struct server_text *text = builder->text;
    const char *name =
        item->name && !item->names_model ? item->name : arena_format(builder->map->heap, "model_%d", (int)item->model);

    add_placement(builder, item, item->model, name);
    if (!is_stock_object(item->model))
        leave_over(text, HOLDS_ITEMS, C_STOCK_MISSING, item->line, number_of(builder, item),
                   "the game itself has no object %d%s; define it, or add --with to leave it out", (int)item->model,
                   is_added_model(item->model) ? ", which is SA-MP's" : "");
    if (!builder->has_guessed_name && !builder->has_target)
        leave_over(text, HOLDS_ITEMS, C_VALUE_GUESSED, item->line, 0,
                   "no IDE names the ids, so rows have names such as %s; add the definitions with --with", name);
    builder->has_guessed_name = true;
}

static void add_object_by_id(struct builder *builder, struct item *item)
{
    const struct model *model = model_with_id(&builder->models, item->model);

    if (model)
        add_placement(builder, item, item->model, model->name);
    else if (item->model < 0)
        leave_over(builder->text, HOLDS_TEXT, C_STOCK_MISSING, item->line, number_of(builder, item),
                   "model %d is a server's own, so the object is left out; name the server's folder, with the "
                   "" ART_CONFIG " that adds it",
                   (int)item->model);
    else if (builder->knows_all_models)
        leave_over(builder->text, HOLDS_TEXT, C_STOCK_MISSING, item->line, number_of(builder, item),
                   "--with does not define model %d%s, so the object is left out", (int)item->model,
                   is_added_model(item->model) ? ", which is SA-MP's" : "");
    else
        add_undefined_object(builder, item);
}

static bool can_name_row(const struct map *map, const char *name)
{
    const struct layout *layout = section_layout(S_INST, map->game, PART_HEAD);

    return !value_complaint(S_INST, layout, (size_t)layout_find(layout, F_MODEL), (union value){.text = name});
}

static int32_t provisional_id(struct builder *builder, const char *name)
{
    struct heap *heap = builder->map->heap;
    const int32_t next = FIRST_PROVISIONAL_ID + (int32_t)builder->provisional_ids.count;
    int32_t *id = slot_value(heap, hash_slot(heap, &builder->provisional_ids, name), sizeof *id);

    *id = *id ? *id : next;
    return *id;
}

static void add_object_by_name(struct builder *builder, struct item *item)
{
    const struct model *model = model_named(&builder->models, item->name);
    const bool has_list = builder->text->resource != NULL;

    if (model && model_is_scenery(model))
        add_placement(builder, item, (int32_t)model->id, model->name);
    else if (builder->has_target && can_name_row(builder->map, item->name))
        add_placement(builder, item, provisional_id(builder, item->name), item->name);
    else
        leave_over(builder->text, HOLDS_TEXT, C_STOCK_MISSING, item->line, number_of(builder, item),
                   "nothing defines the model %.*s, so the object is left out%s%s", SPAN_SHOWN(span_of(item->name)),
                   has_list ? "" : "; if this is a map for Eagle Loader, name its resource's folder",
                   builder->knows_all_models ? "" : "; if the model is the game's own, add the game with --with");
}

static void add_vehicle(struct builder *builder, struct item *item)
{
    const struct model *model = model_with_id(&builder->models, item->model);
    struct row *row = &builder->row;

    if (!is_vehicle_model(item->model) && !(model && model->definition->section == S_CARS)) {
        leave_over(builder->text, HOLDS_TEXT, C_STOCK_MISSING, item->line, number_of(builder, item),
                   "model %d is no vehicle, so it is left out", (int)item->model);
        return;
    }
    row_set_number(row, F_CAR_ANGLE, round_to(remainder(item->angles[2], 360) * DEGREE, ANGLE_DECIMALS) + 0.0);
    row_set_number(row, F_COLOR_1, item->colors[0]);
    row_set_number(row, F_COLOR_2, item->colors[1]);
    row_set_number(row, F_GENERATOR_FLAGS, CAR_ALWAYS_APPEARS);
    row_set_number(row, F_LOCK_CHANCE, item->is_locked ? CERTAIN : 0);
    add_record(builder, S_GENERATORS, item, item->model);
    if (item->interior > 0)
        leave_over(builder->text, HOLDS_ITEMS, C_VALUE_DROPPED, item->line, number_of(builder, item),
                   "a parked car has no interior, so the %d is left out", (int)item->interior);
}

static void add_item(struct builder *builder, struct item *item)
{
    if (item->kind == ITEM_REMOVAL)
        leave_over(builder->text, HOLDS_ITEMS, C_ROW_DROPPED, item->line, 0,
                   "an IPL cannot remove the game's objects; delete model %d from the file that places it",
                   (int)item->model);
    else if (item->kind == ITEM_VEHICLE)
        add_vehicle(builder, item);
    else if (item->kind == ITEM_OBJECT && item->own)
        add_placement(builder, item, (int32_t)record_number(item->own->definition, F_ID),
                      record_text(item->own->definition, F_MODEL));
    else if (item->kind == ITEM_OBJECT)
        (item->goes_by_name ? add_object_by_name : add_object_by_id)(builder, item);
}

static void add_text(struct builder *builder, struct server_text *text)
{
    struct map *map = builder->map;
    void **file = hash_slot_number(map->heap, &builder->files, address_of(text->rows_path));

    *file = *file ? *file : map_add_file(map, text->rows_path, KIND_IPL);
    builder->file = *file;
    builder->text = text;
    builder->has_guessed_name = false;
    for (size_t i = 0; i < text->items.count; i++) {
        struct item *item = &text->items.items[i];
        struct spot *spot = &text->foreign.spots.items[i];
        for (int axis = 0; axis < 3; axis++)
            spot->position[axis] = position_with_offset(text, item, axis);
        spot->heading = item->angles[2];
        add_item(builder, item);
    }
}

void add_rows_of_texts(struct session *session, const server_text_list *texts)
{
    struct map *map = session->map;
    struct builder builder = {map, .knows_all_models = session->context && map_count(session->context, S_OBJS) > 0,
                              .has_target = session->options.target.count > 0};

    models_index(map, session->context, &builder.models);
    FOR_EACH (struct server_text *, text, *texts)
        if (!text->is_list)
            add_text(&builder, text);
    map->edited = true;
}
