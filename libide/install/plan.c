#include "install/plan.h"

#include "install/assets.h"
#include "install/level.h"
#include "install/lines.h"
#include "install/offers.h"
#include "install/unlisted.h"

#include "binary/binary_ipl.h"
#include "map/links.h"

static struct planned_file *plan_found(struct install *install, struct package *package, struct level_line *line,
                                       struct found_ipl found)
{
    struct planned_file *planned = arena_take(install->heap, sizeof *planned);

    *planned = (struct planned_file){package, found, line->kind, line};
    LIST_PUSH(install->heap, install->plan, planned);
    return planned;
}

static struct planned_file *plan_path(struct install *install, struct package *package, struct level_line *line,
                                      const char *path)
{
    hash_add(install->heap, &package->taken, path);
    return plan_found(install, package, line,
                      (struct found_ipl){{path_name(path), ASSET_PLACEMENTS, ASSET_LOOSE, package->source,
                                          package_path(package, path)},
                                         path_join(install->heap, package->prefix, path)});
}

/* The first of that name wins. One of the game's that loses is kept as the original. */
static void plan_streams_of(struct install *install, struct package *package, struct level_line *line,
                            const char *parent, struct hash *winners)
{
    const ipl_list streams = streams_take(&package->streams, package->loader->map, parent, !package->mod);

    for (size_t i = 0; i < streams.count; i++) {
        struct found_ipl stream = streams.items[i];
        struct planned_file *winner = hash_get(winners, stream.where.name);
        if (winner && package->mod) {
            report_conflict(winner->package, package, asset_shown(install->heap, &stream.where));
            continue;
        }
        if (stream.where.origin != ASSET_PACKED)
            stream.path = path_join(install->heap, package->prefix, stream.path);

        struct planned_file *planned = plan_found(install, package, line, stream);
        planned->is_stream = true;
        planned->is_original = winner != NULL;
        if (winner)
            planned->replacement = winner->replacement = replacement_add(install->map);
        else
            *hash_slot(install->heap, winners, stream.where.name) = planned;
    }
}

static void plan_streams(struct install *install, struct level_line *line, const char *parent)
{
    struct hash winners = {0};
    struct package *level = line->owner->mod ? install->game : line->owner;

    if (line->kind != KIND_IPL || name_ends(parent, ".zon"))
        return;
    hash_add(install->heap, &install->parents, path_stem(install->heap, parent));
    for (size_t i = install->mods.count; i-- > 0;)
        plan_streams_of(install, install->mods.items[i], line, parent, &winners);
    if (level)
        plan_streams_of(install, level, line, parent, &winners);
    hash_release(install->heap, &winners);
}

static void plan_offers(struct install *install, struct level_line *line, const offer_list *offers, const char *stock)
{
    struct replaced_file *replacement = replacement_add(install->map);

    FOR_EACH (const struct offer *, offer, *offers) {
        if (offer_at > 0 && hash_add(install->heap, &offer->mod->taken, offer->path))
            report_conflict(offers->items[0]->mod, offer->mod, package_path(offer->mod, offer->path));
        if (offer_at == 0 || kind_is_merged(line->kind))
            plan_path(install, offer->mod, line, offer->path)->replacement = replacement;
    }
    if (stock) {
        struct planned_file *original = plan_path(install, install->game, line, stock);
        original->replacement = replacement;
        original->is_original = true;
    }
}

/* A level file that was named beside the game's goes by its own files first. */
static void plan_line(struct install *install, struct level_line *line)
{
    struct package *owner = line->owner;
    const bool is_games = owner == install->game;
    const char *own = owner->mod ? NULL : level_find(owner, line);
    const char *found = own;

    if (own && line->list && !same_name(own, line->path) && !strstr(line->path, ".."))
        report_in_check(owner->loader->map, C_INSTALL_READ, line->command.place,
                        arena_format(install->heap, "only Mod Loader finds this file, by its name, at %s",
                                     package_path(owner, own)));
    if (own && !is_games) {
        plan_path(install, owner, line, own);
    } else if (!line->is_repeat && (is_games || owner->mod || line->command.keyword)) {
        const offer_list offers = offers_for(install, line);
        found = is_games || !install->game ? own : level_find(install->game, line);
        if (offers.count > 0)
            plan_offers(install, line, &offers, is_games ? own : NULL);
        else if (found)
            plan_path(install, install->game, line, found);
        line->is_missing = !found && offers.count == 0 && line->command.keyword;
    }
    if (!line->is_missing)
        plan_streams(install, line, found ? found : line->path);
}

/* Such a file needs no line: a script may ask for it. */
static bool is_binary(const struct package *mod, const char *path)
{
    enum { SIGNATURE_SIZE = 4 };
    struct map *map = mod->loader->map;
    const char *name = package_path(mod, path);

    if (kind_of_name(path) != KIND_IPL || source_examine(map, mod->source, name).size < SIGNATURE_SIZE)
        return false;

    /* If it cannot be read, that is reported when it is loaded. */
    const char *start = source_try_part(map, mod->source, name, 0, SIGNATURE_SIZE, &(const char *){NULL});
    return start && is_binary_ipl((struct span){start, SIGNATURE_SIZE});
}

static bool is_unplanned(const struct install *install, const struct package *package, const char *path)
{
    if (kind_of_name(path) == KIND_COUNT || hash_get(&package->taken, path))
        return false;

    const char *parent = kind_of_name(path) == KIND_IPL ? stream_parent_stem(install->heap, path) : NULL;
    return !parent || !hash_get(&install->parents, parent);
}

static void plan_unlisted_file(struct install *install, struct package *mod, const char *path)
{
    struct level_line *line = unwritten_line(mod, is_plain_folder(mod) ? path : path_name(path));
    const offer_list offers = is_plain_folder(mod) ? (offer_list){0} : offers_for(install, line);
    const struct offer *twin = NULL;

    FOR_EACH (const struct offer *, offer, offers)
        twin = offer->mod == mod && offer->path != path ? offer : twin;
    if (twin) {
        report(mod->loader->map, C_FILE_DOUBLED, place_at(package_path(mod, path), 0),
               "the mod has this name twice, and %s is read; remove or rename one", package_path(mod, twin->path));
    } else if (is_binary(mod, path) || loads_unlisted(install, mod, path)) {
        if (install->game || offers.count == 0)
            plan_path(install, mod, line, path);
        else
            plan_offers(install, line, &offers, NULL);
        plan_streams(install, line, path);
    }
}

/* Streams come last, since most turn out to have a parent. */
static void plan_unlisted(struct install *install, bool takes_streams)
{
    FOR_EACH (struct package *, mod, install->mods) {
        FOR_EACH (const char *, path, mod->paths) {
            if (!is_unplanned(install, mod, path) || (!takes_streams && stream_parent_stem(install->heap, path)))
                continue;
            plan_unlisted_file(install, mod, path);
            hash_add(install->heap, &mod->taken, path);
        }
    }
}

/* The games come with such files, so beside mods they are only counted. */
static void report_leftovers(const struct install *install, const struct package *game)
{
    struct map *map = game->loader->map;

    FOR_EACH (const char *, path, game->paths) {
        if (!is_unplanned(install, game, path))
            continue;
        if (install->mods.count > 0 || !is_input(map))
            map->known_findings++;
        else
            report(map, C_FILE_UNLISTED, place_at(package_path(game, path), 0),
                   "no level line loads it, so it is left out; if it is wanted, list it in %s", path_name(game->level));
    }
}

/* A level file by itself stands for the game without its mods. */
static void leave_mods_out_of(const struct install *install, struct package *level)
{
    struct map *map = level->loader->map;
    const bool is_read_as_loaded = level->loader->session->options.as_loaded || !is_input(map);
    bool has_installed = level->is_whole_game;

    FOR_EACH (const struct package *, mod, install->mods)
        has_installed |= mod->is_installed;
    if (is_read_as_loaded && leave_out_mods(&level->paths) && !has_installed && level == install->game)
        report_always(map, C_UNCHECKED, place_at(level->level, 0),
                      "the mods in this game's modloader folder are not read; name the game's folder to include them");
}

void install_plan(struct install *install)
{
    FOR_EACH (struct package *, level, install->levels)
        leave_mods_out_of(install, level);
    mods_rank(&install->mods);
    install_join_lines(install);
    offers_collect(install);
    install_note_assets(install);
    FOR_EACH (struct level_line *, line, install->lines)
        if (line->action == LOAD_MAP_FILE && !line->is_overridden)
            plan_line(install, line);
    plan_unlisted(install, false);
    plan_unlisted(install, true);
    FOR_EACH (const struct package *, mod, install->mods)
        if (is_plain_folder(mod) && is_input(mod->loader->map))
            warn_of_copies(mod->loader->map, mod->root, &mod->paths);
    if (install->game && install->game->is_whole_game)
        report_leftovers(install, install->game);
}
