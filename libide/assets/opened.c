#include "assets/opened.h"

#include "io/source.h"

static void release(void *resource)
{
    struct opened_asset *opened = resource;

    heap_release(opened->heap.owner, (void *)opened->bytes.start);
    heap_destroy(&opened->heap);
}

/* The asset may be a part of what its producer makes, as a collision entry is. */
static struct span produce(struct map *map, const struct asset *asset)
{
    struct buffer bytes = {map->heap};

    asset->produce(map, asset->subject, &bytes);
    if (map_failed(map) || asset->offset + asset->size > bytes.size) {
        buffer_release(&bytes);
        return (struct span){NULL, 0};
    }
    const char *whole = buffer_text(&bytes);
    return (struct span){memmove(bytes.data, whole + asset->offset, (size_t)asset->size), (size_t)asset->size};
}

const char *asset_open(struct map *map, const struct asset *asset, struct opened_asset *opened)
{
    /* Before the cleanup is pushed, since a producer opens assets too. */
    *opened = (struct opened_asset){{.owner = map->heap}, asset->produce ? produce(map, asset) : (struct span){0}};
    heap_push_cleanup(map->heap, release, opened);
    if (asset->is_cut_short)
        return "the archive ends before this entry does";
    if (asset->size > MAX_FILE_BYTES)
        return "it is larger than any game can load";

    const char *why = "it cannot be read";
    if (asset->source)
        opened->bytes.start = source_try_part(map, asset->source, asset->path, asset->offset, asset->size, &why);
    opened->bytes.length = opened->bytes.start ? (size_t)asset->size : 0;
    return opened->bytes.start ? NULL : why;
}

void asset_close(struct opened_asset *opened)
{
    heap_pop_cleanup(opened->heap.owner);
}

const struct asset *asset_among(const struct map *first, const struct map *second, const char *name,
                                const char *extension)
{
    const struct map *const maps[] = {first, second};

    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        const struct asset *asset =
            maps[i] ? assets_find(maps[i], arena_format(maps[i]->heap, "%s%s", name, extension)) : NULL;
        if (asset && asset_has_content(asset))
            return asset;
    }
    return NULL;
}
