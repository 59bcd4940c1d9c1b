/* The result's texture dictionaries: what each holds, and under which names. */
#include "port/asset_port.h"

#include "assets/txd.h"

static uint64_t digest_of(struct port *port, const struct stored_texture *texture)
{
    struct heap *heap = port->map->heap;
    const struct stored_txd *file = texture->file;
    void **slot = hash_slot_number(heap, &port->assets->digests, (int64_t)(intptr_t)file);
    struct opened_asset opened;
    struct txd txd;

    if (!*slot) {
        const size_t count = file->textures.items[file->textures.count - 1]->position + 1;
        uint64_t *digests = *slot = arena_zeroed(heap, count * sizeof *digests);
        const bool agrees = !stored_txd_open(port->map, file, &opened, &txd) && txd.textures.count >= count;
        require_unchanged(port->map, file->asset, agrees);
        for (size_t i = 0; agrees && i < count; i++)
            digests[i] = texture_digest(&txd.textures.items[i]);
        asset_close(&opened);
    }
    return ((const uint64_t *)*slot)[texture->position];
}

/* Gives the texture's name in the dictionary. One with the same name and texels serves for both. */
static const char *take_texture(struct port *port, struct dictionary *dictionary, const struct stored_texture *texture)
{
    struct heap *heap = port->map->heap;
    const char *name = hash_get_number(&dictionary->taken, (int64_t)(intptr_t)texture);
    const struct stored_texture *other = NULL;

    if (name)
        return name;
    name = texture->name;
    for (unsigned attempt = 1;
         (other = hash_get(&dictionary->by_name, name)) != NULL && digest_of(port, other) != digest_of(port, texture);
         attempt++)
        name = name_stem(heap, span_of(texture->name), TEXTURE_NAME_SIZE - 1, attempt);
    *hash_slot_number(heap, &dictionary->taken, (int64_t)(intptr_t)texture) = (void *)name;
    if (other)
        return name;
    *hash_slot(heap, &dictionary->by_name, name) = (void *)texture;
    LIST_PUSH(heap, dictionary->textures, ((struct texture_choice){texture, name}));
    dictionary->size += texture->size;
    return name;
}

/* Across games, a dictionary takes in what its models need from its parents. */
static void find_needed(struct port *port)
{
    struct texture_index *index = &port->assets->textures;

    FOR_EACH (const struct model_mapping *, mapping, port->mappings) {
        struct txd_mapping *txd = mapping->file ? mapping->txd : NULL;
        for (const char *parent = NULL; txd && !txd->is_needed && !txd->is_installed;
             txd = parent && !port->changes_game ? hash_get(&port->txds_by_name, parent) : NULL) {
            txd->is_needed = true;
            parent = dictionary_parent(index, txd->name);
        }
    }
    if (!port->changes_game)
        return;
    FOR_EACH_IN_SECTION (link, port->map, S_TXDP) {
        port->rows_before[S_TXDP]++;
        link->home = NULL;
    }
    sweep_left_out(port);
}

static void fill_dictionary(struct port *port, const struct txd_mapping *txd)
{
    const stored_txd_list *files = dictionary_files(&port->assets->textures, txd->name);

    FOR_EACH (const struct stored_txd *, file, *files) {
        const struct place place = place_at(asset_shown(port->map->heap, file->asset), 0);
        if (file->damage)
            report(port->map, C_ASSET_CHANGED, place, "its textures are left out: %s", file->damage);
        for (size_t i = 0; i < file->notes.list.count; i++)
            report_text(port->map, asset_note_code(file->notes.list.items[i].kind), place,
                        file->notes.list.items[i].text);
        /* Most of the built-in dictionary is the old game's own. */
        FOR_EACH (const struct stored_texture *, texture, file->textures)
            if (texture->size > 0 && !same_name(txd->name, BUILT_IN_TXD))
                take_texture(port, txd->dictionary, texture);
    }
}

static void report_missing(struct port *port, struct model_mapping *mapping, const text_list *missing,
                           const char *absent)
{
    struct heap *heap = port->map->heap;
    const char *first = missing->items[0];
    const char *names = missing->count == 1
                            ? arena_format(heap, "the texture %s", first)
                            : arena_format(heap, "%s and %zu more of its textures", first, missing->count - 1);

    if (absent)
        report_model(port, mapping, C_TEXTURE_MISSING, "it is drawn without %s, because %s.txd is missing or unusable",
                     names, absent);
    else
        report_model(port, mapping, C_TEXTURE_MISSING, "it is drawn without %s, which %s.txd lacks", names,
                     mapping->txd->name);
}

static void supply_textures(struct port *port, struct model_file *file)
{
    struct heap *heap = port->map->heap;
    const struct txd_mapping *own = file->mapping->txd;
    const char *absent = NULL;
    text_list missing = {0};

    FOR_EACH (const char *, name, file->textures) {
        const char *holder = NULL;
        const struct stored_texture *texture = texture_find(&port->assets->textures, own->name, name, &holder);
        const struct txd_mapping *host = holder ? hash_get(&port->txds_by_name, holder) : NULL;
        if (host && host->is_installed)
            continue;
        if (!texture || texture->size == 0) {
            LIST_PUSH(heap, missing, name);
            absent = absent || texture ? absent : holder;
            continue;
        }
        const char *new_name =
            take_texture(port, (host && host->dictionary && !port->changes_game ? host : own)->dictionary, texture);
        if (!same_name(new_name, name))
            *hash_slot(heap, &file->texture_names, name) = (void *)new_name;
    }
    if (missing.count > 0)
        report_missing(port, file->mapping, &missing, absent);
    if (file->texture_names.count > 0)
        measure_model_file(file);
}

void plan_dictionaries(struct port *port)
{
    struct heap *heap = port->map->heap;
    struct hash by_name = {0};

    find_needed(port);
    merge_txds(port);
    FOR_EACH (struct txd_mapping *, txd, port->txds) {
        if (!txd->is_needed || map_failed(port->map) ||
            !io_progress(port->map, &port->session->io, txd->name, txd_at, port->txds.count))
            continue;
        void **slot = hash_slot(heap, &by_name, txd->new_name);
        txd->dictionary = slot_value(heap, slot, sizeof *txd->dictionary);
        txd->dictionary->port = port;
        txd->dictionary->name = txd->new_name;
        fill_dictionary(port, txd);
    }
    FOR_EACH (const struct model_mapping *, mapping, port->mappings)
        if (mapping->file && mapping->txd->dictionary && !map_failed(port->map))
            supply_textures(port, mapping->file);
}

/* Writes the choices from `first` on that lie in one file, and returns the one after them. */
static size_t write_run(struct map *map, const struct dictionary *dictionary, size_t first, struct buffer *out)
{
    const struct texture_choice *choices = dictionary->textures.items;
    const struct stored_txd *file = choices[first].texture->file;
    struct asset_notes notes = {0};
    struct opened_asset opened;
    struct txd txd;
    bool agrees = !stored_txd_open(map, file, &opened, &txd);
    size_t i = first;

    for (; agrees && i < dictionary->textures.count && choices[i].texture->file == file; i++) {
        const struct stored_texture *texture = choices[i].texture;
        const struct rw_chunk *chunk = texture->position < txd.textures.count
                                           ? texture_convert(&opened.heap, &txd.textures.items[texture->position],
                                                             choices[i].name, dictionary->port->to, &notes)
                                           : NULL;
        agrees = chunk && rw_size(chunk) == texture->size;
        if (agrees)
            rw_write(out, chunk, dictionary->port->to);
    }
    asset_close(&opened);
    require_unchanged(map, file->asset, agrees);
    return i;
}

void write_dictionary(struct map *map, const void *subject, struct buffer *out)
{
    const struct dictionary *dictionary = subject;

    txd_write_start(out, (uint16_t)dictionary->textures.count, dictionary->size, dictionary->port->to);
    for (size_t i = 0; i < dictionary->textures.count && !map_failed(map);)
        i = write_run(map, dictionary, i, out);
    txd_write_end(out, dictionary->port->to);
}
