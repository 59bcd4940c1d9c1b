#include "install/mods.h"

#include "install/level.h"
#include "install/mod_lines.h"
#include "install/mod_settings.h"
#include "io/unreadable.h"
#include "load/written.h"

/* Its real name, since a user may say "." or end it with a slash. */
static const char *folder_name(struct map *map, const struct source *source, const char *folder)
{
    const char *real = source_real_path(map, source, folder);

    return path_name(real ? real : path_plain(map->heap, folder));
}

/* The path of a subfolder whose name may be in any case, or NULL. */
static const char *subfolder(struct map *map, const struct source *source, const char *folder, const char *wanted)
{
    const text_list names = source_list(map, source, folder, false);

    FOR_EACH (const char *, name, names)
        if (same_name(name, wanted) &&
            source_examine(map, source, path_join(map->heap, folder, name)).type == PATH_FOLDER)
            return path_join(map->heap, folder, name);
    return NULL;
}

static struct package *new_mod(struct loader *loader, const struct source *source, const char *folder, text_list paths)
{
    struct package *mod = arena_take(loader->map->heap, sizeof *mod);

    *mod = (struct package){loader,
                            source,
                            folder,
                            .paths = paths,
                            .mod = folder_name(loader->map, source, folder),
                            .prefix = "",
                            .priority = USUAL_PRIORITY};
    mod_read_lines(mod);
    return mod;
}

static void **slot_of(struct loader *loader, const struct source *source, const char *folder)
{
    return hash_slot_number(loader->map->heap, &loader->install->folders,
                            source_examine(loader->map, source, folder).identity);
}

/* A mod that is named twice belongs to the inputs, which are sorted last. */
static bool take_over(struct loader *loader, const struct source *source, const char *folder, const char *prefix)
{
    struct package *known = *slot_of(loader, source, folder);

    if (known) {
        known->loader = loader;
        known->root = folder;
        known->prefix = prefix;
    }
    return known != NULL;
}

static void add_mod(struct package *mod)
{
    *slot_of(mod->loader, mod->source, mod->root) = mod;
    LIST_PUSH(mod->loader->map->heap, mod->loader->install->mods, mod);
    warn_of_unfinished_write(mod->loader->map, mod->source, mod->root);
}

/* The paths in the mod of an earlier port that this run is about to replace. */
static struct hash earlier_result_in(const struct loader *loader, const struct source *source, const char *folder)
{
    struct map *map = loader->map;
    const char *output = is_input(map) ? NULL : loader->session->options.output;
    const char *real = output ? source_real_path(map, source, output) : NULL;
    const char *mod = real ? source_real_path(map, source, folder) : NULL;
    struct hash paths = {0};

    if (!mod)
        return paths;
    real = path_join(map->heap, real, "");
    mod = path_join(map->heap, mod, "");
    if (!span_starts(span_of(real), mod))
        return paths;

    const struct written_files written = written_read(map, source, real);
    FOR_EACH (const struct written_file *, file, written.all)
        if (file->is_of_port)
            hash_add(map->heap, &paths, path_join(map->heap, real + strlen(mod), file->path));
    return paths;
}

static void add_installed(struct loader *loader, const struct source *source, const char *folder, const char *prefix,
                          const struct mod_settings *settings)
{
    const text_list all = walk_or_excuse(loader->map, source, folder, is_input(loader->map));
    const struct hash result = earlier_result_in(loader, source, folder);
    text_list paths = {0};

    FOR_EACH (const char *, path, all)
        if (!mod_file_is_ignored(settings, path) && !hash_get(&result, path))
            LIST_PUSH(loader->map->heap, paths, path);

    struct package *mod = new_mod(loader, source, folder, paths);
    mod->mod = path_name(folder);
    mod->prefix = !is_input(loader->map) ? "" : prefix;
    mod->priority = mod_priority(settings, mod->mod);
    mod->is_installed = true;
    add_mod(mod);
}

static void add_mods_folder(struct loader *loader, const struct source *source, const char *folder, const char *prefix)
{
    struct map *map = loader->map;
    const struct mod_settings settings = mod_settings_read(map, source, folder);
    const text_list names = source_list(map, source, folder, is_input(map));
    struct buffer ignored = {map->heap};

    FOR_EACH (const char *, name, names) {
        const char *path = path_join(map->heap, folder, name);
        const char *inner = path_join(map->heap, prefix, name);
        if (name[0] == '.')
            continue;
        if (source_examine(map, source, path).type != PATH_FOLDER) {
            if (is_mod_file(name))
                report(map, C_FILE_UNLISTED, place_at(path, 0),
                       "Mod Loader reads only the folders in %s; move the file into one", MODS_FOLDER);
        } else if (mod_priority(&settings, name) == 0) {
            buffer_add_item(&ignored, ", ", name);
        } else if (!take_over(loader, source, path, inner)) {
            add_installed(loader, source, path, inner, &settings);
        }
    }
    if (ignored.size > 0)
        report(map, C_INSTALL_READ, place_at(folder, 0), "left out, as %s says: %s", MODS_SETTINGS,
               buffer_finish(&ignored));
}

/* The level file in a game's data folder; NULL if there is none that can be followed. */
static const char *read_level_in(struct map *map, const struct source *source, const char *data, struct span *bytes)
{
    const text_list names = source_list(map, source, data, false);

    FOR_EACH (const char *, name, names) {
        const char *path = path_join(map->heap, data, name);
        if (!is_level_name(name) || source_examine(map, source, path).type != PATH_FILE)
            continue;
        *bytes = source_read(map, source, path);
        if (!bytes->start)
            continue;
        const command_list commands = level_file_read(map, path, *bytes);
        if (!level_device_command(&commands))
            return path;
    }
    return NULL;
}

static bool add_game(struct loader *loader, const struct source *source, const char *folder)
{
    struct map *map = loader->map;
    const char *inner = subfolder(map, source, folder, "data");
    const char *data = !inner && same_name(folder_name(map, source, folder), "data") ? folder : inner;
    struct span bytes = {0};
    const char *level = data ? read_level_in(map, source, data, &bytes) : NULL;

    if (!level)
        return false;
    struct package *game = level_add(loader, source, level, bytes);
    game->is_whole_game = true;
    /* It is a mod with a level file of its own, whose game was not named. */
    if (game->by_name.count > 0) {
        leave_out_mods(&game->paths);
        leave_out_results(map_new_scratch(map), game->root, &game->paths);
        mod_read_lines(game);
    }
    return true;
}

void mods_add_installed(struct package *game)
{
    const char *mods = subfolder(game->loader->map, game->source, game->root, MODS_FOLDER);

    game->is_whole_game = true;
    if (mods)
        add_mods_folder(game->loader, game->source, mods, path_name(mods));
}

static bool is_mods_folder(struct map *map, const struct source *source, const char *folder)
{
    return same_name(folder_name(map, source, folder), MODS_FOLDER) ||
           source_resolve(map, source, &(struct hash){0}, folder, MODS_SETTINGS);
}

static bool has_mod_files(const text_list *paths)
{
    FOR_EACH (const char *, path, *paths)
        if (is_mod_file(path))
            return true;
    return false;
}

/* An installed mod of the same name is taken to be an earlier version. */
static void add_named_mod(struct package *mod)
{
    package_list *mods = &mod->loader->install->mods;
    size_t kept = 0;

    FOR_EACH (struct package *, other, *mods) {
        if (other->is_installed && other->loader != mod->loader && same_name(other->mod, mod->mod))
            report(mod->loader->map, C_FILE_REPLACES, place_at(mod->root, 0),
                   "it stands in for the mod in %s, which has the same name", other->root);
        else
            mods->items[kept++] = other;
    }
    mods->count = kept;
    add_mod(mod);
}

bool mods_add_plain(struct loader *loader, const struct source *source, const char *folder, text_list paths)
{
    if (!has_mod_files(&paths) || folder_is_export(loader, &paths))
        return false;
    add_named_mod(new_mod(loader, source, folder, paths));
    return true;
}

bool mods_add_folder(struct loader *loader, const struct source *source, const char *folder, text_list *paths)
{
    struct map *map = loader->map;

    if (take_over(loader, source, folder, ""))
        return true;
    if (is_mods_folder(map, source, folder)) {
        add_mods_folder(loader, source, folder, "");
        return true;
    }

    const char *mods = subfolder(map, source, folder, MODS_FOLDER);
    if (mods)
        add_mods_folder(loader, source, mods, path_name(mods));
    if (!loader->install->game && add_game(loader, source, folder))
        return true;
    *paths = walk_or_excuse(map, source, folder, true);
    if (folder_is_export(loader, paths))
        return false;
    leave_out_mods(paths);
    if (is_input(map))
        leave_out_results(map, folder, paths);

    struct package *mod = new_mod(loader, source, folder, *paths);
    const bool is_mod = mod->lines.count > 0 || (mods && has_mod_files(paths));
    if (is_mod)
        add_named_mod(mod);
    return is_mod || mods;
}

void mods_add_game_above(struct loader *loader, const struct source *source, const char *path)
{
    struct map *map = loader->map;
    const char *real = source_real_path(map, source, path);
    const char *root = path;

    if (!real)
        return;
    /* The path as the user spelt it goes up in step, since messages show that one. */
    for (const char *inner = real; *path_name(inner) && !loader->install->game; inner = path_folder(map->heap, inner)) {
        root =
            same_name(path_name(root), path_name(inner)) ? path_folder(map->heap, root) : path_folder(map->heap, inner);
        if (!same_name(path_name(inner), MODS_FOLDER) || !add_game(loader, source, root))
            continue;
        const char *mods = path_join(map->heap, root, path_name(inner));
        add_mods_folder(loader, source, mods, path_name(mods));
        report_always(map, C_INSTALL_READ, place_at(loader->install->game->level, 0),
                      "the input lies in this game's modloader folder, so it is read on top of the game and its mods");
    }
}
