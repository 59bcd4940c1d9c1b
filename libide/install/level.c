#include "install/level.h"

#include "io/unreadable.h"

static const char *find(struct package *level, const char *path)
{
    return source_resolve(level->loader->map, level->source, &level->listings, level->root, path);
}

const char *level_find(struct package *level, const struct level_line *line)
{
    const char *found = find(level, line->command.keyword ? line->command.argument : line->path);

    return found || !line->command.keyword ? found : hash_get(&level->by_name, path_name(line->path));
}

bool is_mod_file(const char *path)
{
    return kind_of_name(path) != KIND_COUNT || asset_kind_of(path) != ASSET_KIND_COUNT || name_ends(path, ".img");
}

struct level_line *unwritten_line(struct package *owner, const char *path)
{
    struct heap *heap = owner->loader->map->heap;
    struct level_line *line = arena_take(heap, sizeof *line);
    const enum kind kind = kind_of_name(path);

    *line = (struct level_line){kind == KIND_COUNT ? LOAD_ARCHIVE : LOAD_MAP_FILE, kind, path_plain(heap, path),
                                .owner = owner};
    return line;
}

struct level_line *package_add_line(struct package *package, const struct level_command *command, const char *list)
{
    struct level_line *line = unwritten_line(package, command->argument);

    line->action = command->keyword->action;
    line->kind = command->keyword->kind;
    line->command = *command;
    line->list = list;
    LIST_PUSH(package->loader->map->heap, package->lines, line);
    return line;
}

/* A sentence in a readme may start with a keyword too. */
static bool is_prose(struct package *level, const char *argument)
{
    return strchr(argument, ' ') && (argument == path_name(argument) || !is_mod_file(argument)) &&
           !find(level, argument);
}

static void add_lines(struct package *level, const command_list *commands, const char *file)
{
    for (size_t i = 0; i < commands->count; i++)
        if (!is_readme(file) || !is_prose(level, commands->items[i].argument))
            package_add_line(level, &commands->items[i], is_readme(file) ? NULL : path_name(file));
}

static size_t count_found(struct package *level, const command_list *commands, const char *root)
{
    size_t count = 0;

    level->root = root;
    for (size_t i = 0; i < commands->count; i++)
        count += commands->items[i].keyword->action == LOAD_MAP_FILE && find(level, commands->items[i].argument);
    return count;
}

/* The game's own level file lies in data/, below the root; a mod's load.txt lies in the root. */
static void choose_root(struct package *level, const command_list *commands, const char *folder)
{
    struct heap *heap = level->loader->map->heap;
    const bool has_name = *path_name(folder) && !name_in(path_name(folder), ". ..");
    const char *parent = has_name ? path_folder(heap, folder) : path_join(heap, folder, "..");
    const size_t in_parent = count_found(level, commands, parent);
    const size_t in_own = count_found(level, commands, folder);

    if (in_parent > in_own || (in_parent == in_own && same_name(path_name(folder), "data")))
        level->root = parent;
}

static void add_built_in_archives(struct package *level)
{
    struct heap *heap = level->loader->map->heap;
    struct span paths = span_of(BUILT_IN_ARCHIVES);

    for (struct span path; span_next(&paths, " ", &path);) {
        struct level_line *line = unwritten_line(level, arena_copy(heap, path.start, path.length));
        level->has_archives |= find(level, line->path) != NULL;
        LIST_PUSH(heap, level->lines, line);
    }
}

/* False if there is no default.dat beside the level file. */
static bool add_default_lines(struct package *level, const char *folder)
{
    struct map *map = level->loader->map;
    const char *name = source_resolve(map, level->source, &level->listings, folder, DEFAULT_LEVEL);
    const char *path = name ? path_join(map->heap, folder, name) : NULL;
    const struct span bytes = path ? read_or_excuse(map, level->source, path) : (struct span){NULL, 0};

    if (bytes.start) {
        const command_list commands = level_file_read(map, path, bytes);
        add_lines(level, &commands, path);
    }
    return path != NULL;
}

static void add_object_dat(struct package *level, const char *folder)
{
    struct map *map = level->loader->map;
    const char *real = source_real_path(map, level->source, folder);
    const char *inner = level->root == folder || !real ? "" : path_name(real);
    const char *beside = find(level, path_join(map->heap, inner, "object.dat"));

    LIST_PUSH(map->heap, level->lines, unwritten_line(level, beside ? beside : "data/object.dat"));
}

static void index_names(struct package *level)
{
    FOR_EACH (const char *, path, level->paths)
        if (is_mod_file(path) && !hash_get(&level->by_name, path_name(path)))
            *hash_slot(level->loader->map->heap, &level->by_name, path_name(path)) = (void *)path;
}

static void refuse_devices(struct map *map, const struct level_command *command)
{
    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        if (GAMES[game].compiles_placements)
            report(map, C_NOT_MAP_DATA, command->place,
                   "this is a level file of %s, which gtamap does not follow; name its map files, or their folder",
                   GAMES[game].title);
}

struct package *level_add(struct loader *loader, const struct source *source, const char *name, struct span bytes)
{
    struct map *map = loader->map;
    const char *folder = path_folder(map->heap, name);
    const command_list commands = level_file_read(map, name, bytes);
    const struct level_command *foreign = level_device_command(&commands);

    if (foreign) {
        refuse_devices(map, foreign);
        return NULL;
    }

    struct package *level = arena_take(map->heap, sizeof *level);
    *level = (struct package){loader, source, .level = name, .prefix = ""};
    choose_root(level, &commands, folder);
    warn_of_unfinished_write(map, source, level->root);
    level->paths = source_walk(map, source, level->root, false);
    add_built_in_archives(level);

    const bool has_defaults = !same_name(path_name(name), DEFAULT_LEVEL) && add_default_lines(level, folder);
    add_lines(level, &commands, name);
    add_object_dat(level, folder);
    /* A game itself finds a file only where the line says. */
    if (is_readme(name) || (loader->install->game && is_input(map)) || !(has_defaults || level->has_archives))
        index_names(level);
    LIST_PUSH(map->heap, loader->install->levels, level);
    if (!loader->install->game && !is_readme(name))
        loader->install->game = level;
    return level;
}
