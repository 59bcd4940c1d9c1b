/* Level files: gta.dat and its kin. */
#include "disk/gather.h"

#include "disk/files.h"
#include "disk/platform.h"
#include "map/assets.h"
#include "map/links.h"
#include "text/outline.h"

enum action { LOAD_MAP_FILE, LOAD_ARCHIVE, LOAD_COLLISION, LOAD_ASSET, STOP };

static const struct keyword {
    const char *name;
    enum action action;
    enum kind kind;
} KEYWORDS[] = {
    {"IDE", LOAD_MAP_FILE, KIND_IDE},
    {"IPL", LOAD_MAP_FILE, KIND_IPL},
    {"MAPZONE", LOAD_MAP_FILE, KIND_IPL},
    {"IMG", LOAD_ARCHIVE},
    {"CDIMAGE", LOAD_ARCHIVE},
    {"COLFILE", LOAD_COLLISION},
    {"TEXDICTION", LOAD_ASSET},
    {"MODELFILE", LOAD_ASSET},
    {"HIERFILE", LOAD_ASSET},
    {"EXIT", STOP},
};

struct command {
    const struct keyword *keyword;
    struct span word;
    const char *argument;
    struct place place;
};

typedef LIST(struct command) command_list;

struct level {
    struct ide_map *map;
    struct hash listings;
    const char *root;
    packed_list packed;  /* streams and other IPLs; those without an archive are loose */
    struct hash streams; /* by their parent's stem, to a list of them */
};

static const struct keyword *split_command(struct span line, struct span *word, struct span *argument)
{
    struct span island;

    if (!span_next(&line, " \t\r\n,", word))
        return NULL;
    for (const struct keyword *keyword = KEYWORDS; keyword < KEYWORDS + COUNT_OF(KEYWORDS); keyword++) {
        if (!span_is_name(*word, keyword->name))
            continue;
        if (keyword->action == LOAD_COLLISION)
            span_next(&line, " \t", &island);
        const char *comment = memchr(line.start, '#', line.length);
        *argument = span_trim(comment && comment > line.start && (unsigned char)comment[-1] <= ' '
                                  ? span_between(line.start, comment)
                                  : line);
        return keyword;
    }
    return NULL;
}

bool is_level_text(struct span bytes)
{
    struct span text = without_bom(bytes);
    struct span word;
    struct span argument;

    for (struct span line; next_line(&text, &line);) {
        const struct keyword *keyword = split_command(line, &word, &argument);
        if (keyword && keyword->action == LOAD_MAP_FILE && memchr(argument.start, '.', argument.length))
            return true;
    }
    return false;
}

static command_list read_commands(struct ide_map *map, const char *path, struct span bytes)
{
    struct span text = without_bom(bytes);
    command_list commands = {0};
    size_t number = 0;

    for (struct span line; next_line(&text, &line);) {
        struct command command = {.place = place_at(path, ++number)};
        struct buffer argument = {map->heap};
        command.keyword = split_command(line, &command.word, &command.place.mark);
        if (!command.keyword)
            continue;
        if (command.keyword->action == STOP)
            break;
        command.place.row = span_trim(line);
        decode_text(&argument, command.place.mark, is_utf8(line) ? ENCODING_UTF8 : ENCODING_LATIN1);
        command.argument = buffer_finish(&argument);
        LIST_PUSH(map->heap, commands, command);
    }
    return commands;
}

static const char *find(struct level *level, const char *path)
{
    return disk_resolve(level->map, &level->listings, level->root, path);
}

static const char *on_disk(const struct level *level, const char *found)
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

static void load_asset(struct level *level, struct gatherer *gatherer, const struct command *command)
{
    const char *found = find(level, command->argument);

    if (command->keyword->action == LOAD_ASSET)
        hash_add(level->map->heap, &gatherer->map->assets->files, path_name(command->argument));
    else if (!found)
        gatherer->map->assets->is_partial = true;
    else if (command->keyword->action == LOAD_ARCHIVE)
        gather_archive(gatherer, on_disk(level, found), found, &level->packed);
    else
        gather_collision(gatherer, on_disk(level, found));
}

static void load_implicit_archives(struct level *level, struct gatherer *gatherer)
{
    struct span paths = span_of(GAMES[GAME_SA].archives);
    size_t count = 0;

    /* Every game's archives are among San Andreas's. */
    for (struct span path; span_next(&paths, " ", &path);) {
        const char *found = find(level, arena_copy(level->map->heap, path.start, path.length));
        if (found)
            gather_archive(gatherer, on_disk(level, found), found, &level->packed);
        count += found != NULL;
    }
    gatherer->map->assets->is_partial |= count == 0;
}

/* A loose stream replaces one of the same name in an archive, as with a mod loader. */
static void index_streams(struct level *level)
{
    struct heap *heap = level->map->heap;
    const text_list paths = disk_walk(level->map, level->root, false);
    packed_list all = {0};
    struct hash names = {0};

    FOR_EACH (const char *, path, paths)
        if (kind_of_name(path) == KIND_IPL)
            LIST_PUSH(heap, all, ((struct packed_ipl){path_name(path), NULL, path}));
    for (size_t i = 0; i < level->packed.count; i++)
        LIST_PUSH(heap, all, level->packed.items[i]);
    for (size_t i = 0; i < all.count; i++) {
        const char *stem = stream_parent_stem(heap, all.items[i].name);
        if (!stem || !hash_add(heap, &names, all.items[i].name))
            continue;
        if (!hash_get(&level->streams, stem)) {
            packed_list *empty = arena_zeroed(heap, sizeof *empty);
            *hash_slot(heap, &level->streams, stem) = empty;
        }
        packed_list *siblings = hash_get(&level->streams, stem);
        LIST_PUSH(heap, *siblings, all.items[i]);
    }
}

static void load_streams(struct level *level, struct gatherer *gatherer, const char *parent, struct place listed_at)
{
    packed_list *streams = hash_get(&level->streams, path_stem(level->map->heap, parent));

    for (size_t i = 0; streams && i < streams->count; i++) {
        const struct packed_ipl *stream = &streams->items[i];
        struct file *file = stream->archive
                                ? gather_packed(gatherer, stream)
                                : gather_file(gatherer, on_disk(level, stream->path), stream->path, KIND_IPL);
        if (file)
            file->listed_at = listed_at;
    }
    if (streams)
        streams->count = 0;
}

static struct file *load_listed(struct level *level, struct gatherer *gatherer, const struct command *command)
{
    const char *found = find(level, command->argument);

    if (!found) {
        report(gatherer->map, C_FILE_MISSING, command->place, "%s does not exist; correct the path or remove the line",
               command->argument);
        return NULL;
    }
    if (!span_is(command->word, command->keyword->name))
        report(gatherer->map, C_MISREAD_KEYWORD, command->place, "the game does not recognise %.*s; write %s",
               SPAN_SHOWN(command->word), command->keyword->name);
    struct file *file = gather_file(gatherer, on_disk(level, found), found, command->keyword->kind);
    if (file)
        file->listed_at = command->place;
    if (command->keyword->kind == KIND_IPL && !name_ends(found, ".zon"))
        load_streams(level, gatherer, found, command->place);
    return file;
}

static void load_map_files(struct level *level, struct gatherer *gatherer, const command_list *commands)
{
    for (size_t i = 0; i < commands->count; i++) {
        const struct command *command = &commands->items[i];
        struct level_entry entry = {command->keyword->name, command->argument, command->place};
        if (command->keyword->action == LOAD_MAP_FILE)
            entry.file = load_listed(level, gatherer, command);
        LIST_PUSH(level->map->heap, gatherer->map->entries, entry);
    }
}

static void load_assets(struct level *level, struct gatherer *gatherer, const command_list *commands)
{
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].keyword->action != LOAD_MAP_FILE)
            load_asset(level, gatherer, &commands->items[i]);
}

static void load_defaults(struct level *level, struct gatherer *gatherer, const char *folder)
{
    const char *name = disk_resolve(level->map, &level->listings, folder, "default.dat");
    const char *path = name ? path_join(level->map->heap, folder, name) : NULL;
    const struct span bytes = path ? disk_read(level->map, path) : (struct span){NULL, 0};

    if (!bytes.start)
        return;
    const command_list commands = read_commands(level->map, path, bytes);
    load_assets(level, gatherer, &commands);
    load_map_files(level, gatherer->defaults, &commands);
}

static void load_object_dat(struct level *level, struct gatherer *gatherer, const char *folder)
{
    struct heap *heap = level->map->heap;
    const char *real = platform_real_path(heap, *folder ? folder : ".");
    const char *inner = level->root == folder || !real ? "" : path_name(real);
    const char *found = find(level, path_join(heap, inner, "object.dat"));

    if (!found)
        found = find(level, "data/object.dat");
    if (found)
        gather_file(gatherer, on_disk(level, found), found, KIND_OBJECT_DAT);
}

void gather_level(struct gatherer *gatherer, const char *path, struct span bytes)
{
    struct level level = {gatherer->map};
    const char *folder = path_folder(gatherer->map->heap, path);
    const command_list commands = read_commands(gatherer->map, path, bytes);

    gatherer->map->level = path;
    choose_root(&level, &commands, folder);
    load_implicit_archives(&level, gatherer);
    load_assets(&level, gatherer, &commands);
    index_streams(&level);
    if (!same_name(path_name(path), "default.dat"))
        load_defaults(&level, gatherer, folder);
    load_map_files(&level, gatherer, &commands);
    load_object_dat(&level, gatherer, folder);
}
