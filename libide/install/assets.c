#include "install/assets.h"

#include "install/level.h"
#include "install/offers.h"
#include "install/unlisted.h"
#include "install/world_places.h"
#include "io/unreadable.h"

static void note_file(struct package *package, const struct level_line *line, const char *path)
{
    struct map *map = package->loader->map;
    const struct log_mark mark = log_mark_of(map);

    if (!hash_add(map->heap, &package->taken, path))
        return;
    if (line->action == LOAD_ARCHIVE)
        load_archive(map, package->source, package_path(package, path), path_join(map->heap, package->prefix, path),
                     &package->packed);
    else
        load_loose_asset(map, package->source, package_path(package, path), ASSET_LISTED);
    excuse_unreadable(map, mark);
}

/* The game's file is noted beside a mod's, since a port may need what only that has. False if there is neither. */
static bool note_line(struct install *install, struct level_line *line)
{
    struct package *owner = line->owner;
    const char *own = owner->mod ? NULL : level_find(owner, line);

    if (own && owner != install->game) {
        note_file(owner, line, own);
        return true;
    }
    if (line->is_repeat)
        return true;

    const offer_list offers = offers_for(install, line);
    const char *stock = owner == install->game || !install->game ? own : level_find(install->game, line);
    FOR_EACH (const struct offer *, offer, offers) {
        if (offer_at == 0)
            note_file(offer->mod, line, offer->path);
        else if (hash_add(install->heap, &offer->mod->taken, offer->path) && line->action == LOAD_ARCHIVE)
            report_conflict(offers.items[0]->mod, offer->mod, package_path(offer->mod, offer->path));
    }
    if (stock && install->game)
        note_file(install->game, line, stock);
    return stock || offers.count > 0;
}

static void note_lines(struct install *install)
{
    FOR_EACH (struct level_line *, line, install->lines) {
        struct map *map = line->owner->loader->map;
        if (line->action == LOAD_MAP_FILE)
            continue;
        line->is_missing = !note_line(install, line) && line->command.keyword;
        if (line->is_missing && line->action == LOAD_ASSET)
            load_loose_asset(map, NULL, line->command.argument, ASSET_LISTED);
        else if (line->is_missing)
            map->assets.is_partial = true;
    }
}

static void note_unlisted_archives(struct install *install, struct package *mod)
{
    FOR_EACH (const char *, path, mod->paths)
        if (name_ends(path, ".img") && !name_in(path_name(path), OTHER_BUILT_IN_ARCHIVES) &&
            !hash_get(&mod->taken, path) && loads_unlisted(install, mod, path))
            note_file(mod, unwritten_line(mod, path), path);
}

/* A port that was made without assets lists them for its user to add. */
static bool awaits_assets(const struct package *package)
{
    bool has_list = false;

    FOR_EACH (const char *, path, package->paths) {
        if ((asset_kind_of(path) == ASSET_MODEL && !name_starts(path_name(path), CARRIER_PREFIX)) ||
            name_ends(path, ".img"))
            return false;
        has_list |= same_name(path, ASSET_TABLE);
    }
    return has_list && !package->is_installed;
}

/* A port's result that was written below the root is no part of the game. */
static void note_loose_assets(const struct package *package)
{
    struct map *map = package->loader->map;
    text_list paths = package->paths;

    if (!package->is_installed)
        leave_out_results(map_new_scratch(map), package->root, &paths);
    const size_t first = map->assets.all.count;
    load_loose_assets(map, package->source, package->root, &paths);
    for (size_t i = first; i < map->assets.all.count; i++)
        map->assets.all.items[i]->is_in_mod = package->mod || is_readme(package->level);
}

/* A folder that is checked by itself, and has all that it lists, is taken to be complete. */
static bool lacks_games_archives(const struct install *install, const struct package *package)
{
    if (package->has_archives || (install->game && package != install->game))
        return false;
    if (package->mod)
        return package->is_installed;
    if (!package->is_whole_game || package->by_name.count == 0 || !is_input(package->loader->map) ||
        install->mods.count > 0)
        return true;
    FOR_EACH (const struct level_line *, line, package->lines)
        if (line->command.keyword && !level_find(install->game, line))
            return true;
    return false;
}

static void note_package(struct install *install, struct package *package)
{
    struct map *map = package->loader->map;

    if (package->mod)
        note_unlisted_archives(install, package);
    note_loose_assets(package);
    note_world_files(package);
    streams_find(&package->streams, map, package->source, package->root, &package->paths, &package->packed);
    map->assets.is_partial |= lacks_games_archives(install, package) || awaits_assets(package);
}

/* Of two loose files with one name the first counts, so the winning mod comes first. */
void install_note_assets(struct install *install)
{
    note_lines(install);
    for (size_t i = install->mods.count; i-- > 0;)
        note_package(install, install->mods.items[i]);
    FOR_EACH (struct package *, level, install->levels)
        note_package(install, level);
}
