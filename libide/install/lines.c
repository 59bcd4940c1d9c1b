#include "install/lines.h"

#include "install/level.h"

static bool is_in_list(const struct level_line *line, const char *list)
{
    return line->list && same_name(line->list, list);
}

static void add_lines(struct install *install, struct hash *paths, struct package *package)
{
    struct map *map = package->loader->map;

    FOR_EACH (struct level_line *, line, package->lines) {
        void **first = hash_slot(install->heap, paths, line->path);
        line->is_repeat = *first != NULL;
        if (!*first)
            *first = line;
        else if (is_in_list(line, DEFAULT_LEVEL) && !package->mod && package != install->game &&
                 level_find(package, line))
            ((struct level_line *)*first)->is_overridden = true;
        LIST_PUSH(install->heap, install->lines, line);
    }
    for (size_t i = 0; i < package->skipped.count && is_input(map); i++)
        LIST_PUSH(install->heap, map->findings, package->skipped.items[i]);
    if (package->level && (!map->level || (is_readme(map->level) && !is_readme(package->level))))
        map->level = package->level;
}

/* The game's lines that the package's level file of that name lacks. `kept` counts the map files that it has too. */
static line_list lines_lacking(const struct install *install, const struct package *package, const char *list,
                               size_t *kept)
{
    struct hash paths = {0};
    line_list lacking = {0};

    FOR_EACH (const struct level_line *, line, package->lines)
        hash_add(install->heap, &paths, line->path);
    FOR_EACH (struct level_line *, line, install->game->lines) {
        if (!is_in_list(line, list) || line->is_repeat)
            continue;
        if (!hash_get(&paths, line->path))
            LIST_PUSH(install->heap, lacking, line);
        else
            *kept += line->action == LOAD_MAP_FILE;
    }
    hash_release(install->heap, &paths);
    return lacking;
}

/* One that shares no map file with the game's is surely meant to add to it, and is checked as if it did. */
static void drop_lacking_lines(struct install *install, struct package *package, const struct level_line *first)
{
    const char *file = first->command.place.file;
    size_t kept = 0;
    const line_list lacking = lines_lacking(install, package, first->list, &kept);

    if (lacking.count == 0)
        return;
    FOR_EACH (struct level_line *, line, lacking)
        line->dropped_by = kept > 0 ? first : line->dropped_by;
    report_in_check(
        package->loader->map, kept == 0 && package->is_installed ? C_BREAKS_GAME : C_REMOVES_ROWS, place_at(file, 0),
        arena_format(install->heap,
                     "it takes the place of the game's %s, which then no longer loads %s%s; to add to the "
                     "game, put only the new lines in a .txt",
                     first->list, lacking.items[0]->command.argument, and_more(install->heap, lacking.count - 1)));
}

/* Mod Loader takes a level file to be complete. */
static void compare_level_files(struct install *install, struct package *package)
{
    struct hash lists = {0};

    FOR_EACH (const struct level_line *, line, package->lines)
        if (line->list && (package->mod || is_input(package->loader->map)) &&
            hash_add(install->heap, &lists, line->list))
            drop_lacking_lines(install, package, line);
}

void install_join_lines(struct install *install)
{
    struct hash paths = {0};
    package_list others = {0};

    FOR_EACH (struct package *, level, install->levels)
        if (level != install->game)
            LIST_PUSH(install->heap, others, level);
    FOR_EACH (struct package *, mod, install->mods)
        LIST_PUSH(install->heap, others, mod);
    if (install->game)
        add_lines(install, &paths, install->game);
    FOR_EACH (struct package *, package, others) {
        add_lines(install, &paths, package);
        if (install->game)
            compare_level_files(install, package);
    }
    hash_release(install->heap, &paths);
}
