/* The result's assets on their way out: in one archive, or as loose files. */
#include "port/asset_port.h"

#include "assets/img_write.h"
#include "assets/txd.h"

/* What the archive's name leaves for the number of a collision file. */
enum { NUMBER_ROOM = 4 };

struct packed_archive {
    const struct port *port;
    struct img_layout layout;
};

static void write_archive(struct map *map, const void *subject, struct buffer *out)
{
    const struct packed_archive *archive = subject;
    const struct asset_port *assets = archive->port->assets;

    put_span(out, archive->layout.header);
    for (size_t i = 0; i < assets->outputs.count && !map_failed(map); i++) {
        const struct asset_output *output = &assets->outputs.items[i];
        if (!io_progress(map, &archive->port->session->io, output->item.path, i, assets->outputs.count))
            return;
        output->item.write(map, output->item.subject, out);
        img_pad(out, output->size);
    }
}

static void add_extra_file(struct port *port, const char *path, output_writer *write, const void *subject)
{
    LIST_PUSH(port->map->heap, port->session->extra_files,
              ((struct extra_file){path, .needs_game_files = true, .write = write, .subject = subject}));
}

void add_asset_output(struct port *port, const char *name, uint64_t size, output_writer *write, const void *subject)
{
    struct asset_port *assets = port->assets;
    struct heap *heap = port->map->heap;
    const enum asset_kind kind = asset_kind_of(name);
    const bool is_listed = kind == ASSET_COLLISION && !ASSET_FACTS[port->to].col_goes_in_archive;
    const char *archive = arena_format(heap, "models/%s%s", assets->name, port->options->loose ? "" : ".img");
    const char *path = is_listed ? path_join(heap, "models/coll", name) : path_join(heap, archive, name);

    /* A mod loader streams loose files as if they were packed, so they take the same slots. */
    assets_add(port->map,
               (struct asset){name, kind, is_listed ? ASSET_LISTED : ASSET_PACKED, .path = is_listed ? path : archive});
    if (is_listed)
        assets->collision_file = path;
    if (is_listed || port->options->loose) {
        add_extra_file(port, path, write, subject);
        return;
    }
    assets->archive = archive;
    LIST_PUSH(heap, assets->outputs, ((struct asset_output){{name, write, subject}, size}));
}

static void add_archive(struct port *port)
{
    struct map *map = port->map;
    const struct asset_port *assets = port->assets;
    struct packed_archive *archive = arena_zeroed(map->heap, sizeof *archive);
    struct img_file *files = heap_zeroed(map->heap, assets->outputs.count, sizeof *files);

    for (size_t i = 0; i < assets->outputs.count; i++)
        files[i] = (struct img_file){assets->outputs.items[i].item.path, assets->outputs.items[i].size};
    archive->port = port;

    const char *fault = img_lay_out(map->heap, files, assets->outputs.count, port->to, &archive->layout);
    if (fault)
        report(map, C_UNLOADABLE, place_at(assets->archive, 0), "%s%s", fault,
               port->options->rename ? "" : "; --rename shortens names");
    add_extra_file(port, assets->archive, write_archive, archive);
    if (archive->layout.has_dir_file)
        add_extra_file(port, path_with_extension(map->heap, assets->archive, ".dir"), output_bytes,
                       &archive->layout.directory);
}

static void add_stems(struct heap *heap, const struct map *target, struct hash *stems)
{
    for (size_t i = 0; i < target->entries.count; i++)
        hash_add(heap, stems, path_stem(heap, path_plain(heap, target->entries.items[i].argument)));
    FOR_EACH (const struct asset *, asset, target->assets.all) {
        hash_add(heap, stems, path_stem(heap, asset->path));
        if (asset->kind == ASSET_COLLISION)
            hash_add(heap, stems, path_stem(heap, asset->name));
    }
}

/* After the first IDE. A mod loader goes by names alone, so no archive or collision file of the target may have it. */
static const char *choose_name(const struct port *port, const struct model_mapping *first)
{
    struct heap *heap = port->map->heap;
    const char *prefix = GAMES[port->from].rename_prefix;
    const char *stem = path_stem(heap, first->model->definition->origin->shown);
    const char *name = NULL;
    struct hash taken = {0};

    if (port->target)
        add_stems(heap, port->target, &taken);
    for (unsigned attempt = 0; !name || hash_get(&taken, name); attempt++)
        name = arena_format(heap, "%s%s", prefix,
                            name_stem(heap, span_of(stem), IMG_MAX_STEM - NUMBER_ROOM - strlen(prefix), attempt));
    return name;
}

static void add_dictionaries(struct port *port, const struct txd_mapping *txd)
{
    for (int depth = 0; txd && txd->dictionary && depth <= MOST_TXD_ANCESTORS; depth++) {
        struct dictionary *dictionary = txd->dictionary;
        const char *parent = port->changes_game ? NULL : dictionary_parent(&port->assets->textures, txd->name);
        if (dictionary->textures.count > TXD_MAX_TEXTURES)
            report(port->map, C_UNLOADABLE, place_of(txd->first_use, F_TXD), "%s.txd would hold more than %d textures",
                   dictionary->name, TXD_MAX_TEXTURES);
        else if (!dictionary->is_added)
            add_asset_output(port, arena_format(port->map->heap, "%s.txd", dictionary->name),
                             txd_size(dictionary->size), write_dictionary, dictionary);
        dictionary->is_added = true;
        txd = parent ? hash_get(&port->txds_by_name, parent) : NULL;
    }
}

void assets_attach(struct port *port)
{
    struct asset_port *assets = port->assets;
    struct map *map = port->map;

    /* They are still the old game's, under their old names. */
    map->assets.stays_closed |= port->changes_game || port->changes_ids;
    if (!assets)
        return;
    /* From here on they are the result's, which exist only by name until they are written. */
    map->assets = (struct assets){.is_partial = true, .stays_closed = true};
    FOR_EACH (const struct model_mapping *, mapping, port->mappings) {
        if (!is_in_result(mapping))
            continue;
        assets->name = assets->name ? assets->name : choose_name(port, mapping);
        assets->model_count++;
        add_dictionaries(port, mapping->txd);
        const char *name = arena_format(map->heap, "%s.dff", mapping->new_name);
        if (!assets_find(map, name))
            add_asset_output(port, name, mapping->file->size, write_model_file, mapping->file);
    }
    add_collision_outputs(port);
    if (assets->archive)
        add_archive(port);
}
