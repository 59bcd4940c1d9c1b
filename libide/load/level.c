/* What a level file loads, and what the game loads beside it. */
#include "load/loader.h"

#include "load/streams.h"
#include "text/level_file.h"

struct level {
    struct map *map;
    const struct source *source;
    struct hash listings;
    const char *root;
    struct hash archives; /* by path */
    ipl_list packed;
    struct stream_index streams;
};

static const char *find(struct level *level, const char *path)
{
    return source_resolve(level->map, level->source, &level->listings, level->root, path);
}

static const char *below_root(const struct level *level, const char *found)
{
    return path_join(level->map->heap, level->root, found);
}

static size_t count_found(struct level *level, const command_list *commands, const char *root)
{
    size_t count = 0;

    level->root = root;
    for (size_t i = 0; i < commands->count; i++)
        count += commands->items[i].keyword->action == LOAD_MAP_FILE && find(level, commands->items[i].argument);
    return count;
}

/* The game's own level file lies in data/, below the root; a mod's load.txt lies in the root. */
static void choose_root(struct level *level, const command_list *commands, const char *folder)
{
    struct heap *heap = level->map->heap;
    const bool has_name = *path_name(folder) && !name_in(path_name(folder), ". ..");
    const char *parent = has_name ? path_folder(heap, folder) : path_join(heap, folder, "..");
    const size_t in_parent = count_found(level, commands, parent);
    const size_t in_own = count_found(level, commands, folder);

    if (in_parent > in_own || (in_parent == in_own && same_name(path_name(folder), "data")))
        level->root = parent;
}

static void count_archive(struct level *level, const char *path)
{
    level->map->archive_count += hash_add(level->map->heap, &level->archives, path_plain(level->map->heap, path));
}

static void load_asset(struct level *level, const struct level_command *command)
{
    const char *found = find(level, command->argument);

    if (command->keyword->action == LOAD_ARCHIVE)
        count_archive(level, command->argument);
    if (!found && command->keyword->action == LOAD_ASSET)
        load_loose_asset(level->map, NULL, command->argument, ASSET_LISTED);
    else if (!found)
        level->map->assets.is_partial = true;
    else if (command->keyword->action == LOAD_ARCHIVE)
        load_archive(level->map, level->source, below_root(level, found), found, &level->packed);
    else
        load_loose_asset(level->map, level->source, below_root(level, found), ASSET_LISTED);
}

static void load_implicit_archives(struct level *level)
{
    struct span paths = span_of(BUILT_IN_ARCHIVES);
    size_t count = 0;

    for (struct span path; span_next(&paths, " ", &path);) {
        const char *found = find(level, arena_copy(level->map->heap, path.start, path.length));
        if (!found)
            continue;
        count_archive(level, found);
        load_archive(level->map, level->source, below_root(level, found), found, &level->packed);
        count++;
    }
    level->map->assets.is_partial |= count == 0;
}

static struct file *load_listed(struct level *level, struct loader *loader, const struct level_command *command)
{
    const char *found = find(level, command->argument);

    if (!found) {
        report(loader->map, C_FILE_MISSING, command->place, "%s does not exist; correct the path or remove the line",
               command->argument);
        return NULL;
    }
    if (!span_is(command->word, command->keyword->name))
        report(loader->map, C_MISREAD_KEYWORD, command->place, "the game does not recognise %.*s; write %s",
               SPAN_SHOWN(command->word), command->keyword->name);
    struct file *file = load_map_file(loader, level->source, below_root(level, found), found, command->keyword->kind);
    if (file)
        file->listed_at = command->place;
    if (command->keyword->kind == KIND_IPL && !name_ends(found, ".zon"))
        streams_load(&level->streams, loader, found, command->place);
    return file;
}

static void load_map_files(struct level *level, struct loader *loader, const command_list *commands)
{
    for (size_t i = 0; i < commands->count; i++) {
        const struct level_command *command = &commands->items[i];
        struct level_entry entry = {command->keyword->name, command->argument, command->place};
        if (command->keyword->action == LOAD_MAP_FILE)
            entry.file = load_listed(level, loader, command);
        LIST_PUSH(level->map->heap, loader->map->entries, entry);
    }
}

static void load_assets(struct level *level, const command_list *commands)
{
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].keyword->action != LOAD_MAP_FILE)
            load_asset(level, &commands->items[i]);
}

static void load_defaults(struct level *level, struct loader *loader, const char *folder)
{
    const char *name = source_resolve(level->map, level->source, &level->listings, folder, "default.dat");
    const char *path = name ? path_join(level->map->heap, folder, name) : NULL;
    const struct span bytes = path ? source_read(level->map, level->source, path) : (struct span){NULL, 0};

    if (!bytes.start)
        return;
    const command_list commands = level_file_read(level->map, path, bytes);
    load_assets(level, &commands);
    load_map_files(level, loader->defaults, &commands);
}

static void load_object_dat(struct level *level, struct loader *loader, const char *folder)
{
    struct heap *heap = level->map->heap;
    const char *real = source_real_path(level->map, level->source, folder);
    const char *inner = level->root == folder || !real ? "" : path_name(real);
    const char *found = find(level, path_join(heap, inner, "object.dat"));

    if (!found)
        found = find(level, "data/object.dat");
    if (found)
        load_map_file(loader, level->source, below_root(level, found), found, KIND_OBJECT_DAT);
}

static void load(struct loader *loader, const struct document *document)
{
    struct map *map = loader->map;
    struct level level = {map, document->source};
    const char *folder = path_folder(map->heap, document->name);
    const command_list commands = level_file_read(map, document->name, document->bytes);

    map->level = document->name;
    choose_root(&level, &commands, folder);
    warn_of_unfinished_write(map, level.source, level.root);
    load_implicit_archives(&level);
    load_assets(&level, &commands);
    const text_list below = source_walk(map, level.source, level.root, false);
    load_loose_assets(map, level.source, level.root, &below);
    streams_find(&level.streams, map, level.source, level.root, &below, &level.packed);
    if (!same_name(path_name(document->name), "default.dat"))
        load_defaults(&level, loader, folder);
    load_map_files(&level, loader, &commands);
    load_object_dat(&level, loader, folder);
}

/* Without a name in a source, there is nowhere to look for what it lists. */
static bool recognises(struct heap *heap, const struct document *document)
{
    (void)heap;
    return document->source && kind_of_any_name(document->name) == KIND_COUNT && is_level_text(document->bytes);
}

const struct format LEVEL_FORMAT = {
    "level",       "",         "a level file such as gta.dat or load.txt, with all that it lists",
    BID_STRUCTURE, recognises, .load = load,
};
