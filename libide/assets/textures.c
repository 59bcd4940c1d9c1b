#include "assets/textures.h"

#include "assets/opened.h"
#include "assets/txd.h"

static void store_textures(const struct texture_index *index, struct opened_asset *opened, const struct txd *txd,
                           struct stored_txd *file)
{
    struct heap *heap = index->map->heap;
    struct heap *scratch = &opened->heap;
    struct asset_notes notes = {0};
    const char *fault = txd_fault(scratch, txd, index->game);

    file->fault = fault ? arena_string(heap, fault) : NULL;
    for (size_t i = 0; i < txd->textures.count; i++) {
        const struct texture *texture = &txd->textures.items[i];
        if (hash_get(&file->by_name, texture->name))
            continue;
        const struct rw_chunk *converted = texture_convert(scratch, texture, NULL, index->game, &notes);
        struct stored_texture *stored = arena_take(heap, sizeof *stored);
        const uint64_t start = (uint64_t)(texture->bytes.start - opened->bytes.start);
        *stored = (struct stored_texture){file,
                                          i,
                                          start,
                                          start + texture->bytes.length,
                                          arena_string(heap, texture->name),
                                          converted ? rw_size(converted) : 0};
        *hash_slot(heap, &file->by_name, stored->name) = stored;
        LIST_PUSH(heap, file->textures, stored);
    }
    for (size_t i = 0; i < notes.list.count; i++)
        add_asset_note(heap, &file->notes, notes.list.items[i].kind, "%s", notes.list.items[i].text);
}

const char *textures_open(struct map *map, const struct stored_texture *first, const struct stored_texture *last,
                          struct opened_asset *opened)
{
    struct asset part = *first->file->asset;

    part.offset += first->start;
    part.size = last->end - first->start;
    return asset_open(map, &part, opened);
}

bool texture_reread(struct opened_asset *opened, const struct stored_texture *first,
                    const struct stored_texture *stored, struct texture *texture)
{
    const struct span bytes = {opened->bytes.start + (stored->start - first->start),
                               (size_t)(stored->end - stored->start)};

    return !texture_read(&opened->heap, bytes, texture) && strcmp(texture->name, stored->name) == 0;
}

static struct stored_txd *stored_file(struct texture_index *index, const struct asset *asset)
{
    struct heap *heap = index->map->heap;
    struct stored_txd *file = hash_get_number(&index->files, (int64_t)(intptr_t)asset);
    struct opened_asset opened;
    struct txd txd;

    if (file)
        return file;
    file = *hash_slot_number(heap, &index->files, (int64_t)(intptr_t)asset) = arena_zeroed(heap, sizeof *file);
    file->asset = asset;

    const char *damage = asset_open(index->map, asset, &opened);
    damage = damage ? damage : txd_read(&opened.heap, opened.bytes, &txd);
    if (damage)
        file->damage = arena_string(heap, damage);
    else
        store_textures(index, &opened, &txd, file);
    asset_close(&opened);
    return file;
}

/* Level lines add their TXDs to the built-in one. */
static void add_listed_files(struct texture_index *index, const struct map *map, const struct asset *known,
                             stored_txd_list *files)
{
    if (map)
        FOR_EACH (const struct asset *, asset, map->assets.all)
            if (asset->kind == ASSET_TEXTURES && asset->origin == ASSET_LISTED && asset->source && asset != known)
                LIST_PUSH(map->heap, *files, stored_file(index, asset));
}

const stored_txd_list *txd_sources(struct texture_index *index, const char *txd)
{
    struct heap *heap = index->map->heap;
    stored_txd_list *files = hash_get(&index->dictionaries, txd);

    if (files)
        return files;
    files = *hash_slot(heap, &index->dictionaries, txd) = arena_zeroed(heap, sizeof *files);

    const struct asset *asset = asset_among(index->map, index->context, txd, ".txd");
    if (asset)
        LIST_PUSH(heap, *files, stored_file(index, asset));
    if (same_name(txd, BUILT_IN_TXD)) {
        add_listed_files(index, index->map, asset, files);
        add_listed_files(index, index->context, asset, files);
    }
    return files;
}

const char *txd_parent(struct texture_index *index, const char *txd)
{
    const struct map *const maps[] = {index->context, index->map};

    for (size_t i = 0; i < COUNT_OF(maps) && !index->knows_parents; i++)
        if (maps[i])
            FOR_EACH_IN_SECTION (link, maps[i], S_TXDP)
                *hash_slot(index->map->heap, &index->parents, record_text(link, F_TXD)) =
                    (void *)record_text(link, F_PARENT_TXD);
    index->knows_parents = true;
    return hash_get(&index->parents, txd);
}

const struct stored_texture *texture_find(struct texture_index *index, const char *txd, const char *name,
                                          const char **holder)
{
    *holder = NULL;
    for (int depth = 0; txd && depth <= MOST_TXD_ANCESTORS; depth++, txd = txd_parent(index, txd)) {
        const stored_txd_list *files = txd_sources(index, txd);
        *holder = !*holder && files->count == 0 ? txd : *holder;
        FOR_EACH (const struct stored_txd *, file, *files) {
            const struct stored_texture *texture = hash_get(&file->by_name, name);
            *holder = texture || (!*holder && file->damage) ? txd : *holder;
            if (texture)
                return texture;
        }
    }
    return NULL;
}
