#include "server/rewrite.h"

#include "assets/bytes.h"
#include "map/rotation.h"
#include "server/gather.h"

#include <math.h>

enum { COPIED_BYTES = 16 << 20 };

/* Rounding in a record's rotation stays below these. */
static const double SAME_ROTATION = 1e-5;
static const double SAME_HEADING = 1e-3;

void rewrite_part(struct rewrite *rewrite, struct span part, const char *text)
{
    LIST_PUSH(rewrite->map->heap, rewrite->changes,
              ((struct text_change){{in_source(rewrite->text, part.start), part.length}, text}));
}

void rewrite_remove(struct rewrite *rewrite, struct span part)
{
    const struct span own = {in_source(rewrite->text, part.start), part.length};

    LIST_PUSH(rewrite->map->heap, rewrite->changes,
              ((struct text_change){with_own_lines(rewrite->text->source.text, own), ""}));
}

double turned_heading_of(double written, const struct item *was, const struct item *now)
{
    const double heading = remainder(written + now->angles[2] - was->angles[2], 360);

    return round_to(written >= 0 && heading < 0 ? heading + 360 : heading, SUM_DECIMALS);
}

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

static struct item item_now(const struct server_text *text, size_t index, const struct hash *own_models)
{
    const struct spot *spot = &text->foreign.spots.items[index];
    struct item now = text->items.items[index];
    double position[3];

    memcpy(position, spot->position, sizeof position);
    now.angles[2] = spot->heading;
    if (spot->record) {
        record_vector(spot->record, F_X, position);
        take_record(own_models, spot->record, &now);
    }
    for (int axis = 0; axis < 3; axis++)
        if (position[axis] != position_with_offset(text, &now, axis))
            now.position[axis] = round_to(position[axis] - text->offset[axis], SUM_DECIMALS);
    return now;
}

static void write_text(struct map *map, const void *subject, struct buffer *out)
{
    struct rewrite rewrite = *(const struct rewrite *)subject;

    (void)map;
    source_text_write(out, &rewrite.text->source, &rewrite.changes);
}

static void plan_text(struct session *session, struct plan *plan, const struct server_text *text,
                      const struct hash *own_models, item_printer *print)
{
    struct map *map = session->map;
    struct rewrite *rewrite = arena_clone(map->heap, &(struct rewrite){map, text, own_models}, sizeof *rewrite);

    for (size_t i = 0; i < text->items.count; i++) {
        const struct item *was = &text->items.items[i];
        if (was->kind == ITEM_REMOVAL)
            continue;
        if (spot_is_gone(&text->foreign.spots.items[i])) {
            print(rewrite, was, NULL);
            continue;
        }
        struct item now = item_now(text, i, own_models);
        /* Without its resource, the map must say so itself. */
        if (!plan->is_folder && now.kind < ITEM_KIND_COUNT)
            now.world = world_of_item(was);
        print(rewrite, was, &now);
    }
    if (rewrite->changes.count > 0 || !session->options.changed_only)
        LIST_PUSH(map->heap, plan->items, ((struct output_item){text->document.path, write_text, rewrite}));
}

static bool hold_every_placement(const struct map *map, const server_text_list *texts)
{
    size_t held = 0;

    FOR_EACH (const struct server_text *, text, *texts) {
        FOR_EACH_ITEM (const struct spot *, spot, text->foreign.spots)
            held += spot->record && spot->record->home;
        FOR_EACH (const struct ide_record *, record, text->implied_rows)
            held += record->home != NULL;
    }
    return held == map_count(map, S_INST) + map_count(map, S_GENERATORS);
}

static bool can_rewrite(const struct session *session, const struct plan *plan, const server_text_list *texts)
{
    const struct map *map = session->map;
    size_t placing = 0;

    FOR_EACH (const struct server_text *, text, *texts)
        placing += !text->is_list;
    if (placing == 0 || (placing > 1 && (!plan->is_folder || session->options.merge)))
        return false;
    return texts->count == map->foreign_files.count && !session->options.section && hold_every_placement(map, texts);
}

server_text_list plan_rewrite(struct session *session, struct plan *plan, const struct format *format,
                              item_printer *print)
{
    struct map *map = session->map;
    const server_text_list texts = server_texts(map, format);
    struct hash own_models = {0};

    if (map->game != MULTIPLAYER_GAME || !can_rewrite(session, plan, &texts))
        return (server_text_list){0};
    FOR_EACH (const struct server_text *, text, texts)
        FOR_EACH (struct own_model *, model, text->models)
            *hash_slot_number(map->heap, &own_models, (int64_t)record_number(model->definition, F_ID)) = model;
    FOR_EACH (const struct server_text *, text, texts)
        if (plan->is_folder || !text->is_list)
            plan_text(session, plan, text, &own_models, print);
    report_rows_of_game_files(map);
    plan->holding = HOLDS_TEXT;
    return texts;
}

struct copy {
    const struct source *source;
    const char *name;
};

static void write_copy(struct map *map, const void *subject, struct buffer *out)
{
    const struct copy *copy = subject;
    const uint64_t size = source_examine(map, copy->source, copy->name).size;

    for (uint64_t done = 0; done < size && !map_failed(map); done += COPIED_BYTES) {
        const size_t count = size - done < COPIED_BYTES ? (size_t)(size - done) : COPIED_BYTES;
        char *bytes = source_read_part(map, copy->source, copy->name, done, count);
        if (bytes)
            put_span(out, (struct span){bytes, count});
        heap_release(map->heap, bytes);
    }
}

const char *path_beside(const struct server_text *text, const char *name)
{
    const struct document *document = &text->document;
    const size_t whole = strlen(document->name);
    const size_t inner = strlen(document->path);

    if (inner > whole || strncmp(name, document->name, whole - inner) != 0)
        return NULL;
    return path_stays_inside(name + whole - inner) ? name + whole - inner : NULL;
}

struct hash planned_paths(struct heap *heap, const struct plan *plan)
{
    struct hash paths = {.exact_case = true};

    FOR_EACH_ITEM (const struct output_item *, item, plan->items)
        hash_add(heap, &paths, item->path);
    return paths;
}

void plan_copy(struct session *session, struct plan *plan, struct hash *planned, const struct server_text *text,
               const char *name)
{
    struct map *map = session->map;
    const struct copy copy = {text->document.source, name};
    const char *path = path_beside(text, name);

    if (!path || session->options.changed_only || hash_get(planned, path))
        return;

    const struct path_facts there = source_examine(map, &session->io.disk, path_join(map->heap, plan->path, path));
    if (!session->io.file_sink && copy.source == &session->io.disk && there.type == PATH_FILE &&
        there.identity == source_examine(map, copy.source, name).identity)
        return;
    hash_add(map->heap, planned, path);
    LIST_PUSH(map->heap, plan->items,
              ((struct output_item){path, write_copy, arena_clone(map->heap, &copy, sizeof copy)}));
}
