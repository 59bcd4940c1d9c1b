/* Archives, models, textures and collision among the inputs. */
#include "load/loader.h"

#include "assets/archive.h"
#include "binary/binary_ipl.h"
#include "io/unreadable.h"
#include "world/world_files.h"

static const char *sibling(struct map *map, const struct source *source, const char *path, const char *extension)
{
    struct hash listings = {0};
    const char *folder = path_folder(map->heap, path);
    const char *name =
        source_resolve(map, source, &listings, folder, path_with_extension(map->heap, path_name(path), extension));

    return name ? path_join(map->heap, folder, name) : NULL;
}

struct asset *load_loose_asset(struct map *map, const struct source *source, const char *name, enum asset_origin origin)
{
    if (asset_kind_of(name) >= ASSET_PLACEMENTS)
        return NULL;
    return assets_add(map, (struct asset){path_name(name), asset_kind_of(name), origin, source, name, 0,
                                          source ? source_examine(map, source, name).size : 0});
}

void load_loose_assets(struct map *map, const struct source *source, const char *root, const text_list *paths)
{
    FOR_EACH (const char *, path, *paths) {
        const char *name = asset_kind_of(path) < ASSET_PLACEMENTS ? path_join(map->heap, root, path) : NULL;
        const struct asset *known = name ? assets_find(map, path_name(name)) : NULL;
        if (name && !(known && known->origin == ASSET_LISTED && strcmp(known->path, name) == 0))
            load_loose_asset(map, source, name, ASSET_LOOSE);
    }
}

static void report_sealed_entries(struct map *map, const char *img, const archive_directory *entries)
{
    const struct log_mark mark = log_mark_of(map);
    const char *first = NULL;
    size_t count = 0;

    FOR_EACH_ITEM (const struct asset *, entry, *entries)
        if (!entry->source && count++ == 0)
            first = entry->name;
    if (first)
        report(map, C_BAD_BINARY, place_at(img, 0),
               "%s%s, since gtamap reads no compressed or encrypted entry; rebuild the archive as version 2", first,
               and_more(map->heap, count - 1));
    excuse_unreadable(map, mark);
}

static bool list_entries(struct map *map, const struct source *source, const char *name, archive_directory *entries)
{
    const bool is_directory = name_ends(name, ".dir");
    const char *img = is_directory ? sibling(map, source, name, ".img") : name;
    const bool is_listed =
        archive_list(map, source, img, is_directory ? name : sibling(map, source, name, ".dir"), entries);

    if (is_listed && img)
        report_sealed_entries(map, img, entries);
    map->assets.is_partial |= !is_listed;
    return is_listed;
}

void load_archive(struct map *map, const struct source *source, const char *name, const char *path, ipl_list *ipls)
{
    archive_directory entries = {0};

    if (!list_entries(map, source, name, &entries))
        return;
    FOR_EACH_ITEM (const struct asset *, entry, entries) {
        world_entry_note(map, entry, path);
        if (entry->kind == ASSET_KIND_COUNT || path_name(entry->name) != entry->name || !path_stays_inside(entry->name))
            continue;
        map->assets.is_partial |= entry->kind == ASSET_COLLISION && !entry->source;
        if (entry->kind != ASSET_PLACEMENTS)
            assets_add(map, *entry);
        else if (entry->source)
            LIST_PUSH(map->heap, *ipls,
                      ((struct found_ipl){*entry, arena_format(map->heap, "%s.d/%s", path, entry->name)}));
    }
    heap_release(map->heap, entries.items);
}

/* Entries of every kind and name count as assets, and none is opened. */
static void load_to_unpack(struct loader *loader, const struct document *document)
{
    struct map *map = loader->map;
    const char *twin =
        sibling(map, document->source, document->name, name_ends(document->name, ".dir") ? ".img" : ".dir");
    archive_directory entries = {0};

    if (!twin && name_ends(document->name, ".dir"))
        report(map, C_BAD_BINARY, place_at(document->name, 0),
               "this is only an archive's directory; its .img must lie beside it");
    else if ((!twin || load_is_new(loader, document->source, twin)) &&
             list_entries(map, document->source, document->name, &entries))
        FOR_EACH_ITEM (const struct asset *, entry, entries)
            if (entry->source)
                assets_add(map, *entry);
    heap_release(map->heap, entries.items);
}

struct file *load_found_file(struct loader *loader, const struct found_ipl *ipl, enum kind kind)
{
    struct map *map = loader->map;
    const struct asset *where = &ipl->where;
    const char *shown = asset_shown(map->heap, where);

    if (where->origin != ASSET_PACKED)
        return load_map_file(loader, where->source, shown, ipl->path, kind);
    if (where->is_cut_short) {
        report(map, C_BAD_BINARY, place_at(shown, 0), "the archive ends before this entry does");
        return NULL;
    }

    struct span bytes = {source_read_part(map, where->source, where->path, where->offset, where->size),
                         (size_t)where->size};
    if (!bytes.start)
        return NULL;
    while (!is_binary_ipl(bytes) && bytes.length > 0 && bytes.start[bytes.length - 1] == '\0')
        bytes.length--;
    return load_map_bytes(loader, shown, ipl->path, kind, bytes);
}

void load_archive_file(struct loader *loader, const struct document *document)
{
    ipl_list ipls = {0};

    if (loader->unpacks) {
        load_to_unpack(loader, document);
        return;
    }
    /* Its .img stands for it. */
    if (document->in_folder && name_ends(document->name, ".dir"))
        return;
    load_archive(loader->map, document->source, document->name, document->path, &ipls);

    const struct log_mark mark = log_mark_of(loader->map);
    for (size_t i = 0; !document->in_folder && is_input(loader->map) && i < ipls.count; i++)
        load_found_file(loader, &ipls.items[i], KIND_IPL);
    excuse_unreadable(loader->map, mark);
}

void load_asset_file(struct loader *loader, const struct document *document)
{
    load_loose_asset(loader->map, document->source, document->name, ASSET_LOOSE)->is_named = !document->in_folder;
}
