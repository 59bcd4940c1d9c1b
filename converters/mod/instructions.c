#include "mod/instructions.h"

#include "dialects/mod_loader.h"
#include "mod/destination.h"

static bool has_line(const struct map *map, const char *keyword)
{
    for (size_t i = 0; i < map->entries.count; i++)
        if (strcmp(map->entries.items[i].keyword, keyword) == 0)
            return true;
    return false;
}

static bool lacks_folders(const struct map *map)
{
    for (size_t i = 0; i < map->entries.count; i++)
        if (path_name(map->entries.items[i].argument) == map->entries.items[i].argument)
            return true;
    return false;
}

void add_mod_tasks(const struct map *mod, bool is_whole, fact_list *facts)
{
    struct heap *heap = mod->heap;
    const struct game_facts *to = &GAMES[mod->game];

    add_task(heap, facts, to->compiles_placements, "load-files", "Load the files in load.txt.");
    add_task(heap, facts, !is_whole && !to->compiles_placements, "add-lines",
             "Add the files to the game's level file; an output folder has the lines in load.txt.");
    add_task(heap, facts, !is_whole && to->has_ids && lacks_folders(mod), "use-folder",
             "For Mod Loader, move the files into a folder; `gtamap port` does.");
    add_task(heap, facts, strcmp(to->map_zone_keyword, "IPL") != 0 && has_line(mod, to->map_zone_keyword),
             "add-map-zones",
             arena_format(heap, "Add the %s line to the game's level file, since Mod Loader skips it.",
                          to->map_zone_keyword));
    add_task(heap, facts, has_store(mod->game, STORE_VISIBILITY) && map_count(mod, S_CULL) > 0, "remove-cullzone",
             "Remove data/cullzone.dat, which overrides every cull box.");
}

bool add_removals(const struct map *mod, fact_list *facts)
{
    struct heap *heap = mod->heap;
    struct hash seen = {0};
    struct hash by_folder = {0};
    text_list folders = {0};

    FOR_EACH (const struct ide_diagnostic *, diagnostic, mod->log->diagnostics) {
        const char *path = diagnostic->code == C_MOD_SUPERSEDED ? place_of_diagnostic(diagnostic).file : NULL;
        if (!path || !hash_add(heap, &seen, path))
            continue;
        const char *folder = path_folder(heap, path);
        struct buffer *names = slot_value(heap, hash_slot(heap, &by_folder, folder), sizeof *names);
        if (!names->heap)
            LIST_PUSH(heap, folders, folder);
        names->heap = heap;
        buffer_add_item(names, ", ", path_name(path));
    }
    FOR_EACH (const char *, folder, folders)
        add_task(heap, facts, true, "remove-superseded",
                 arena_format(heap, "Remove %s from %s, which the port builds on and replaces.",
                              buffer_finish(hash_get(&by_folder, folder)), folder));
    return folders.count > 0;
}

void add_destination(struct session *session, const char *path, fact_list *facts)
{
    const bool is_in_place = path && mods_folder_of(session, path);

    if (!GAMES[session->map->game].compiles_placements)
        add_fact(&session->heap, facts,
                 (struct ide_fact){TOPIC_INSTALL, is_in_place ? "in-place" : "copy-folder",
                                   is_in_place ? "It lies in " MODS_FOLDER ", where Mod Loader finds it."
                                               : "Put its folder into the game's " MODS_FOLDER
                                                 " folder. Without Mod Loader, " LOAD_LIST " says what to do."});
}

static bool suffices(enum adjuster_id adjuster, enum game game, const struct needs *needs)
{
    for (unsigned store = 0; store <= STORE_WORLD; store++)
        if (needs->of[store] > 0 && !adjuster_setting(adjuster, game, store))
            return false;
    return true;
}

const char *add_adjusters(struct heap *heap, enum game game, const struct needs *unmet, const struct needs *all,
                          fact_list *facts)
{
    const bool needs_both = !suffices(OPEN_LIMIT_ADJUSTER, game, unmet) && !suffices(FASTMAN92, game, unmet);
    struct buffer names = {heap};

    for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT; adjuster++) {
        const struct adjuster *facts_of = &ADJUSTERS[adjuster];
        if (!needs_both && !suffices(adjuster, game, unmet))
            continue;
        add_fact(heap, facts,
                 (struct ide_fact){TOPIC_INSTALL, "adjuster",
                                   arena_format(heap, "%s %s, and copy its lines from " LIMITS_FILE " to %s.",
                                                names.size == 0 ? "Install"
                                                : needs_both    ? "Also install"
                                                                : "Or install",
                                                facts_of->title, facts_of->files[game])});
        add_fact(heap, facts,
                 (struct ide_fact){TOPIC_ADJUSTER, facts_of->files[game], adjuster_lines(heap, game, all, adjuster)});
        buffer_add_item(&names, needs_both ? " and " : " or ", facts_of->title);
    }
    return buffer_finish(&names);
}
