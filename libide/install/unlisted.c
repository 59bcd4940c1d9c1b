#include "install/unlisted.h"

#include "install/level.h"

bool loads_unlisted(const struct install *install, const struct package *mod, const char *path)
{
    struct map *map = mod->loader->map;
    const struct place place = place_at(package_path(mod, path), 0);
    const bool is_loaded = !install->game || is_plain_folder(mod);
    const char *cure = arena_format(map->heap, "put the line `%s data\\maps\\%s` in a .txt of the mod",
                                    name_ends(path, ".img")          ? "IMG"
                                    : kind_of_name(path) == KIND_IDE ? "IDE"
                                                                     : "IPL",
                                    path_name(path));

    if (install->game && !is_loaded && level_find(install->game, unwritten_line(install->game, path)))
        map->known_findings++;
    else if (!is_loaded)
        report(map, C_FILE_UNLISTED, place, "no level line loads it, so it is left out; %s", cure);
    else if (install->game)
        report_in_check(map, C_FILE_UNLISTED, place,
                        arena_format(map->heap, "no level line loads it, but it is checked as if one did; %s", cure));
    else if (mod->lines.count > 0 && kind_of_name(path) != KIND_OBJECT_DAT)
        report_in_check(
            map, C_FILE_UNLISTED, place,
            arena_format(map->heap, "no line of the mod loads it; unless it replaces a file of the game's, %s", cure));
    return is_loaded;
}
