#include "map/map.h"

static const char *const EXTENSIONS[ASSET_KIND_COUNT] = {".dff", ".txd", ".col", ".ipl"};

enum asset_kind asset_kind_of(const char *name)
{
    enum asset_kind kind = ASSET_MODEL;

    while (kind < ASSET_KIND_COUNT && !name_ends(name, EXTENSIONS[kind]))
        kind++;
    return kind;
}

struct asset *assets_add(struct map *map, struct asset asset)
{
    struct asset *added = arena_clone(map->heap, &asset, sizeof asset);
    void **latest = hash_slot(map->heap, &map->assets.by_name, added->name);

    added->namesake = *latest;
    *latest = added;
    LIST_PUSH(map->heap, map->assets.all, added);

    return added;
}

void assets_add_produced(struct map *map, const char *stem, enum asset_kind kind, uint64_t size,
                         asset_producer *produce, const void *subject)
{
    const char *name = arena_format(map->heap, "%s%s", stem, EXTENSIONS[kind]);

    if (!hash_get(&map->assets.by_name, name))
        assets_add(map, (struct asset){name, kind, ASSET_LOOSE, .path = name, .size = size, .produce = produce,
                                       .subject = subject});
}

const struct asset *assets_find(const struct map *map, const char *name)
{
    const struct asset *best = map ? hash_get(&map->assets.by_name, name) : NULL;
    /* While the inputs load, the game may not be known yet. */
    const bool first_archive_wins = best && (map->game == NO_GAME || GAMES[map->game].first_archive_wins);

    /* The chain runs from the latest to the earliest. */
    for (const struct asset *other = best; other; other = other->namesake) {
        const bool earlier_wins = other->origin != ASSET_PACKED || first_archive_wins;
        if (asset_has_content(other) && (!asset_has_content(best) || other->origin > best->origin ||
                                         (other->origin == best->origin && earlier_wins)))
            best = other;
    }
    return best;
}

const char *asset_shown(struct heap *heap, const struct asset *asset)
{
    return asset->origin == ASSET_PACKED ? path_join(heap, asset->path, asset->name) : asset->path;
}
