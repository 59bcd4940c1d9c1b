#include "install/world_places.h"

#include "world/world_files.h"

/* A mod that is not installed yet may still be laid out as the game is. A load.txt heads one too. */
static enum world_layout layout_of(const struct package *package)
{
    if (package->is_installed)
        return AS_IN_MOD;
    return package->mod || is_readme(package->level) ? ANYWHERE : AS_IN_GAME;
}

void note_world_files(const struct package *package)
{
    struct map *map = package->loader->map;
    const struct world_folder folder = {package->source, package->root, package->prefix,
                                        package->is_installed || !is_input(map) ? package->mod : NULL,
                                        layout_of(package)};
    text_list paths = package->paths;

    if (folder.layout == ANYWHERE)
        leave_out_results(map_new_scratch(map), package->root, &paths);
    world_files_find(map, &folder, &paths);
}
