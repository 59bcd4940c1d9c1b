#include "save/mod_name.h"

#include "text/level_file.h"

const char *mod_name(struct session *session)
{
    struct map *map = session->map;
    const char *input = session->inputs.count > 0 ? session->inputs.items[0].name : NULL;
    const struct source *source = input ? io_source_of(map, &session->io, input) : NULL;
    const char *real = source ? source_real_path(map, source, input) : NULL;
    const char *path = real ? real : input ? input : "";

    if (is_level_name(path) || is_readme(path))
        path = path_folder(map->heap, path);
    if (same_name(path_name(path), "data"))
        path = path_folder(map->heap, path);
    return *path_stem(map->heap, path) ? path_stem(map->heap, path) : "map";
}
