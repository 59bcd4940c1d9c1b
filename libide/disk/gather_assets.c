/* Archives and collision files among the inputs. */
#include "disk/gather.h"

#include "binary/archive.h"
#include "binary/binary_ipl.h"
#include "disk/files.h"
#include "disk/platform.h"
#include "map/assets.h"

static const char *sibling(struct ide_map *map, const char *path, const char *extension)
{
    struct hash listings = {0};
    const char *folder = path_folder(map->heap, path);
    const char *name =
        disk_resolve(map, &listings, folder, arena_format(map->heap, "%s%s", path_stem(map->heap, path), extension));

    return name ? path_join(map->heap, folder, name) : NULL;
}

void gather_collision(struct gatherer *gatherer, const char *disk_path)
{
    struct ide_map *map = gatherer->map;
    const struct collision_file file = {disk_path, disk_path, 0, platform_examine(map->heap, disk_path).size};

    LIST_PUSH(map->heap, map->assets->collision_files, file);
}

void gather_archive(struct gatherer *gatherer, const char *disk_path, const char *path, packed_list *ipls)
{
    struct ide_map *map = gatherer->map;
    const bool is_directory = name_ends(disk_path, ".dir");
    const char *img = is_directory ? sibling(map, disk_path, ".img") : disk_path;
    archive_directory entries = {0};

    if (!archive_list(map, img, is_directory ? disk_path : sibling(map, disk_path, ".dir"), &entries))
        return;
    disk_protect(map, disk_path);
    for (size_t i = 0; i < entries.count; i++) {
        const struct archive_entry *entry = &entries.items[i];
        if (assets_add_name(map, entry->name) || path_name(entry->name) != entry->name ||
            !path_stays_inside(entry->name))
            continue;
        if (name_ends(entry->name, ".col") && !img) {
            map->assets->is_partial = true;
        } else if (name_ends(entry->name, ".col")) {
            const struct collision_file file = {img, path_join(map->heap, img, entry->name), entry->offset,
                                                entry->size};
            LIST_PUSH(map->heap, map->assets->collision_files, file);
        } else if (name_ends(entry->name, ".ipl") && img) {
            const struct packed_ipl ipl = {
                entry->name,   img,         arena_format(map->heap, "%s.d/%s", path, entry->name),
                entry->offset, entry->size, entry->is_cut_short};
            LIST_PUSH(map->heap, *ipls, ipl);
        }
    }
    heap_release(map->heap, entries.items);
}

struct file *gather_packed(struct gatherer *gatherer, const struct packed_ipl *ipl)
{
    struct ide_map *map = gatherer->map;
    const char *shown = path_join(map->heap, ipl->archive, ipl->name);

    if (ipl->is_cut_short) {
        report(map, C_BAD_BINARY, place_at(shown, 0), "the archive ends before this entry does");
        return NULL;
    }
    struct span bytes = {disk_read_part(map, ipl->archive, ipl->offset, ipl->size), (size_t)ipl->size};
    if (!bytes.start)
        return NULL;
    while (!is_binary_ipl(bytes) && bytes.length > 0 && bytes.start[bytes.length - 1] == '\0')
        bytes.length--;
    return gather_bytes(gatherer, shown, ipl->path, KIND_IPL, bytes);
}
