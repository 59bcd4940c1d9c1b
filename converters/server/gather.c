#include "server/gather.h"

#include "map/lineage.h"
#include "map/links.h"
#include "map/rotation.h"
#include "save/save.h"
#include "support/numbers.h"

#include <math.h>

enum { ANGLE_DECIMALS = 4 };

typedef LIST(int64_t) address_list;

struct gatherer {
    struct session *session;
    struct map *map;
    struct gathering *found;
    struct hash lods;      /* the addresses of the placements, or of their lines, that links point at */
    struct hash parents;   /* the paths of the files whose streams are known */
    struct hash originals; /* by the address of a record: the item that it was read from */
};

static bool has_line(const struct ide_record *record)
{
    return record->line > 0 && record->line <= record->origin->lines.count;
}

/* Edits may have moved the rows since, but a stream in --with counts them as they were read. */
static const address_list *rows_as_read(struct heap *heap, struct hash *known, const struct file *file)
{
    void **slot = hash_slot_number(heap, known, address_of(file));

    if (*slot)
        return *slot;
    address_list *rows = *slot = arena_zeroed(heap, sizeof *rows);
    for (uint32_t line = 1; line <= file->lines.count; line++)
        if (file_line_info(file, line)->role == LINE_ROW && file_line_info(file, line)->section == S_INST)
            LIST_PUSH(heap, *rows, address_of(file_line_info(file, line)));
    for (size_t i = 0; i < file->records[S_INST].count && file->lines.count == 0; i++)
        LIST_PUSH(heap, *rows, address_of(file->records[S_INST].items[i]));
    return rows;
}

static void find_lods_of_context(struct gatherer *gatherer, const struct map *context)
{
    struct map *map = gatherer->map;
    struct map *origins = map_new(map, map->game, MAP_COPY);
    struct parents parents = {map->heap};
    struct hash seen = {0};
    struct hash rows_by_file = {0};

    FOR_EACH_IN_SECTION (record, map, S_INST)
        if (has_line(record) && hash_add_number(map->heap, &seen, address_of(record->origin)))
            LIST_PUSH(map->heap, origins->files, record->origin);
    parents_add(&parents, origins);
    parents_add(&parents, map);
    FOR_EACH (const struct file *, stream, context->files) {
        const struct file *parent = is_stream(stream) ? parents_find(&parents, stream) : NULL;
        if (!parent)
            continue;
        const address_list *rows = rows_as_read(map->heap, &rows_by_file, parent);
        hash_add(map->heap, &gatherer->parents, parent->path);
        FOR_EACH_RECORD (record, stream, S_INST)
            if (record_lod_index(record) >= 0 && record_lod_index(record) < (double)rows->count)
                hash_add_number(map->heap, &gatherer->lods, rows->items[(size_t)record_lod_index(record)]);
    }
}

static void find_lods(struct gatherer *gatherer)
{
    struct map *map = gatherer->map;

    FOR_EACH_IN_SECTION (record, map, S_INST)
        if (record->lod)
            hash_add_number(map->heap, &gatherer->lods, address_of(record->lod));
    FOR_EACH (const struct file *, file, map->files)
        if (file->parent)
            hash_add(map->heap, &gatherer->parents, file->parent->path);
    if (gatherer->session->context)
        find_lods_of_context(gatherer, gatherer->session->context);
}

static bool is_lod(const struct gatherer *gatherer, const struct ide_record *record)
{
    return hash_get_number(&gatherer->lods, address_of(record)) ||
           (has_line(record) &&
            hash_get_number(&gatherer->lods, address_of(file_line_info(record->origin, record->line))));
}

static void find_originals(struct gatherer *gatherer)
{
    struct map *map = gatherer->map;
    const server_text_list texts = server_texts(map, NULL);

    FOR_EACH (const struct server_text *, text, texts) {
        for (size_t i = 0; i < text->items.count; i++) {
            struct item *item = &text->items.items[i];
            const struct ide_record *record = text->foreign.spots.items[i].record;
            if (item->kind == ITEM_REMOVAL && !gatherer->session->options.section)
                LIST_PUSH(map->heap, gatherer->found->items[ITEM_REMOVAL], *item);
            else if (record)
                *hash_slot_number(map->heap, &gatherer->originals, address_of(record)) = item;
        }
    }
    FOR_EACH_ITEM (const struct copied_row *, row, map->copied_rows) {
        void *original = hash_get_number(&gatherer->originals, address_of(row->original));
        *hash_slot_number(map->heap, &gatherer->originals, address_of(row->copy)) = original;
    }
}

static struct item item_of(const struct gatherer *gatherer, enum item_kind kind, const struct ide_record *record)
{
    const struct item *original = hash_get_number(&gatherer->originals, address_of(record));
    const struct model *model = model_of(&gatherer->found->models, record);
    struct item item = {kind, signed_bits(bits_of(record_number(record, F_MODEL_ID))),
                        .name = model ? model->name : record_text(record, F_MODEL), .row = record};

    record_vector(record, F_X, item.position);
    if (original) {
        item.world = world_of_item(original);
        item.has_world = original->has_world || item.world != 0;
        item.interior = original->interior;
        item.attributes = original->attributes;
        item.reach = original->reach;
        item.stream_distance = original->stream_distance;
        if (!model && item.model == original->model && !original->names_model)
            item.name = original->name;
    }
    return item;
}

/* The angles that the game shows, which are not always those of the quaternion. False if they are not. */
static bool find_angles(const struct ide_record *record, double angles[3])
{
    const bool has_flag = bits_of(record_number(record, F_INSTANCE_FLAGS)) & GAMES[MULTIPLAYER_GAME].tilt_flag;
    double stored[4];

    record_vector(record, F_ROT_X, stored);
    stored[3] = record_number(record, F_ROT_W);

    const bool is_ignored =
        rotation_tilt(stored[0], stored[1]) == TILT_SMALL && !tilt_shows(stored[0], stored[1], has_flag);
    if (is_ignored) {
        stored[3] = fmax(-1, fmin(1, stored[3]));
        stored[2] = sqrt(1 - stored[3] * stored[3]) * (stored[2] < 0 ? -1 : 1);
        stored[0] = stored[1] = 0;
    }
    for (int axis = 0; axis < 2; axis++)
        stored[axis] = fabs(stored[axis]) <= SMALLEST_TILT ? 0 : stored[axis];
    rotation_to_angles(stored, angles);
    return !is_ignored;
}

static void add_objects(struct gatherer *gatherer, const struct file *file)
{
    struct map *map = gatherer->map;
    const bool has_crossed = map->lineage && map->lineage->from != map->game;
    struct item unlinked = {.name = NULL};
    size_t unlinked_count = 0;

    FOR_EACH_RECORD (record, file, S_INST) {
        struct item item = item_of(gatherer, ITEM_OBJECT, record);
        item.interior = (int32_t)area_of_placement(record);
        if (is_lod(gatherer, record)) {
            find_angles(record, item.angles);
            LIST_PUSH(map->heap, gatherer->found->lods, item);
            continue;
        }
        if (!find_angles(record, item.angles))
            report(map, C_TILT_GUESSED, place_of(record, NO_FIELD),
                   "sa ignores this small tilt, so the object stands upright here too");
        LIST_PUSH(map->heap, gatherer->found->items[ITEM_OBJECT], item);
        if (item.name && name_starts(item.name, "lod") && has_line(record) && !has_crossed &&
            !hash_get(&gatherer->parents, record->origin->path) && unlinked_count++ == 0)
            unlinked = item;
    }
    if (unlinked_count > 0)
        report(map, C_STREAMS_MISSING, place_of_item(&unlinked),
               "%s looks like a LOD (%zu in this file), but nothing links to it, so it stays; if the file has _stream "
               "children, add them with --with",
               unlinked.name, unlinked_count);
}

double heading_of_car(const struct ide_record *record)
{
    return round_to(remainder(record_number(record, F_CAR_ANGLE) / DEGREE, 360), ANGLE_DECIMALS);
}

void take_car_fields(const struct ide_record *record, struct item *item)
{
    item->colors[0] = signed_bits(bits_of(record_number(record, F_COLOR_1)));
    item->colors[1] = signed_bits(bits_of(record_number(record, F_COLOR_2)));
    item->is_locked = record_number(record, F_LOCK_CHANCE) >= CERTAIN;
}

static void add_vehicle(struct gatherer *gatherer, const struct ide_record *record)
{
    struct map *map = gatherer->map;
    struct item item = item_of(gatherer, ITEM_VEHICLE, record);

    if (item.model < 0) {
        report(map, C_ROW_DROPPED, place_of_item(&item),
               "a server has no random parked cars; give this one a model's id");
        return;
    }
    item.angles[2] = heading_of_car(record);
    take_car_fields(record, &item);
    if (record_number(record, F_ALARM_CHANCE) > 0 || (record_number(record, F_LOCK_CHANCE) > 0 && !item.is_locked))
        report(map, C_VALUE_DROPPED, place_of_item(&item),
               "a server's vehicle has no chance of an alarm or of locked doors");
    LIST_PUSH(map->heap, gatherer->found->items[ITEM_VEHICLE], item);
}

/* Once for each section of a file, since a whole game has thousands of definitions. */
static void report_other_rows(struct map *map, const struct file *file, enum section_id section)
{
    const record_list *rows = &file->records[section];

    if (section == S_INST || section == S_GENERATORS) {
        FOR_EACH (const struct ide_record *, record, *rows)
            if (!record->layout)
                report(map, C_ROW_DROPPED, place_of(record, NO_FIELD),
                       "this line is left out, because it is no record");
    } else if (rows->count > 0) {
        report(map, C_ROW_DROPPED, place_of(rows->items[0], NO_FIELD),
               "a server's map has no place for this file's %s section (%zu row%s), so that is left out",
               SECTIONS[section].name, rows->count, rows->count == 1 ? "" : "s");
    }
}

void report_rows_of_game_files(struct map *map)
{
    const server_text_list texts = server_texts(map, NULL);
    struct hash origins = {0};

    FOR_EACH (const struct server_text *, text, texts)
        hash_add_number(map->heap, &origins, address_of(text->origin));
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            if (file->records[section].count > 0 &&
                !hash_get_number(&origins, address_of(file->records[section].items[0]->origin)))
                report_other_rows(map, file, section);
}

static bool defines_scenery(enum section_id section)
{
    return section == S_OBJS || section == S_TOBJ || section == S_ANIM;
}

static bool suits_server(struct map *map, const struct server_facts *server, enum section_id only)
{
    if (map->game != MULTIPLAYER_GAME)
        report(map, C_USAGE, NOWHERE,
               "%s runs on %s, and this map is of %s; port --to %s brings it there with its models, and convert needs "
               "--to %s as well",
               server->title, GAMES[MULTIPLAYER_GAME].title, GAMES[map->game].title, server->name,
               GAMES[MULTIPLAYER_GAME].name);
    else if (only != NO_SECTION && only != S_INST && only != S_GENERATORS)
        report(map, C_USAGE, NOWHERE, "a multiplayer map holds only placements and parked cars, not %s",
               SECTIONS[only].name);
    return !map_failed(map);
}

struct gathering *gather_items(struct session *session, const struct plan *plan, const struct server_facts *server)
{
    /* Rows from a foreign file always count as changed, and only the session's own lead back to their items. */
    struct map *map = session->map->foreign_files.count > 0 ? session->map : plan->map;
    const enum section_id only = chosen_section(session);
    struct gatherer gatherer = {session, map, arena_zeroed(map->heap, sizeof *gatherer.found)};

    if (!suits_server(map, server, only))
        return NULL;
    models_index(map, session->context, &gatherer.found->models);
    find_originals(&gatherer);
    find_lods(&gatherer);
    FOR_EACH (const struct file *, file, map->files) {
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            if ((only == NO_SECTION || only == section) && !(plan->holds_assets && defines_scenery(section)))
                report_other_rows(map, file, section);
        if (only != S_GENERATORS)
            add_objects(&gatherer, file);
        FOR_EACH_RECORD (record, file, S_GENERATORS)
            if (only != S_INST)
                add_vehicle(&gatherer, record);
    }
    return gatherer.found;
}

void report_omitted_lods(struct map *map, const struct gathering *gathering)
{
    const size_t count = gathering->lods.count;

    if (count > 0)
        report(map, C_LODS_OMITTED, NOWHERE, "%zu LOD%s left out, since a server would show %s", count,
               count == 1 ? " is" : "s are", count == 1 ? "it as a solid copy" : "them as solid copies");
}
