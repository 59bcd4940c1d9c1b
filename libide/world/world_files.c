#include "world/world_files.h"

#include "dialects/world_facts.h"
#include "world/nodes_file.h"

#define NODES_STEM "nodes"

/* Where a game looks, below its root. */
static const struct {
    const char *name; /* or its ending, if it starts with a dot */
    const char *folder;
} PLACES[] = {
    [WORLD_WATER_ROWS] = {"water.dat", "data"}, [WORLD_WATER_CELLS] = {"waterpro.dat", "data"},
    [WORLD_NODES] = {NULL, "data/paths"},       [WORLD_GXT] = {".gxt", "text"},
    [WORLD_FXT] = {".fxt", "cleo/cleo_text"},
};

/* SQUARE_COUNT unless it is nodes0.dat to nodes63.dat. */
static unsigned square_named(const char *name)
{
    const char *digit = name + strlen(NODES_STEM);
    unsigned square = 0;

    if (!name_starts(name, NODES_STEM) || !is_digit(digit[0]) || (digit[0] == '0' && is_digit(digit[1])))
        return SQUARE_COUNT;
    for (; is_digit(*digit) && square < SQUARE_COUNT; digit++)
        square = square * 10 + (unsigned)(*digit - '0');
    return same_name(digit, ".dat") && square < SQUARE_COUNT ? square : SQUARE_COUNT;
}

struct world_file world_file_named(const char *path)
{
    const char *name = path_name(path);

    if (square_named(name) < SQUARE_COUNT)
        return (struct world_file){WORLD_NODES, .path = path, .square = square_named(name)};
    for (enum world_kind kind = WORLD_WATER_ROWS; kind < COUNT_OF(PLACES); kind++) {
        const char *wanted = PLACES[kind].name;
        if (wanted && (wanted[0] == '.' ? name_ends(name, wanted) : same_name(name, wanted)))
            return (struct world_file){kind, .path = path};
    }
    return (struct world_file){WORLD_KIND_COUNT};
}

const char *world_path_of(struct heap *heap, enum world_kind kind)
{
    return path_join(heap, PLACES[kind].folder, PLACES[kind].name);
}

/* False if the game would not find the file there. */
static bool find_rank(struct heap *heap, enum world_layout layout, struct world_file *file)
{
    const char *folder = path_folder(heap, file->path);
    const bool is_nodes = file->kind == WORLD_NODES;

    /* gtamap writes what it has taken out of an archive into such a folder. */
    if (is_nodes && name_ends(folder, ".img.d") && (layout == ANYWHERE || name_starts(folder, "models/"))) {
        file->rank = RANK_PACKED;
        return layout != AS_IN_MOD;
    }
    if (layout != AS_IN_MOD && same_name(folder, PLACES[file->kind].folder)) {
        file->rank = RANK_GAME;
        return true;
    }
    file->rank = !is_nodes || name_ends(folder, ".img") ? RANK_MOD : RANK_GAME;
    return layout == ANYWHERE || (layout == AS_IN_MOD && file->rank == RANK_MOD);
}

bool replaces_world_file(struct heap *heap, const char *path)
{
    struct world_file file = world_file_named(path);

    return (is_water_file(&file) || file.kind == WORLD_NODES) && find_rank(heap, AS_IN_MOD, &file);
}

static struct world_file *add_copy(struct map *map, const struct world_file *file)
{
    struct world_file *copy = arena_clone(map->heap, file, sizeof *file);

    LIST_PUSH(map->heap, map->world_files, copy);
    return copy;
}

void world_files_find(struct map *map, const struct world_folder *folder, const text_list *paths)
{
    FOR_EACH (const char *, path, *paths) {
        struct world_file file = world_file_named(path);
        if (file.kind == WORLD_KIND_COUNT || !find_rank(map->heap, folder->layout, &file))
            continue;
        file.path = path_join(map->heap, folder->prefix, path);
        file.shown = file.holder = path_join(map->heap, folder->root, path);
        file.mod = folder->mod;
        file.source = folder->source;
        file.size = source_examine(map, file.source, file.holder).size;
        add_copy(map, &file);
    }
}

void world_entry_note(struct map *map, const struct asset *entry, const char *archive)
{
    const unsigned square = square_named(entry->name);

    if (square < SQUARE_COUNT && entry->source)
        add_copy(map, &(struct world_file){WORLD_NODES, RANK_PACKED,
                                           arena_format(map->heap, "%s.d/%s", archive, entry->name),
                                           asset_shown(map->heap, entry), .square = square, .source = entry->source,
                                           .holder = entry->path, .offset = entry->offset, .size = entry->size});
}

struct world_file *world_file_add(struct map *map, const char *path, enum world_kind kind, enum world_rank rank,
                                  struct span bytes)
{
    return add_copy(map, &(struct world_file){kind, rank, path, path, .square = world_file_named(path).square,
                                              .bytes = bytes.start ? bytes : span_of("")});
}

void world_files_drop(struct map *map, enum world_kind kind)
{
    const world_file_list before = map->world_files;

    map->world_files = (world_file_list){0};
    FOR_EACH (struct world_file *, file, before)
        if (file->kind != kind)
            LIST_PUSH(map->heap, map->world_files, file);
}

const struct world_file *world_file_of(const struct map *map, enum world_kind kind, size_t square)
{
    const struct world_file *best = NULL;

    for (size_t i = 0; map && i < map->world_files.count; i++) {
        const struct world_file *file = map->world_files.items[i];
        if (file->kind == kind && file->square == square && (!best || file->rank > best->rank))
            best = file;
    }
    return best;
}

const struct world_file *water_file_of(const struct map *map)
{
    if (!map || !has_living_world(map->game))
        return NULL;
    return world_file_of(map, WORLD_FACTS[map->game].water_form == WATER_IN_ROWS ? WORLD_WATER_ROWS : WORLD_WATER_CELLS,
                         0);
}

bool has_world_file(const struct map *map, enum world_kind kind)
{
    for (size_t i = 0; map && i < map->world_files.count; i++)
        if (map->world_files.items[i]->kind == kind)
            return true;
    return false;
}

struct span world_file_bytes(const struct map *map, const struct world_file *file, struct damage *damage)
{
    struct span bytes = file->bytes;

    *damage = (struct damage){NULL};
    if (bytes.start)
        return bytes;
    if (file->size > MAX_WORLD_FILE_BYTES) {
        damage->why = arena_format(map->heap, "it has over %d MB, which no such file has", MAX_WORLD_FILE_BYTES >> 20);
        return bytes;
    }

    struct map *scratch = map_new_scratch(map);
    bytes.start = source_read_part(scratch, file->source, file->holder, file->offset, file->size);
    bytes.length = bytes.start ? (size_t)file->size : 0;
    FOR_EACH (const struct ide_diagnostic *, diagnostic, scratch->log->diagnostics)
        damage->why = diagnostic->message;
    return bytes;
}
