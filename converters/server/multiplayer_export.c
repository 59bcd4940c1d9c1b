/* Placements and parked cars become items. */
#include "server/multiplayer.h"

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
    item_list *items;
    struct models models;
    struct hash lods;    /* the addresses of the placements, or of their lines, that links point at */
    struct hash parents; /* the paths of the files whose streams are known */
    size_t omitted_lods;
};

static int64_t address_of(const void *thing)
{
    return (int64_t)(uintptr_t)thing;
}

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

static struct item item_of(const struct gatherer *gatherer, enum item_kind kind, const struct ide_record *record)
{
    const struct multiplayer_data *data = gatherer->session->multiplayer;
    const struct item *original = data ? hash_get_number(&data->items, address_of(record)) : NULL;
    const struct model *model = model_of(&gatherer->models, record);
    struct item item = {kind, signed_bits(bits_of(record_number(record, F_MODEL_ID))),
                        .name = model ? model->name : record_text(record, F_MODEL),
                        .place = place_of(record, NO_FIELD)};

    record_vector(record, F_X, item.position);
    if (original) {
        item.world = original->world;
        item.has_world = original->has_world;
        item.interior = original->interior;
        item.attributes = original->attributes;
        if (!model && item.model == original->model)
            item.name = original->name;
    }
    return item;
}

/* The angles that the game shows, which are not always those of the quaternion. */
static void find_angles(struct map *map, const struct ide_record *record, double angles[3])
{
    const bool has_flag = bits_of(record_number(record, F_INSTANCE_FLAGS)) & GAMES[map->game].tilt_flag;
    double stored[4];

    record_vector(record, F_ROT_X, stored);
    stored[3] = record_number(record, F_ROT_W);
    if (rotation_tilt(stored[0], stored[1]) == TILT_SMALL && !tilt_shows(stored[0], stored[1], has_flag)) {
        report(map, C_TILT_GUESSED, place_of(record, NO_FIELD),
               "sa ignores this small tilt, so the object stands upright here too");
        stored[3] = fmax(-1, fmin(1, stored[3]));
        stored[2] = sqrt(1 - stored[3] * stored[3]) * (stored[2] < 0 ? -1 : 1);
        stored[0] = stored[1] = 0;
    }
    for (int axis = 0; axis < 2; axis++)
        stored[axis] = fabs(stored[axis]) <= SMALLEST_TILT ? 0 : stored[axis];
    rotation_to_angles(stored, angles);
}

static void add_objects(struct gatherer *gatherer, const struct file *file)
{
    struct map *map = gatherer->map;
    struct item unlinked = {.name = NULL};

    size_t unlinked_count = 0;

    FOR_EACH_RECORD (record, file, S_INST) {
        if (is_lod(gatherer, record)) {
            gatherer->omitted_lods++;
            continue;
        }
        struct item item = item_of(gatherer, ITEM_OBJECT, record);
        item.interior = (int32_t)(bits_of(record_number(record, F_INTERIOR)) & PACKED_LOW_BITS);
        find_angles(map, record, item.angles);
        LIST_PUSH(map->heap, gatherer->items[ITEM_OBJECT], item);
        if (item.name && name_starts(item.name, "lod") && has_line(record) &&
            !hash_get(&gatherer->parents, record->origin->path) && unlinked_count++ == 0)
            unlinked = item;
    }
    if (unlinked_count > 0)
        report(map, C_STREAMS_MISSING, unlinked.place,
               "%s looks like a LOD (%zu in this file), but nothing links to it, so it stays; if the file has _stream "
               "children, add them with --with",
               unlinked.name, unlinked_count);
}

static void add_vehicle(struct gatherer *gatherer, const struct ide_record *record)
{
    struct map *map = gatherer->map;
    struct item item = item_of(gatherer, ITEM_VEHICLE, record);
    const double lock_chance = record_number(record, F_LOCK_CHANCE);

    if (item.model < 0) {
        report(map, C_ROW_DROPPED, item.place, "a server has no random parked cars; give this one a model's id");
        return;
    }
    item.angles[2] = round_to(remainder(record_number(record, F_CAR_ANGLE) / DEGREE, 360), ANGLE_DECIMALS);
    item.colors[0] = signed_bits(bits_of(record_number(record, F_COLOR_1)));
    item.colors[1] = signed_bits(bits_of(record_number(record, F_COLOR_2)));
    item.is_locked = lock_chance >= CERTAIN;
    if (record_number(record, F_ALARM_CHANCE) > 0 || (lock_chance > 0 && !item.is_locked))
        report(map, C_VALUE_DROPPED, item.place, "a server's vehicle has no chance of an alarm or of locked doors");
    LIST_PUSH(map->heap, gatherer->items[ITEM_VEHICLE], item);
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
               "a multiplayer map holds only placements and parked cars, so this file's %s section (%zu row%s) is left "
               "out",
               SECTIONS[section].name, rows->count, rows->count == 1 ? "" : "s");
    }
}

bool multiplayer_gather(struct session *session, const struct server_facts *server, item_list items[ITEM_KIND_COUNT])
{
    struct map *map = session->map;
    const enum section_id only = chosen_section(session);
    struct gatherer gatherer = {session, map, items};

    if (map->game != MULTIPLAYER_GAME)
        report(map, C_USAGE, NOWHERE, "%s runs on %s, and this map is of %s; add --to %s to port it", server->title,
               GAMES[MULTIPLAYER_GAME].title, GAMES[map->game].title, GAMES[MULTIPLAYER_GAME].name);
    else if (only != NO_SECTION && only != S_INST && only != S_GENERATORS)
        report(map, C_USAGE, NOWHERE, "a multiplayer map holds only placements and parked cars, not %s",
               SECTIONS[only].name);
    if (map_failed(map))
        return false;
    models_index(map, session->context, &gatherer.models);
    find_lods(&gatherer);
    FOR_EACH (const struct file *, file, map->files) {
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            if (only == NO_SECTION || only == section)
                report_other_rows(map, file, section);
        if (only != S_GENERATORS)
            add_objects(&gatherer, file);
        FOR_EACH_RECORD (record, file, S_GENERATORS)
            if (only != S_INST)
                add_vehicle(&gatherer, record);
    }
    if (session->multiplayer && only == NO_SECTION)
        items[ITEM_REMOVAL] = session->multiplayer->removals;
    if (gatherer.omitted_lods > 0)
        report(map, C_LODS_OMITTED, NOWHERE, "%zu LOD%s left out, since a server would show %s", gatherer.omitted_lods,
               gatherer.omitted_lods == 1 ? " is" : "s are",
               gatherer.omitted_lods == 1 ? "it as a solid copy" : "them as solid copies");
    warn_of_server_limits(session, server, &gatherer.models, items);
    return true;
}
