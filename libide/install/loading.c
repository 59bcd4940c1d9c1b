#include "install/loading.h"

#include "dialects/adjusters.h"
#include "io/unreadable.h"

/* What a default.dat lists is context, unless a mod replaces it. */
static struct loader *loader_of(const struct package *package, const struct level_line *line)
{
    const bool is_default = !package->mod && line->list && same_name(line->list, DEFAULT_LEVEL) &&
                            !same_name(path_name(package->level), DEFAULT_LEVEL);

    return is_default ? package->loader->defaults : package->loader;
}

static void keep_original(struct install *install, const struct planned_file *planned, size_t order,
                          struct replaced_file *replacement)
{
    struct loader scratch = {planned->package->loader->session, map_new_scratch(install->map)};

    replacement->original = load_found_file(&scratch, &planned->found, planned->kind);
    if (replacement->original)
        replacement->original->load_order = order;
}

/* True if it is loaded all the same: a port may borrow from the context what a check must do without. */
static bool keep_dropped(struct install *install, const struct planned_file *planned, size_t order)
{
    const struct level_line *culprit = planned->line->dropped_by;
    const bool is_the_inputs_doing = culprit->owner->loader->map == install->map;

    if (!planned->package->mod && is_the_inputs_doing) {
        struct replaced_file *replacement = replacement_add(install->map);
        replacement->dropped_by = culprit->command.place.file;
        keep_original(install, planned, order, replacement);
    }
    return !planned->is_original && is_the_inputs_doing && planned->package->loader->map != install->map;
}

/* What a target lists decides which ids and names are free, so a port cannot do without it. */
static struct file *load_or_excuse(struct loader *loader, const struct planned_file *planned)
{
    struct map *map = loader->map;
    const struct log_mark mark = log_mark_of(map);

    loader->mod = planned->package->mod;

    struct file *file = load_found_file(loader, &planned->found, planned->kind);
    loader->mod = NULL;
    if (excuse_unreadable(map, mark) && map->role == MAP_TARGET && planned->line->command.keyword &&
        !planned->is_stream)
        report(map, C_USAGE, planned->line->command.place,
               "the target lacks %s, which cannot be read; repair the game, or remove the mod that brings the file",
               planned->line->command.argument);
    return file;
}

static void load_planned(struct install *install, struct loader *loader, const struct planned_file *planned,
                         size_t order)
{
    struct level_line *line = planned->line;
    const struct asset *where = &planned->found.where;

    if (line->dropped_by && !keep_dropped(install, planned, order))
        return;
    if (planned->is_original) {
        /* The file itself may be what a mod's folder leads to. */
        if (where->origin == ASSET_PACKED || load_is_new(loader, where->source, where->path))
            keep_original(install, planned, order, planned->replacement);
        return;
    }

    struct file *file = load_or_excuse(loader, planned);
    if (!file)
        return;
    file->listed_at = line->command.place;
    file->load_order = order;
    file->is_stock = planned->package == install->game && install->mods.count > 0;
    file->is_dropped = line->dropped_by != NULL;
    if (planned->replacement)
        LIST_PUSH(install->heap, planned->replacement->stand_ins, file);
    if (!planned->is_stream && !line->file)
        line->file = file;
}

static void add_entry(struct map *map, const struct level_line *line)
{
    const struct level_command *command = &line->command;

    if (line->action == LOAD_MAP_FILE && !line->is_missing && !line->owner->mod &&
        !span_is(command->word, command->keyword->name))
        report(map, C_MISREAD_KEYWORD, command->place, "the game does not recognise %.*s; write %s",
               SPAN_SHOWN(command->word), command->keyword->name);
    LIST_PUSH(map->heap, map->entries,
              ((struct level_entry){command->keyword->name, command->argument, command->place, line->file}));
}

static bool is_adjuster_file(const char *path)
{
    for (enum adjuster_id adjuster = OPEN_LIMIT_ADJUSTER; adjuster < ADJUSTER_COUNT; adjuster++)
        for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
            if (ADJUSTERS[adjuster].files[game] && same_name(path_name(path), ADJUSTERS[adjuster].files[game]))
                return true;
    return false;
}

/* An adjuster lies in the root, in a folder for plugins, or in a mod. */
static void note_adjusters(const struct package *package)
{
    struct map *map = package->loader->map;

    FOR_EACH (const char *, path, package->paths)
        if (name_ends(path, ".ini") && is_adjuster_file(path) &&
            (package->mod || name_in(path_folder(map->heap, path), "scripts plugins") || path == path_name(path)))
            LIST_PUSH(map->heap, map->adjuster_files, package_path(package, path));
}

void install_load(struct install *install, struct loader *loader)
{
    FOR_EACH (const struct planned_file *, planned, install->plan)
        if (loader_of(planned->package, planned->line) == loader)
            load_planned(install, loader, planned, planned_at + 1);
    FOR_EACH (const struct level_line *, line, install->lines)
        if (line->command.keyword && !line->dropped_by && loader_of(line->owner, line) == loader)
            add_entry(loader->map, line);
    if (install->game && install->game->loader == loader)
        note_adjusters(install->game);
    FOR_EACH (const struct package *, mod, install->mods)
        if (mod->loader == loader)
            note_adjusters(mod);
}

/* Whether a missing file can only be the line's own mistake. */
static bool knows_the_game(const struct install *install, const struct level_line *line)
{
    return install->game && (line->owner != install->game || install->game->by_name.count == 0);
}

static void report_missing(const struct install *install, const struct level_line *line)
{
    struct map *map = loader_of(line->owner, line)->map;
    const struct level_command *command = &line->command;
    const char *message = arena_format(
        map->heap, "%s does not exist; %s", command->argument,
        knows_the_game(install, line) ? "correct the path or remove the line"
                                      : "correct the path or, if the file is the game's, name the game with --with");

    if (line->action == LOAD_MAP_FILE && map->role == MAP_TARGET && line->list)
        report(map, C_USAGE, command->place,
               "the target lacks %s, so its ids and names are not known; name a whole game with --target",
               command->argument);
    else if (line->action == LOAD_MAP_FILE)
        report(map, C_FILE_MISSING, command->place, "%s", message);
    /* People often keep a copy of the map without the game's archives. */
    else if (install->game && (install->game->has_archives || line->owner != install->game))
        report_in_check(line->owner->loader->map, C_FILE_MISSING, command->place, message);
    else if (!line->list)
        report_in_check(map, C_LEVEL_LINE, command->place, message);
}

void install_report_missing(struct install *install, const struct map *context)
{
    struct hash loose = {0};

    if (context) {
        FOR_EACH (const struct file *, file, context->files)
            if (!file->listed_at.file)
                hash_add(install->heap, &loose, path_name(file->path));
        FOR_EACH (const struct asset *, asset, context->assets.all)
            if (asset->source)
                hash_add(install->heap, &loose, path_name(asset->path));
    }
    FOR_EACH (const struct level_line *, line, install->lines)
        if (line->is_missing && !line->dropped_by && !hash_get(&loose, path_name(line->path)))
            report_missing(install, line);
    hash_release(install->heap, &loose);
}
