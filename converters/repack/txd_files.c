#include "repack/txd_files.h"

#include "assets/new_names.h"
#include "assets/textures.h"
#include "map/leave_out.h"
#include "repack/model_files.h"
#include "repack/txd_merging.h"

/* A texture in a TXD of the result. */
struct texture_choice {
    const struct stored_texture *texture;
    const char *name;
};

struct txd_file {
    enum game game;
    LIST(struct texture_choice) textures;
    const struct txd_mapping *parent; /* that stays a file of its own, or NULL */
    struct hash by_name;              /* to a struct name_use */
    struct hash by_texels; /* the name here of each texture that has met a namesake, by its old name and digest */
    struct hash taken;     /* each one's name here, by its address */
    uint64_t size;         /* of the textures */
};

struct name_use {
    const struct stored_texture *first; /* until its digest is known */
    unsigned attempts;                  /* at a new name for its namesakes */
};

struct txd_planner {
    struct map *map;
    struct texture_index *index;
    struct hash digests; /* by a texture's address */
    const struct mappings *mappings;
    bool keeps_parents; /* across games and for a server, a TXD takes in what its models need from its parents */
};

static const char *texels_key(struct txd_planner *planner, const struct stored_texture *stored)
{
    struct map *map = planner->map;
    const char *key = hash_get_number(&planner->digests, (intptr_t)stored);
    struct opened_asset opened;
    struct texture texture;

    if (key)
        return key;
    const bool agrees =
        !textures_open(map, stored, stored, &opened) && texture_reread(&opened, stored, stored, &texture);
    require_unchanged(map, stored->file->asset, agrees);
    key = arena_format(map->heap, "%llx %s", agrees ? (unsigned long long)texture_digest(&texture) : 0, stored->name);
    asset_close(&opened);
    *hash_slot_number(map->heap, &planner->digests, (intptr_t)stored) = (void *)key;
    return key;
}

static void add_texture(struct heap *heap, struct txd_file *file, const struct stored_texture *texture,
                        const char *name)
{
    *hash_slot(heap, &file->by_name, name) = arena_clone(heap, &(struct name_use){texture}, sizeof(struct name_use));
    LIST_PUSH(heap, file->textures, ((struct texture_choice){texture, name}));
    file->size += texture->size;
}

/* One with the same name and texels serves for both. Texels are read only here, where names clash. */
static const char *take_namesake(struct txd_planner *planner, struct txd_file *file,
                                 const struct stored_texture *texture, struct name_use *use)
{
    struct heap *heap = planner->map->heap;

    if (use->first && same_name(use->first->name, texture->name))
        *hash_slot(heap, &file->by_texels, texels_key(planner, use->first)) = (void *)texture->name;
    use->first = NULL;

    const char *key = texels_key(planner, texture);
    const char *name = hash_get(&file->by_texels, key);
    if (name)
        return name;
    do
        name = name_stem(heap, span_of(texture->name), TEXTURE_NAME_SIZE - 1, ++use->attempts);
    while (hash_get(&file->by_name, name));
    *hash_slot(heap, &file->by_texels, key) = (void *)name;
    add_texture(heap, file, texture, name);
    return name;
}

/* Gives the texture's name in the file. */
static const char *take_texture(struct txd_planner *planner, struct txd_file *file,
                                const struct stored_texture *texture)
{
    struct heap *heap = planner->map->heap;
    const char *name = hash_get_number(&file->taken, (intptr_t)texture);
    struct name_use *use = hash_get(&file->by_name, texture->name);

    if (name)
        return name;
    name = use ? take_namesake(planner, file, texture, use) : texture->name;
    if (!use)
        add_texture(heap, file, texture, name);
    *hash_slot_number(heap, &file->taken, (intptr_t)texture) = (void *)name;
    return name;
}

static struct txd_mapping *kept_parent(struct txd_planner *planner, const struct txd_mapping *txd)
{
    const char *parent = txd_parent(planner->index, txd->name);

    return parent && planner->keeps_parents ? hash_get(&planner->mappings->txds_by_name, parent) : NULL;
}

static void find_needed(struct txd_planner *planner)
{
    FOR_EACH (const struct model_mapping *, mapping, planner->mappings->models)
        for (struct txd_mapping *txd = mapping->file ? mapping->txd : NULL;
             txd && !txd->is_needed && !txd->is_installed; txd = kept_parent(planner, txd))
            txd->is_needed = true;
    if (planner->keeps_parents)
        return;
    FOR_EACH_IN_SECTION (link, planner->map, S_TXDP)
        link->home = NULL;
    sweep_left_out(planner->map);
}

static void fill_file(struct txd_planner *planner, const struct txd_mapping *txd)
{
    struct map *map = planner->map;
    const stored_txd_list *files = txd_sources(planner->index, txd->name);

    FOR_EACH (const struct stored_txd *, file, *files) {
        const struct place place = place_at(asset_shown(map->heap, file->asset), 0);
        if (file->damage)
            report(map, C_ASSET_CHANGED, place, "its textures are left out: %s", file->damage);
        FOR_EACH_ITEM (const struct asset_note *, note, file->notes.list)
            report_text(map, asset_note_code(note->kind), place, note->text);
        /* Most of the built-in TXD is the old game's own. */
        FOR_EACH (const struct stored_texture *, texture, file->textures)
            if (texture->size > 0 && !same_name(txd->name, BUILT_IN_TXD))
                take_texture(planner, txd->file, texture);
    }
}

static void report_missing(struct map *map, struct model_mapping *mapping, const text_list *missing, const char *absent)
{
    struct heap *heap = map->heap;
    const char *first = missing->items[0];
    const char *names = missing->count == 1
                            ? arena_format(heap, "the texture %s", first)
                            : arena_format(heap, "%s and %zu more of its textures", first, missing->count - 1);

    if (absent)
        report_model(map, mapping, C_TEXTURE_MISSING, "it is drawn without %s, because %s.txd is missing or unusable",
                     names, absent);
    else
        report_model(map, mapping, C_TEXTURE_MISSING, "it is drawn without %s, which %s.txd lacks", names,
                     mapping->txd->name);
}

static void supply_textures(struct txd_planner *planner, struct model_mapping *mapping)
{
    struct map *map = planner->map;
    struct model_file *model = mapping->file;
    const char *absent = NULL;
    text_list missing = {0};

    FOR_EACH (const char *, name, model->textures) {
        const char *holder = NULL;
        const struct stored_texture *texture = texture_find(planner->index, mapping->txd->name, name, &holder);
        const struct txd_mapping *host = holder ? hash_get(&planner->mappings->txds_by_name, holder) : NULL;
        if (host && host->is_installed)
            continue;
        if (!texture || texture->size == 0) {
            LIST_PUSH(map->heap, missing, name);
            absent = absent || texture ? absent : holder;
            continue;
        }
        const char *new_name =
            take_texture(planner, (host && host->file && planner->keeps_parents ? host : mapping->txd)->file, texture);
        if (!same_name(new_name, name))
            *hash_slot(map->heap, &model->texture_names, name) = (void *)new_name;
    }
    if (missing.count > 0)
        report_missing(map, mapping, &missing, absent);
    if (model->texture_names.count > 0)
        measure_model_file(map, model);
}

void plan_txd_files(const struct asset_origins *origins, const struct io *io, struct texture_index *index, size_t slots,
                    bool keeps_parents, struct mappings *mappings)
{
    struct map *map = origins->map;
    const enum game to = index->game;
    struct txd_planner planner = {map, index, .mappings = mappings, .keeps_parents = keeps_parents};
    struct hash by_name = {0};

    find_needed(&planner);
    merge_txds(origins, to, slots, mappings);
    FOR_EACH (struct txd_mapping *, txd, mappings->txds) {
        if (!txd->is_needed || map_failed(map) || !io_progress(map, io, txd->name, txd_at, mappings->txds.count))
            continue;
        txd->file = slot_value(map->heap, hash_slot(map->heap, &by_name, txd->new_name), sizeof *txd->file);
        txd->file->game = to;
        txd->file->parent = txd->file->parent ? txd->file->parent : kept_parent(&planner, txd);
        fill_file(&planner, txd);
    }
    FOR_EACH (struct model_mapping *, mapping, mappings->models)
        if (mapping->file && mapping->txd->file && !map_failed(map))
            supply_textures(&planner, mapping);
}

/* Writes the choices from `first` on that follow each other in one file, and returns the one after them. */
static size_t write_run(struct map *map, const struct txd_file *file, size_t first, struct buffer *out)
{
    const struct texture_choice *choices = file->textures.items;
    const struct stored_texture *head = choices[first].texture;
    struct asset_notes notes = {0};
    struct opened_asset opened;
    size_t end = first + 1;

    while (end < file->textures.count && choices[end].texture->file == head->file &&
           choices[end].texture->position == choices[end - 1].texture->position + 1)
        end++;
    bool agrees = !textures_open(map, head, choices[end - 1].texture, &opened);
    for (size_t i = first; agrees && i < end; i++) {
        struct texture texture;
        const struct rw_chunk *chunk =
            texture_reread(&opened, head, choices[i].texture, &texture)
                ? texture_convert(&opened.heap, &texture, choices[i].name, file->game, &notes)
                : NULL;
        agrees = chunk && rw_size(chunk) == choices[i].texture->size;
        if (agrees)
            rw_write(out, chunk, file->game);
    }
    asset_close(&opened);
    require_unchanged(map, head->file->asset, agrees);
    return end;
}

static void write_txd_file(struct map *map, const void *subject, struct buffer *out)
{
    const struct txd_file *file = subject;

    txd_write_start(out, (uint16_t)file->textures.count, file->size, file->game);
    for (size_t i = 0; i < file->textures.count && !map_failed(map);)
        i = write_run(map, file, i, out);
    txd_write_end(out, file->game);
}

void add_txd_assets(struct map *result, const struct txd_mapping *txd)
{
    for (int depth = 0; txd && txd->file && depth <= MOST_TXD_ANCESTORS; depth++, txd = txd->file->parent) {
        if (txd->file->textures.count > TXD_MAX_TEXTURES)
            report(result, C_UNLOADABLE, place_of(txd->first_use, F_TXD), "%s.txd would hold more than %d textures",
                   txd->new_name, TXD_MAX_TEXTURES);
        assets_add_produced(result, txd->new_name, ASSET_TEXTURES, txd_size(txd->file->size), write_txd_file,
                            txd->file);
    }
}
