#include "map/capacity.h"

#include "dialects/adjusters.h"
#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "dialects/mod_loader.h"
#include "dialects/taken_names.h"
#include "map/lineage.h"
#include "map/links.h"
#include "map/path_groups.h"
#include "map/rotation.h"
#include "support/numbers.h"

#include <limits.h>
#include <math.h>

enum { PRESET_MASS = 99999, RESPONSE_FENCE = 4 };

struct meter {
    struct map *map;
    const struct map *install;
    struct store_use *use;
    bool in_own_rows;
    bool has_object_dat;
    struct hash physical_names; /* those in object.dat */
    struct hash defined_names;
    struct hash dummy_ids;
    struct hash treadable_ids;
    struct hash txds;
    struct hash physics; /* the rows of object.dat that have a slot */
    struct parents parents;
    struct hash ipl_loads; /* a count for each text IPL, by its address */
};

typedef void file_counter(struct meter *meter, const struct file *file);

/* The sections whose every row takes a slot of one store. */
static const struct {
    enum section_id section;
    enum store_id store;
} PLAIN_STORES[] = {
    {S_TOBJ, STORE_TOBJ}, {S_ANIM, STORE_HIER}, {S_HIER, STORE_HIER}, {S_WEAP, STORE_WEAP},
    {S_CARS, STORE_CARS}, {S_PEDS, STORE_PEDS}, {S_2DFX, STORE_2DFX}, {S_ENEX, STORE_ENEX},
    {S_GRGE, STORE_GRGE}, {S_JUMP, STORE_JUMP}, {S_TCYC, STORE_TCYC},
};

/* Whether this is the first of the map's own things that does not fit; the caller then gives its place. */
static bool overflows(struct meter *meter, enum store_id store, size_t level)
{
    struct store_use *use = &meter->use[store];
    const bool is_first = use->allowed > 0 && level > use->allowed && meter->in_own_rows && !use->is_exceeded;

    if (level > use->used)
        use->used = level;
    use->is_exceeded |= is_first;
    return is_first;
}

static void reach(struct meter *meter, enum store_id store, size_t level, const struct ide_record *record)
{
    if (overflows(meter, store, level) && record)
        meter->use[store].first_excess = place_of(record, store == STORE_IDS ? F_ID : NO_FIELD);
}

static void take_slot(struct meter *meter, enum store_id store, const struct ide_record *record)
{
    reach(meter, store, meter->use[store].used + 1, record);
    if (STORES[store].is_optional && meter->in_own_rows)
        LIST_PUSH(meter->map->heap, meter->use[store].rows, (struct ide_record *)record);
}

static void take_txd(struct meter *meter, const struct ide_record *record, enum field_id field)
{
    if (record_has(record, field) && hash_add(meter->map->heap, &meter->txds, record_text(record, field)))
        take_slot(meter, STORE_TXDS, record);
}

static void note_physical_names(struct meter *meter, const struct file *file)
{
    meter->has_object_dat |= file->kind == KIND_OBJECT_DAT;
    FOR_EACH_RECORD (row, file, S_OBJECTS)
        hash_add(meter->map->heap, &meter->physical_names, record_text(row, F_MODEL));
}

static void count_definition(struct meter *meter, const struct ide_record *definition)
{
    const int32_t id = signed_bits(bits_of(record_number(definition, F_ID)));
    const char *name = record_text(definition, F_MODEL);

    if (id >= 0)
        reach(meter, STORE_IDS, (size_t)id + 1, definition);
    take_txd(meter, definition, F_TXD);
    hash_add(meter->map->heap, &meter->defined_names, name);
    if (hash_get(&meter->physical_names, name))
        hash_add_number(meter->map->heap, &meter->dummy_ids, id);
}

static void count_definitions(struct meter *meter, const struct file *file)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (SECTIONS[section].defines_models)
            FOR_EACH_RECORD (definition, file, section)
                count_definition(meter, definition);
    FOR_EACH_RECORD (object, file, S_OBJS) {
        const bool is_damageable = bits_of(record_number(object, F_OBJECT_FLAGS)) & GAMES[meter->map->game].damage_flag;
        take_slot(meter, is_damageable ? STORE_DAMAGEABLE : STORE_OBJS, object);
    }
    FOR_EACH_RECORD (pair, file, S_TXDP) {
        take_txd(meter, pair, F_TXD);
        take_txd(meter, pair, F_PARENT_TXD);
    }
}

static void count_plain_rows(struct meter *meter, const struct file *file)
{
    for (size_t i = 0; i < COUNT_OF(PLAIN_STORES); i++)
        FOR_EACH_RECORD (record, file, PLAIN_STORES[i].section)
            take_slot(meter, PLAIN_STORES[i].store, record);
}

static void count_path(struct meter *meter, const struct ide_record *head)
{
    if (head->layout->part != PART_HEAD)
        return;
    if (local_is_world(head))
        take_slot(meter, record_number(head, F_GROUP_TYPE) == PATH_FOR_PEDS ? STORE_PED_PATHS : STORE_CAR_PATHS, head);
    else if (head->section == S_IDE_PATH && meter->use[STORE_TREADABLES].allowed > 0)
        hash_add_number(meter->map->heap, &meter->treadable_ids, (int64_t)record_number(head, F_MODEL_ID));
}

static void count_paths(struct meter *meter, const struct file *file)
{
    FOR_EACH_RECORD (record, file, S_IDE_PATH)
        count_path(meter, record);
    FOR_EACH_RECORD (record, file, S_IPL_PATH)
        count_path(meter, record);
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
static const char *physics_key(const struct meter *meter, const struct ide_record *row)
{
    struct buffer key = {meter->map->heap};

    if (!GAMES[meter->map->game].shares_equal_physics)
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

static void count_physics(struct meter *meter, const struct file *file)
{
    const bool is_own = meter->in_own_rows;

    FOR_EACH_RECORD (row, file, S_OBJECTS) {
        meter->in_own_rows = is_own && !(file->is_merged && row->origin->is_merged);
        const bool is_skipped =
            meter->defined_names.count > 0 && !hash_get(&meter->defined_names, record_text(row, F_MODEL));
        if (!is_skipped && !is_preset(meter->map->game, row) &&
            hash_add(meter->map->heap, &meter->physics, physics_key(meter, row)))
            take_slot(meter, STORE_OBJECT_DAT, row);
    }
    meter->in_own_rows = is_own;
}

static enum store_id pool_of(const struct meter *meter, const struct ide_record *placement)
{
    if (meter->dummy_ids.count + meter->treadable_ids.count == 0)
        return STORE_BUILDINGS;
    const int64_t id = (int64_t)record_number(placement, F_MODEL_ID);
    if (hash_get_number(&meter->dummy_ids, id))
        return STORE_DUMMIES;
    return hash_get_number(&meter->treadable_ids, id) ? STORE_TREADABLES : STORE_BUILDINGS;
}

static size_t *load_of(struct meter *meter, const struct file *text_ipl)
{
    struct heap *heap = meter->map->heap;

    return slot_value(heap, hash_slot_number(heap, &meter->ipl_loads, (intptr_t)text_ipl), sizeof(size_t));
}

static const struct ide_record *first_row(const struct file *file)
{
    if (file->records[S_INST].count > 0)
        return file->records[S_INST].items[0];
    return file->records[S_GENERATORS].count > 0 ? file->records[S_GENERATORS].items[0] : NULL;
}

static void count_stream(struct meter *meter, const struct file *stream)
{
    const struct file *parent = parents_find(&meter->parents, stream);

    take_slot(meter, STORE_STREAMS, first_row(stream));
    if (!parent)
        return;
    size_t *load = load_of(meter, parent);
    FOR_EACH_RECORD (placement, stream, S_INST)
        if (placement->lod || record_number(placement, F_LOD) != -1)
            reach(meter, STORE_INST_PER_IPL, ++*load, placement);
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
static void take_pool_slot(struct meter *meter, const struct ide_record *placement)
{
    const enum game game = meter->map->game;
    const enum store_id pool = pool_of(meter, placement);

    take_slot(meter, pool, placement);
    if (pool == STORE_DUMMIES && has_store(game, STORE_ENTRY_NODES))
        reach(meter, STORE_ENTRY_NODES,
              meter->use[pool].used * STORES[STORE_ENTRY_NODES].allowed[game] / STORES[pool].allowed[game], placement);
    if (has_store(game, STORE_MATRICES) && needs_matrix(placement))
        take_slot(meter, STORE_MATRICES, placement);
}

static void count_placements(struct meter *meter, const struct file *file)
{
    if (file->kind != KIND_IPL)
        return;
    if (GAMES[meter->map->game].has_streams && is_streamed(file)) {
        count_stream(meter, file);
        return;
    }
    size_t *load = load_of(meter, file);
    if (file->records[S_INST].count > 0)
        take_slot(meter, STORE_INST_FILES, first_row(file));
    FOR_EACH_RECORD (placement, file, S_INST) {
        take_pool_slot(meter, placement);
        reach(meter, STORE_INST_PER_IPL, ++*load, placement);
    }
    FOR_EACH_RECORD (generator, file, S_GENERATORS)
        take_slot(meter, STORE_GENERATORS, generator);
}

static enum store_id zone_store(enum game game, const struct ide_record *zone)
{
    const double type = record_number(zone, F_ZONE_TYPE);

    if (type == ZONE_MAP)
        return STORE_MAP_ZONES;
    return type == ZONE_INFO && has_store(game, STORE_INFO_ZONES) ? STORE_INFO_ZONES : STORE_ZONES;
}

/* In III and SA one box can take a slot in two tables, or in none. */
static void count_cull_box(struct meter *meter, const struct ide_record *box)
{
    const enum game game = meter->map->game;
    const uint32_t flags = bits_of(record_number(box, F_CULL_FLAGS));
    const uint32_t kept_elsewhere = GAMES[game].cull_flags_apart;

    if (record_has(box, F_MIRROR_FLAGS))
        take_slot(meter, STORE_MIRRORS, box);
    else if (!kept_elsewhere || flags & ~kept_elsewhere)
        take_slot(meter, STORE_CULL, box);
    if (has_store(game, STORE_VISIBILITY) && !(flags & CULL_NOT_VISIBILITY))
        take_slot(meter, STORE_VISIBILITY, box);
    if (has_store(game, STORE_TUNNELS) && flags & SA_CULL_TUNNELS)
        take_slot(meter, STORE_TUNNELS, box);
}

/* San Andreas goes by the path as the level file spells it, letter case included. */
bool holds_interior_occluders(const struct file *file)
{
    static const char ENDING[] = "int.ipl";
    const size_t length = sizeof ENDING - 1;
    const struct span path = file->listed_at.row.start ? span_trim(file->listed_at.row) : span_of(file->path);

    return path.length >= length && memcmp(span_end(path) - length, ENDING, length) == 0;
}

static void count_volumes(struct meter *meter, const struct file *file)
{
    const bool is_interior = has_store(meter->map->game, STORE_INTERIOR_OCCL) && holds_interior_occluders(file);

    FOR_EACH_RECORD (zone, file, S_ZONE)
        take_slot(meter, zone_store(meter->map->game, zone), zone);
    FOR_EACH_RECORD (box, file, S_CULL)
        count_cull_box(meter, box);
    FOR_EACH_RECORD (occluder, file, S_OCCL)
        take_slot(meter, is_interior ? STORE_INTERIOR_OCCL : STORE_OCCL, occluder);
    FOR_EACH_RECORD (zone, file, S_AUZO)
        take_slot(meter, record_has(zone, F_RADIUS) ? STORE_AUDIO_SPHERES : STORE_AUDIO_BOXES, zone);
}

static void count_graph(struct meter *meter, const group_list *groups, enum path_kind kind, size_t installed)
{
    struct heap *heap = meter->map->heap;
    struct path_tally *tallies = heap_zeroed(heap, groups->count + 1, sizeof *tallies);
    const size_t other_nodes = meter->use[STORE_PATH_NODES].used;
    const size_t other_links = meter->use[STORE_PATH_LINKS].used;
    struct path_graph graph = {0};

    paths_join(heap, groups, meter->map->game, &graph, tallies);
    FOR_EACH (const struct path_group *, group, *groups) {
        const struct path_tally tally = tallies[group_at];
        meter->in_own_rows = group_at >= installed;
        reach(meter, STORE_PATH_NODES, other_nodes + tally.nodes, group_record(group));
        reach(meter, STORE_PATH_LINKS, other_links + tally.links, group_record(group));
        reach(meter, STORE_CAR_LINKS, kind == PATHS_FOR_CARS ? tally.links : 0, group_record(group));
        reach(meter, STORE_PATH_ENDS, tally.spots, group_record(group));
    }
    path_graph_release(heap, &graph);
    heap_release(heap, tallies);
}

static void count_graphs(struct meter *meter)
{
    group_list groups[PATH_KIND_COUNT] = {{0}};

    if (meter->install)
        paths_collect(meter->install, NULL, groups);

    const size_t installed[PATH_KIND_COUNT] = {groups[PATHS_FOR_CARS].count, groups[PATHS_FOR_PEDS].count};
    paths_collect(meter->map, meter->install, groups);
    /* The kind that the map adds to comes last, so that the excess is found among its own. */
    const enum path_kind last =
        groups[PATHS_FOR_PEDS].count > installed[PATHS_FOR_PEDS] ? PATHS_FOR_PEDS : PATHS_FOR_CARS;
    count_graph(meter, &groups[!last], !last, installed[!last]);
    count_graph(meter, &groups[last], last, installed[last]);
}

static void take_slot_at(struct meter *meter, enum store_id store, struct place place)
{
    if (overflows(meter, store, meter->use[store].used + 1))
        meter->use[store].first_excess = place;
}

/* The ids of the LODs that use their one child's collision. */
static struct hash borrowers_of_collision(const struct map *map)
{
    struct hash linked = {0};
    struct hash shared = {0};
    struct hash ids = {0};

    FOR_EACH_IN_SECTION (placement, map, S_INST)
        if (placement->lod && !hash_add_number(map->heap, &linked, (intptr_t)placement->lod))
            hash_add_number(map->heap, &shared, (intptr_t)placement->lod);
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        if (placement->lod && placement->lod->layout && !hash_get_number(&shared, (intptr_t)placement->lod))
            hash_add_number(map->heap, &ids, (int64_t)record_number(placement->lod, F_MODEL_ID));
    hash_release(map->heap, &linked);
    hash_release(map->heap, &shared);
    return ids;
}

/* The files may be absent or unopened, so each model that needs an entry counts as having one. */
static void count_collision(struct meter *meter, const struct map *map)
{
    static const enum section_id SCENERY[] = {S_OBJS, S_TOBJ, S_ANIM};
    const size_t before = meter->use[STORE_COL_MODELS].used;
    const bool has_borrowers = GAMES[meter->map->game].lods_borrow_collision && map_has_kind(map, KIND_IDE);
    struct hash borrowers = has_borrowers ? borrowers_of_collision(map) : (struct hash){0};

    for (size_t i = 0; i < COUNT_OF(SCENERY); i++)
        FOR_EACH_IN_SECTION (definition, map, SCENERY[i])
            if (!hash_get_number(&borrowers, (int64_t)record_number(definition, F_ID)))
                take_slot(meter, STORE_COL_MODELS, definition);
    if (map->assets.collision_entries > 0)
        reach(meter, STORE_COL_MODELS, before + map->assets.collision_entries, NULL);
    hash_release(map->heap, &borrowers);
}

/* Every TXD in an archive takes a slot, whether or not a model uses it. */
static void count_assets(struct meter *meter, const struct map *map, struct hash *seen)
{
    struct heap *heap = meter->map->heap;

    meter->in_own_rows = map == meter->map;
    FOR_EACH_ITEM (const struct level_entry *, entry, map->entries)
        if (name_in(entry->keyword, "IMG CDIMAGE") && !name_in(path_plain(heap, entry->argument), BUILT_IN_ARCHIVES) &&
            hash_add(heap, seen, path_plain(heap, entry->argument)))
            take_slot_at(meter, STORE_ARCHIVES, entry->place);
    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (asset->origin != ASSET_PACKED && !(asset->is_in_mod && asset->kind == ASSET_COLLISION))
            continue;
        if (asset->kind == ASSET_TEXTURES && hash_add(heap, &meter->txds, path_stem(heap, asset->name)))
            take_slot_at(meter, STORE_TXDS, place_at(asset_shown(heap, asset), 0));
        else if (asset->kind == ASSET_COLLISION && hash_add(heap, seen, asset->name))
            take_slot_at(meter, STORE_COL_FILES, place_at(asset_shown(heap, asset), 0));
    }
    if (has_store(meter->map->game, STORE_COL_MODELS))
        count_collision(meter, map);
}

/* Each takes the place of the install's file. */
static void count_world_files(struct meter *meter)
{
    meter->in_own_rows = true;
    FOR_EACH (const struct world_file *, file, meter->map->world_files)
        FOR_EACH_ITEM (const struct store_share *, share, file->shares)
            if (overflows(meter, share->store, share->used))
                meter->use[share->store].first_excess = place_at(file->shown, 0);
    for (enum store_id store = STORE_LANE_POINTS; store <= STORE_WATER_SIZE; store++)
        if (meter->use[store].used == 0)
            meter->use[store].allowed = 0;
}

static void count_files(struct meter *meter, file_counter *count)
{
    meter->in_own_rows = false;
    if (meter->install)
        FOR_EACH (const struct file *, file, meter->install->files)
            count(meter, file);
    meter->in_own_rows = true;
    FOR_EACH (const struct file *, file, meter->map->files)
        count(meter, file);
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

void capacity_measure(struct map *map, const struct map *install, const struct limits *limits,
                      struct store_use use[STORE_COUNT])
{
    /* Physics and placements need the names and ids that the earlier counters collect. */
    static file_counter *const COUNTERS[] = {count_definitions, count_plain_rows, count_paths,
                                             count_physics,     count_placements, count_volumes};
    struct meter meter = {map, install, use, .parents = {map->heap}};
    struct hash assets_seen = {0};
    struct hash *const tables[] = {&assets_seen,     &meter.physical_names, &meter.defined_names,
                                   &meter.dummy_ids, &meter.treadable_ids,  &meter.txds,
                                   &meter.physics,   &meter.parents.files,  &meter.ipl_loads};

    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        use[store] = (struct store_use){.allowed = store_size(store, map->game, limits)};
        /* Loose files are counted by themselves. */
        if (use[store].allowed > 0 && (install || map->level))
            use[store].used = STORES[store].own_share[map->game];
    }
    for (struct span names = span_of(install || map->level ? own_txds(map->game) : ""), name;
         span_next(&names, " ", &name);)
        hash_add(map->heap, &meter.txds, arena_copy(map->heap, name.start, name.length));
    parents_add(&meter.parents, map);
    parents_add(&meter.parents, install);
    count_files(&meter, note_physical_names);
    if (!meter.has_object_dat)
        merge_pools(use);
    for (size_t i = 0; i < COUNT_OF(COUNTERS); i++)
        count_files(&meter, COUNTERS[i]);
    if (has_store(map->game, STORE_PATH_NODES))
        count_graphs(&meter);
    count_world_files(&meter);
    use[STORE_ARCHIVES].used = install || map->level ? GAMES[map->game].built_in_archives : 0;
    if (install)
        count_assets(&meter, install, &assets_seen);
    count_assets(&meter, map, &assets_seen);
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        hash_release(map->heap, tables[i]);
}

const char *capacity_contents(enum store_id store, const struct store_use *use)
{
    return use->includes_dummies ? "placements, fixed and movable together" : STORES[store].what;
}

/* A whole mod comes with the lines for each adjuster. */
static const char *how_to_raise(const struct map *map, enum store_id store)
{
    if (!can_be_raised(map->game, store))
        return ", since no known limit adjuster raises it";
    if (map->lineage && map->lineage->is_whole_mod)
        return ", or set a limit adjuster as " LIMITS_FILE " shows";
    return arena_format(map->heap, ", or install a limit adjuster and pass --limit %s=N", STORES[store].name);
}

void capacity_report(struct map *map, const struct store_use use[STORE_COUNT])
{
    for (enum store_id store = STORE_IDS; store < STORE_COUNT; store++) {
        const struct store_use *full = &use[store];
        if (!full->is_exceeded)
            continue;
        const char *name = STORES[store].name;
        const bool is_ids = store == STORE_IDS;
        const char *cure = is_ids ? arena_format(map->heap, "use ids up to %u", full->allowed - 1) : "remove some";
        report(map, STORES[store].advisory ? C_SOFT_LIMIT : C_LIMIT, full->first_excess,
               "%s (%s): %zu used, %u allowed, %zu too many; %s%s", name, capacity_contents(store, full), full->used,
               full->allowed, full->used - full->allowed, cure, how_to_raise(map, store));
    }
}

struct world_use world_measure(const struct map *map, const struct limits *limits)
{
    const struct world world = world_of(map->game, limits);
    struct world_use use = {0};

    if (!world_is_known(&world))
        return use;
    FOR_EACH_IN_SECTION (placement, map, S_INST) {
        const double x = record_number(placement, F_X);
        const double y = record_number(placement, F_Y);
        if (x >= world.min_x && x <= world.max_x && y >= world.min_y && y <= world.max_y)
            continue;
        if (use.outside++ == 0)
            use.first_excess = place_of(placement, NO_FIELD);
        use.reach = fmax(use.reach, fmax(fabs(x), fabs(y)));
    }
    return use;
}

void world_report(struct map *map, const struct world_use *use)
{
    const bool widens = can_be_raised(map->game, STORE_WORLD);

    if (use->outside > 0)
        report(
            map, widens ? C_SOFT_LIMIT : C_LIMIT, use->first_excess, "world: %zu %s beyond its edge, %s", use->outside,
            use->outside == 1 ? "placement lies" : "placements lie",
            widens
                ? "where the game misplaces them; move them, or install a limit adjuster and pass --limit world=WIDTH"
                : "which corrupts the game's memory; move or remove them");
}
