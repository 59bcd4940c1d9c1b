#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "map/links.h"
#include "map/meter.h"
#include "map/path_groups.h"
#include "map/rotation.h"
#include "support/numbers.h"

#include <limits.h>

enum { PRESET_MASS = 99999, RESPONSE_FENCE = 4 };

struct row_meter {
    struct meter *meter;
    struct heap *heap;
    enum game game;
    bool has_object_dat;
    struct hash physical_names; /* those in object.dat */
    struct hash defined_names;
    struct hash dummy_ids;
    struct hash treadable_ids;
    struct hash physics; /* the rows of object.dat that have a slot */
    struct parents parents;
    struct hash ipl_loads; /* a count for each text IPL, by its address */
};

typedef void file_counter(struct row_meter *rows, const struct file *file);

/* The sections whose every row takes a slot of one store. */
static const struct {
    enum section_id section;
    enum store_id store;
} PLAIN_STORES[] = {
    {S_TOBJ, STORE_TOBJ}, {S_ANIM, STORE_HIER}, {S_HIER, STORE_HIER}, {S_WEAP, STORE_WEAP},
    {S_CARS, STORE_CARS}, {S_PEDS, STORE_PEDS}, {S_2DFX, STORE_2DFX}, {S_ENEX, STORE_ENEX},
    {S_GRGE, STORE_GRGE}, {S_JUMP, STORE_JUMP}, {S_TCYC, STORE_TCYC},
};

static void take_txd(struct row_meter *rows, const struct ide_record *record, enum field_id field)
{
    if (record_has(record, field) && hash_add(rows->heap, &rows->meter->txds, record_text(record, field)))
        meter_take(rows->meter, STORE_TXDS, record);
}

static void note_physical_names(struct row_meter *rows, const struct file *file)
{
    rows->has_object_dat |= file->kind == KIND_OBJECT_DAT;
    FOR_EACH_RECORD (row, file, S_OBJECTS)
        hash_add(rows->heap, &rows->physical_names, record_text(row, F_MODEL));
}

static void count_definition(struct row_meter *rows, const struct ide_record *definition)
{
    const int32_t id = signed_bits(bits_of(record_number(definition, F_ID)));
    const char *name = record_text(definition, F_MODEL);

    if (id >= 0)
        meter_reach(rows->meter, STORE_IDS, (size_t)id + 1, definition);
    take_txd(rows, definition, F_TXD);
    hash_add(rows->heap, &rows->defined_names, name);
    if (hash_get(&rows->physical_names, name))
        hash_add_number(rows->heap, &rows->dummy_ids, id);
}

static void count_definitions(struct row_meter *rows, const struct file *file)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (SECTIONS[section].defines_models)
            FOR_EACH_RECORD (definition, file, section)
                count_definition(rows, definition);
    FOR_EACH_RECORD (object, file, S_OBJS) {
        const bool is_damageable = bits_of(record_number(object, F_OBJECT_FLAGS)) & GAMES[rows->game].damage_flag;
        meter_take(rows->meter, is_damageable ? STORE_DAMAGEABLE : STORE_OBJS, object);
    }
    FOR_EACH_RECORD (pair, file, S_TXDP) {
        take_txd(rows, pair, F_TXD);
        take_txd(rows, pair, F_PARENT_TXD);
    }
}

static void count_plain_rows(struct row_meter *rows, const struct file *file)
{
    for (size_t i = 0; i < COUNT_OF(PLAIN_STORES); i++)
        FOR_EACH_RECORD (record, file, PLAIN_STORES[i].section)
            meter_take(rows->meter, PLAIN_STORES[i].store, record);
}

static void count_path(struct row_meter *rows, const struct ide_record *head)
{
    if (head->layout->part != PART_HEAD)
        return;
    if (local_is_world(head))
        meter_take(rows->meter, record_number(head, F_GROUP_TYPE) == PATH_FOR_PEDS ? STORE_PED_PATHS : STORE_CAR_PATHS,
                   head);
    else if (head->section == S_IDE_PATH && rows->meter->use[STORE_TREADABLES].allowed > 0)
        hash_add_number(rows->heap, &rows->treadable_ids, (int64_t)record_number(head, F_MODEL_ID));
}

static void count_paths(struct row_meter *rows, const struct file *file)
{
    FOR_EACH_RECORD (record, file, S_IDE_PATH)
        count_path(rows, record);
    FOR_EACH_RECORD (record, file, S_IPL_PATH)
        count_path(rows, record);
}

/* Vice City's immovable objects share built-in entries. */
static bool is_preset(enum game game, const struct ide_record *row)
{
    const double response = record_number(row, F_SPECIAL_RESPONSE);

    return GAMES[game].has_physics_presets && record_number(row, F_MASS) == PRESET_MASS &&
           record_number(row, F_DAMAGE_MULTIPLIER) == 1 && record_number(row, F_DAMAGE_EFFECT) == 0 &&
           (response == 0 || response == RESPONSE_FENCE);
}

/* San Andreas gives equal rows one slot, whatever their names. */
static const char *physics_key(const struct row_meter *rows, const struct ide_record *row)
{
    struct buffer key = {rows->heap};

    if (!GAMES[rows->game].shares_equal_physics)
        return record_text(row, F_MODEL);
    for (size_t column = 0; column < row->count; column++) {
        const enum field_id field = record_field(row, column);
        if (field == F_MODEL)
            continue;
        if (type_is_text(FIELDS[field].type))
            buffer_add_text(&key, row->values[column].text);
        else
            buffer_add_real(&key, row->values[column].number);
        buffer_add_char(&key, ' ');
    }
    return buffer_finish(&key);
}

static void count_physics(struct row_meter *rows, const struct file *file)
{
    const bool is_own = rows->meter->in_own_rows;

    FOR_EACH_RECORD (row, file, S_OBJECTS) {
        rows->meter->in_own_rows = is_own && !(file->is_merged && row->origin->is_merged);
        const bool is_skipped =
            rows->defined_names.count > 0 && !hash_get(&rows->defined_names, record_text(row, F_MODEL));
        if (!is_skipped && !is_preset(rows->game, row) && hash_add(rows->heap, &rows->physics, physics_key(rows, row)))
            meter_take(rows->meter, STORE_OBJECT_DAT, row);
    }
    rows->meter->in_own_rows = is_own;
}

static enum store_id pool_of(const struct row_meter *rows, const struct ide_record *placement)
{
    if (rows->dummy_ids.count + rows->treadable_ids.count == 0)
        return STORE_BUILDINGS;
    const int64_t id = (int64_t)record_number(placement, F_MODEL_ID);
    if (hash_get_number(&rows->dummy_ids, id))
        return STORE_DUMMIES;
    return hash_get_number(&rows->treadable_ids, id) ? STORE_TREADABLES : STORE_BUILDINGS;
}

static size_t *load_of(struct row_meter *rows, const struct file *text_ipl)
{
    struct heap *heap = rows->heap;

    return slot_value(heap, hash_slot_number(heap, &rows->ipl_loads, (intptr_t)text_ipl), sizeof(size_t));
}

static const struct ide_record *first_row(const struct file *file)
{
    if (file->records[S_INST].count > 0)
        return file->records[S_INST].items[0];
    return file->records[S_GENERATORS].count > 0 ? file->records[S_GENERATORS].items[0] : NULL;
}

static void count_stream(struct row_meter *rows, const struct file *stream)
{
    const struct file *parent = parents_find(&rows->parents, stream);

    meter_take(rows->meter, STORE_STREAMS, first_row(stream));
    if (!parent)
        return;
    size_t *load = load_of(rows, parent);
    FOR_EACH_RECORD (placement, stream, S_INST)
        if (placement->lod || record_number(placement, F_LOD) != -1)
            meter_reach(rows->meter, STORE_INST_PER_IPL, ++*load, placement);
}

/* One that only turns about z keeps a heading in place of a matrix. */
static bool needs_matrix(const struct ide_record *placement)
{
    const double x = record_number(placement, F_ROT_X);
    const double y = record_number(placement, F_ROT_Y);

    return rotation_tilt(x, y) != TILT_NONE &&
           tilt_shows(x, y, bits_of(record_number(placement, F_INSTANCE_FLAGS)) & SA_INSTANCE_KEEP_TILT);
}

/* A movable object takes an entry node for each square that it touches, about as many as the game has for each. */
static void take_pool_slot(struct row_meter *rows, const struct ide_record *placement)
{
    const enum game game = rows->game;
    const enum store_id pool = pool_of(rows, placement);

    meter_take(rows->meter, pool, placement);
    if (pool == STORE_DUMMIES && has_store(game, STORE_ENTRY_NODES))
        meter_reach(rows->meter, STORE_ENTRY_NODES,
                    rows->meter->use[pool].used * STORES[STORE_ENTRY_NODES].allowed[game] / STORES[pool].allowed[game],
                    placement);
    if (has_store(game, STORE_MATRICES) && needs_matrix(placement))
        meter_take(rows->meter, STORE_MATRICES, placement);
}

static void count_placements(struct row_meter *rows, const struct file *file)
{
    if (file->kind != KIND_IPL)
        return;
    if (GAMES[rows->game].has_streams && is_streamed(file)) {
        count_stream(rows, file);
        return;
    }
    size_t *load = load_of(rows, file);
    if (file->records[S_INST].count > 0)
        meter_take(rows->meter, STORE_INST_FILES, first_row(file));
    FOR_EACH_RECORD (placement, file, S_INST) {
        take_pool_slot(rows, placement);
        meter_reach(rows->meter, STORE_INST_PER_IPL, ++*load, placement);
    }
    FOR_EACH_RECORD (generator, file, S_GENERATORS)
        meter_take(rows->meter, STORE_GENERATORS, generator);
}

static enum store_id zone_store(enum game game, const struct ide_record *zone)
{
    const double type = record_number(zone, F_ZONE_TYPE);

    if (type == ZONE_MAP)
        return STORE_MAP_ZONES;
    return type == ZONE_INFO && has_store(game, STORE_INFO_ZONES) ? STORE_INFO_ZONES : STORE_ZONES;
}

/* In III and SA one box can take a slot in two tables, or in none. */
static void count_cull_box(struct row_meter *rows, const struct ide_record *box)
{
    const enum game game = rows->game;
    const uint32_t flags = bits_of(record_number(box, F_CULL_FLAGS));
    const uint32_t kept_elsewhere = GAMES[game].cull_flags_apart;

    if (record_has(box, F_MIRROR_FLAGS))
        meter_take(rows->meter, STORE_MIRRORS, box);
    else if (!kept_elsewhere || flags & ~kept_elsewhere)
        meter_take(rows->meter, STORE_CULL, box);
    if (has_store(game, STORE_VISIBILITY) && !(flags & CULL_NOT_VISIBILITY))
        meter_take(rows->meter, STORE_VISIBILITY, box);
    if (has_store(game, STORE_TUNNELS) && flags & SA_CULL_TUNNELS)
        meter_take(rows->meter, STORE_TUNNELS, box);
}

/* San Andreas goes by the path as the level file spells it, letter case included. */
bool holds_interior_occluders(const struct file *file)
{
    static const char ENDING[] = "int.ipl";
    const size_t length = sizeof ENDING - 1;
    const struct span path = file->listed_at.row.start ? span_trim(file->listed_at.row) : span_of(file->path);

    return path.length >= length && memcmp(span_end(path) - length, ENDING, length) == 0;
}

static void count_volumes(struct row_meter *rows, const struct file *file)
{
    const bool is_interior = has_store(rows->game, STORE_INTERIOR_OCCL) && holds_interior_occluders(file);

    FOR_EACH_RECORD (zone, file, S_ZONE)
        meter_take(rows->meter, zone_store(rows->game, zone), zone);
    FOR_EACH_RECORD (box, file, S_CULL)
        count_cull_box(rows, box);
    FOR_EACH_RECORD (occluder, file, S_OCCL)
        meter_take(rows->meter, is_interior ? STORE_INTERIOR_OCCL : STORE_OCCL, occluder);
    FOR_EACH_RECORD (zone, file, S_AUZO)
        meter_take(rows->meter, record_has(zone, F_RADIUS) ? STORE_AUDIO_SPHERES : STORE_AUDIO_BOXES, zone);
}

static void count_files(struct row_meter *rows, file_counter *count)
{
    rows->meter->in_own_rows = false;
    if (rows->meter->install)
        FOR_EACH (const struct file *, file, rows->meter->install->files)
            count(rows, file);
    rows->meter->in_own_rows = true;
    FOR_EACH (const struct file *, file, rows->meter->map->files)
        count(rows, file);
}

static void merge_pools(struct store_use use[STORE_COUNT])
{
    struct store_use *buildings = &use[STORE_BUILDINGS];
    const unsigned dummies = use[STORE_DUMMIES].allowed;

    if (buildings->allowed == 0)
        return;
    buildings->allowed = dummies > UINT_MAX - buildings->allowed ? UINT_MAX : buildings->allowed + dummies;
    buildings->includes_dummies = true;
    buildings->used += use[STORE_DUMMIES].used;
    use[STORE_DUMMIES] = (struct store_use){0};
}

void meter_rows(struct meter *meter)
{
    /* Physics and placements need the names and ids that the earlier counters collect. */
    static file_counter *const COUNTERS[] = {count_definitions, count_plain_rows, count_paths,
                                             count_physics,     count_placements, count_volumes};
    struct row_meter rows = {meter, meter->map->heap, meter->map->game, .parents = {meter->map->heap}};
    struct hash *const tables[] = {&rows.physical_names, &rows.defined_names, &rows.dummy_ids, &rows.treadable_ids,
                                   &rows.physics,        &rows.parents.files, &rows.ipl_loads};

    parents_add(&rows.parents, meter->map);
    parents_add(&rows.parents, meter->install);
    count_files(&rows, note_physical_names);
    if (!rows.has_object_dat)
        merge_pools(meter->use);
    for (size_t i = 0; i < COUNT_OF(COUNTERS); i++)
        count_files(&rows, COUNTERS[i]);
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        hash_release(meter->map->heap, tables[i]);
}
