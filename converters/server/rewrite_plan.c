#include "server/rewrite_plan.h"

#include "map/rotation.h"
#include "server/gather.h"

#include <math.h>

/* Rounding in a record's rotation stays below these. */
static const double SAME_ROTATION = 1e-5;
static const double SAME_HEADING = 1e-3;

typedef LIST(const struct ide_record *) row_list;

struct planner {
    struct plan *plan;
    struct item_printers printers;
    struct hash own_models;  /* by the ids of their definitions */
    struct hash copies;      /* a row_list, by the address of the original */
    struct hash copied_lods; /* the addresses of the copies that are LODs */
};

static bool has_rotation(const struct ide_record *record, const double angles[3])
{
    double stored[4];
    double apart[2] = {0, 0}; /* a quaternion and its negative are one rotation */

    rotation_from_angles(angles, stored);
    for (unsigned i = 0; i < 4; i++) {
        apart[0] = fmax(apart[0], fabs(stored[i] - record_number(record, F_ROT_X + i)));
        apart[1] = fmax(apart[1], fabs(stored[i] + record_number(record, F_ROT_X + i)));
    }
    return fmin(apart[0], apart[1]) < SAME_ROTATION;
}

/* An id that only followed its model to another number changes nothing. */
static void take_model(const struct hash *own_models, const struct ide_record *record, struct item *now)
{
    const int32_t id = signed_bits(bits_of(record_number(record, F_MODEL_ID)));
    const char *name = record_text(record, F_MODEL);
    struct own_model *own = hash_get_number(own_models, id);

    if (own ? own == now->own : id == now->row_model || (now->goes_by_name && name && same_name(name, now->name)))
        return;
    now->own = own;
    now->model = own ? own->id : id;
    now->name = own ? own->name : name;
    now->goes_by_name = false;
    now->row_model = id;
}

/* A program may have set any field of the record. */
static void take_record(const struct hash *own_models, const struct ide_record *record, struct item *now)
{
    take_model(own_models, record, now);
    now->row = record;
    if (now->kind == ITEM_VEHICLE) {
        const double heading = heading_of_car(record);
        now->angles[2] = fabs(remainder(heading - now->angles[2], 360)) < SAME_HEADING ? now->angles[2] : heading;
        take_car_fields(record, now);
        return;
    }
    if (!has_rotation(record, now->angles))
        record_angles(record, now->angles);
    if (area_of(now) != area_of_placement(record))
        now->interior = (int32_t)area_of_placement(record);
}

/* `record` is the item's own, a copy of that, or NULL if it has none. */
static struct item item_now(const struct planner *planner, const struct server_text *text, size_t index,
                            const struct ide_record *record)
{
    const struct spot *spot = &text->foreign.spots.items[index];
    struct item now = text->items.items[index];
    double position[3];

    memcpy(position, spot->position, sizeof position);
    now.angles[2] = spot->heading;
    if (record) {
        record_vector(record, F_X, position);
        take_record(&planner->own_models, record, &now);
    }
    for (int axis = 0; axis < 3; axis++)
        if (position[axis] != position_with_offset(text, &now, axis))
            now.position[axis] = round_to(position[axis] - text->offset[axis], SUM_DECIMALS);
    /* Without its resource, the map must say so itself. */
    if (!planner->plan->is_folder && now.kind < ITEM_KIND_COUNT)
        now.world = world_of_item(&now);
    return now;
}

static void write_text(struct map *map, const void *subject, struct buffer *out)
{
    struct rewrite rewrite = *(const struct rewrite *)subject;

    (void)map;
    source_text_write(out, &rewrite.text->source, &rewrite.changes);
}

static void add_copy(const struct planner *planner, struct rewrite *rewrite, const struct item *was, struct item now)
{
    struct ide_record *unlinked = record_copy(rewrite->map, now.row);

    /* A loader would not tell the LOD's copy from the LOD. */
    if (hash_get_number(&planner->copied_lods, address_of(now.row)))
        return;
    if (unlinked->lod && was->has_lod)
        report(rewrite->map, C_LOD_DROPPED, place_of_item(was),
               "its copy gets no LOD; port --to %s writes a new resource, where it has one",
               rewrite->text->document.format->name);
    unlinked->lod = NULL;
    now.row = unlinked;
    planner->printers.copy(rewrite, was, &now);
}

static void print_item(const struct planner *planner, struct rewrite *rewrite, size_t index)
{
    const struct server_text *text = rewrite->text;
    const struct spot *spot = &text->foreign.spots.items[index];
    const struct item *was = &text->items.items[index];
    const row_list *copies = hash_get_number(&planner->copies, address_of(spot->record));

    for (size_t i = 0; copies && i < copies->count; i++)
        add_copy(planner, rewrite, was, item_now(planner, text, index, copies->items[i]));
    if (spot_is_gone(spot)) {
        planner->printers.change(rewrite, was, NULL);
    } else {
        const struct item now = item_now(planner, text, index, spot->record);
        planner->printers.change(rewrite, was, &now);
    }
}

static void plan_text(struct session *session, const struct planner *planner, const struct server_text *text)
{
    struct map *map = session->map;
    struct rewrite *rewrite =
        arena_clone(map->heap, &(struct rewrite){map, text, &planner->own_models}, sizeof *rewrite);

    for (size_t i = 0; i < text->items.count; i++)
        if (text->items.items[i].kind != ITEM_REMOVAL)
            print_item(planner, rewrite, i);
    if (rewrite->changes.count > 0 || !session->options.changed_only)
        LIST_PUSH(map->heap, planner->plan->items, ((struct output_item){text->document.path, write_text, rewrite}));
}

static void find_copies(const struct map *map, struct planner *planner)
{
    FOR_EACH_ITEM (const struct copied_row *, row, map->copied_rows) {
        if (!row->copy->home)
            continue;
        row_list *copies = slot_value(
            map->heap, hash_slot_number(map->heap, &planner->copies, address_of(row->original)), sizeof *copies);
        LIST_PUSH(map->heap, *copies, row->copy);
        if (row->copy->lod)
            hash_add_number(map->heap, &planner->copied_lods, address_of(row->copy->lod));
    }
}

/* Of the row and its copies, those that the map still has. */
static size_t rows_from(const struct planner *planner, const struct ide_record *record)
{
    const row_list *copies = hash_get_number(&planner->copies, address_of(record));

    return (record && record->home ? 1 : 0) + (copies ? copies->count : 0);
}

static bool hold_every_placement(const struct map *map, const struct planner *planner, const server_text_list *texts)
{
    size_t held = 0;

    FOR_EACH (const struct server_text *, text, *texts) {
        FOR_EACH_ITEM (const struct spot *, spot, text->foreign.spots)
            held += rows_from(planner, spot->record);
        FOR_EACH (const struct ide_record *, record, text->implied_rows)
            held += rows_from(planner, record);
    }
    return held == map_count(map, S_INST) + map_count(map, S_GENERATORS);
}

static bool can_rewrite(const struct session *session, const struct planner *planner, const server_text_list *texts)
{
    const struct map *map = session->map;
    size_t placing = 0;

    FOR_EACH (const struct server_text *, text, *texts)
        placing += !text->is_list;
    if (placing == 0 || (placing > 1 && (!planner->plan->is_folder || session->options.merge)))
        return false;
    return texts->count == map->foreign_files.count && !session->options.section &&
           hold_every_placement(map, planner, texts);
}

server_text_list plan_rewrite(struct session *session, struct plan *plan, const struct format *format,
                              struct item_printers printers)
{
    struct map *map = session->map;
    const server_text_list texts = server_texts(map, format);
    struct planner planner = {plan, printers};

    find_copies(map, &planner);
    if (map->game != MULTIPLAYER_GAME || !can_rewrite(session, &planner, &texts))
        return (server_text_list){0};
    FOR_EACH (const struct server_text *, text, texts)
        FOR_EACH (struct own_model *, model, text->models)
            *hash_slot_number(map->heap, &planner.own_models, (int64_t)record_number(model->definition, F_ID)) = model;
    FOR_EACH (const struct server_text *, text, texts)
        if (plan->is_folder || !text->is_list)
            plan_text(session, &planner, text);
    report_rows_of_game_files(map);
    plan->holding = HOLDS_TEXT;
    return texts;
}
