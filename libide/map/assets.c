#include "map/assets.h"

#include "binary/collision.h"
#include "disk/files.h"

bool assets_add_name(struct ide_map *map, const char *name)
{
    const bool is_model = name_ends(name, ".dff");

    if (!is_model && !name_ends(name, ".txd"))
        return false;
    hash_add(map->heap, &map->assets->files, name);
    map->assets->has_models |= is_model;
    map->assets->has_textures |= !is_model;
    return true;
}

bool assets_have_file(const struct ide_map *map, const char *name)
{
    return hash_get(&map->assets->files, name) || (map->context && hash_get(&map->context->assets->files, name));
}

static const struct bounds *own_bounds(struct ide_map *map, const char *model)
{
    struct assets *assets = map->assets;

    while (assets->collision_files_read < assets->collision_files.count) {
        const struct collision_file *file = &assets->collision_files.items[assets->collision_files_read++];
        char *bytes = disk_read_part(map, file->path, file->offset, file->size);
        if (bytes)
            collision_read(map, file->shown, (struct span){bytes, (size_t)file->size});
        heap_release(map->heap, bytes);
    }
    return hash_get(&assets->bounds, model);
}

const struct bounds *assets_bounds(struct ide_map *map, const char *model)
{
    const struct bounds *bounds = own_bounds(map, model);

    return bounds || !map->context ? bounds : own_bounds(map->context, model);
}
