#include "repack/lone_assets.h"

#include "assets/col.h"
#include "assets/dff_convert.h"
#include "assets/opened.h"
#include "assets/txd.h"
#include "repack/lone_choice.h"

struct lone_asset {
    const struct asset *asset;
    enum game from, to;
    bool keeps_colours;
};

struct conversion {
    const struct asset *asset;
    enum game from, to;
    bool keeps_colours;
    struct opened_asset opened;
    struct asset_notes notes;
    struct buffer *out; /* NULL in a trial */
    uint64_t size;
};

/* Each returns why the file is unusable, or NULL. Within one game it only reads. */
typedef const char *converter(struct conversion *conversion);

/* Without a row, only this tells a vehicle or an animated model from a static one. */
static bool has_parts(const struct dff *dff, enum game game)
{
    unsigned slots = 0;

    for (size_t i = 0; i < dff->atomics.count; i++) {
        const unsigned slot = dff_slot(dff->atomics.items[i].name, game);
        if (slot >= MAX_ROW_MESHES || slots & 1U << slot)
            return true;
        slots |= 1U << slot;
    }
    return dff->atomics.count == 0;
}

static void note_row(struct conversion *conversion, const struct dff_result *result)
{
    struct heap *heap = &conversion->opened.heap;

    if (result->effects.count > 0)
        add_asset_note(heap, &conversion->notes, ASSET_LOSS,
                       "its %zu effects need 2dfx rows, which only a port with its IDE writes", result->effects.count);
    if (result->row.is_damageable)
        add_asset_note(heap, &conversion->notes, ASSET_GUESS, "it has a damaged mesh, so its row needs IS_DAMAGABLE");
    if (result->row.mesh_count > 1)
        add_asset_note(heap, &conversion->notes, ASSET_GUESS, "its row must count %zu meshes", result->row.mesh_count);
}

static const char *convert_model(struct conversion *conversion)
{
    struct heap *heap = &conversion->opened.heap;
    struct dff dff;
    struct dff_result result;
    const char *fault = dff_read_checked(heap, conversion->opened.bytes, &dff);

    if (fault || conversion->from == conversion->to)
        return fault;
    fault = dff_convert(heap, &dff,
                        &(struct dff_port){conversion->from, conversion->to, path_stem(heap, conversion->asset->name),
                                           .keeps_frames = has_parts(&dff, conversion->from),
                                           .keeps_colours = conversion->keeps_colours},
                        &result);
    if (fault)
        return fault;
    conversion->notes = result.notes;
    note_row(conversion, &result);
    conversion->size = rw_size(result.file);
    if (conversion->out)
        rw_write(conversion->out, result.file, conversion->to);
    return NULL;
}

static const char *convert_textures(struct conversion *conversion)
{
    struct heap *heap = &conversion->opened.heap;
    struct txd txd;
    const char *fault = txd_read(heap, conversion->opened.bytes, &txd);

    if (fault || conversion->from == conversion->to)
        return fault;

    const struct rw_chunk *file = txd_convert(heap, &txd, conversion->to, &conversion->notes);
    conversion->size = rw_size(file);
    if (conversion->out)
        rw_write(conversion->out, file, conversion->to);
    return NULL;
}

static const char *convert_collision(struct conversion *conversion)
{
    struct heap *heap = &conversion->opened.heap;
    struct span rest = conversion->opened.bytes;
    struct col_entry entry;

    if (!col_starts(rest))
        return COL_FOREIGN;
    while (col_next(&rest, &entry)) {
        if (entry.damage)
            return arena_format(heap, "its entry %s is damaged: %s", entry.name, entry.damage);
        if (conversion->from == conversion->to)
            continue;
        struct asset_notes notes = {0};
        const struct col_model model = col_convert(heap, &entry, conversion->from, conversion->to, &notes);
        for (size_t i = 0; i < notes.list.count; i++)
            add_asset_note(heap, &conversion->notes, notes.list.items[i].kind, "%s: %s", entry.name,
                           notes.list.items[i].text);
        conversion->size += col_size(&model);
        if (conversion->out)
            col_write(heap, conversion->out, &model);
    }
    while (rest.length > 0 && rest.start[rest.length - 1] == '\0')
        rest.length--;
    if (rest.length > 0 && conversion->from != conversion->to)
        add_asset_note(heap, &conversion->notes, ASSET_UNUSED, "%zu bytes after its last entry are left out",
                       rest.length);
    return NULL;
}

/* An archive's entries come out as they are, whatever is in them, unless they go to another game. */
static bool is_only_copied(const struct lone_asset *lone)
{
    return lone->asset->origin == ASSET_PACKED && (lone->from == lone->to || lone->asset->kind >= ASSET_PLACEMENTS);
}

static const char *run_conversion(struct map *map, const struct lone_asset *lone, struct conversion *conversion)
{
    static converter *const CONVERTERS[] = {
        [ASSET_MODEL] = convert_model, [ASSET_TEXTURES] = convert_textures, [ASSET_COLLISION] = convert_collision};
    const char *fault = asset_open(map, lone->asset, &conversion->opened);

    return fault || is_only_copied(lone) ? fault : CONVERTERS[lone->asset->kind](conversion);
}

static void write_asset(struct map *map, const void *subject, struct buffer *out)
{
    const struct lone_asset *lone = subject;
    struct conversion conversion = {lone->asset, lone->from, lone->to, lone->keeps_colours, .out = out};
    const char *fault = run_conversion(map, lone, &conversion);

    if (fault)
        report(map, C_READ_FAILED, place_at(asset_shown(map->heap, lone->asset), 0), "%s", fault);
    else if (lone->from == lone->to || is_only_copied(lone))
        put_span(out, conversion.opened.bytes);
    asset_close(&conversion.opened);
}

/* Reports the file's losses, and finds its size. False if it is unusable. */
static bool try_asset(struct map *map, const struct lone_asset *lone, uint64_t *size)
{
    const struct place place = place_at(asset_shown(map->heap, lone->asset), 0);
    struct conversion conversion = {lone->asset, lone->from, lone->to, lone->keeps_colours};

    *size = lone->asset->size;
    if (is_only_copied(lone) && lone->from != lone->to)
        report(map, C_NOT_CONVERTED, place, "it is no model, TXD or collision file, so it is written as it is");
    if (is_only_copied(lone))
        return true;

    const char *fault = run_conversion(map, lone, &conversion);
    if (fault && lone->asset->is_named)
        report(map, C_BAD_ASSET, place, "%s", fault);
    else if (fault)
        report(map, C_FILE_UNREADABLE, place, "left out: %s", fault);
    for (size_t i = 0; !fault && i < conversion.notes.list.count; i++)
        report(map, asset_note_code(conversion.notes.list.items[i].kind), place, "%s",
               conversion.notes.list.items[i].text);
    asset_close(&conversion.opened);
    *size = lone->from == lone->to ? *size : conversion.size;
    return !fault;
}

static struct assets convert_assets(struct map *map, const struct options *options, enum game to)
{
    struct map *result = map_new(map, to, MAP_COPY);
    const chosen_assets chosen = choose_lone_assets(map, options);

    FOR_EACH (const struct asset *, asset, chosen) {
        const struct lone_asset lone = {asset, map->game, to, options->keep_colours};
        uint64_t size = 0;
        if (try_asset(map, &lone, &size))
            assets_add(result,
                       (struct asset){asset->name, asset->kind, ASSET_LOOSE, .path = asset->path, .size = size,
                                      .produce = write_asset, .subject = arena_clone(map->heap, &lone, sizeof lone)});
    }
    if (result->assets.all.count == 0 && !map_failed(map))
        report(map, C_NOTHING_LEFT, NOWHERE, "no file is left to write");
    result->assets.are_produced = true;
    return result->assets;
}

/* The first of the options that only rows can follow, or NULL. */
static const char *edit_among(const struct options *options)
{
    const struct {
        bool is_set;
        const char *name;
    } edits[] = {{options->move.is_set, "move"},      {options->rotate.is_set, "rotate"},
                 {options->area.is_set, "area"},      {options->only.count > 0 && !options->loose, "only"},
                 {options->drop.count > 0, "drop"},   {options->replace.count > 0, "replace"},
                 {options->reuse.count > 0, "reuse"}, {options->ids != NULL, "ids"},
                 {options->rename, "rename"},         {options->merge, "merge"},
                 {options->split > 0, "split"},       {options->target.count > 0, "target"}};

    for (size_t i = 0; i < COUNT_OF(edits); i++)
        if (edits[i].is_set)
            return edits[i].name;
    return NULL;
}

void port_lone_assets(struct session *session, enum game to)
{
    struct map *map = session->map;
    const char *edit = edit_among(&session->options);

    if (edit && !session->options.loose && session->options.only.count > 0)
        report(map, C_USAGE, NOWHERE, "--only needs a map, or --loose to pick files out of an archive");
    else if (edit)
        report(map, C_USAGE, NOWHERE,
               "--%s needs a map, and the input has only models, textures or collision; add their IDE and IPL, or "
               "convert the files alone without it",
               edit);
    else if (to != map->game && (!has_portable_assets(map->game) || !has_portable_assets(to)))
        report(map, C_USAGE, NOWHERE, "the models, textures and collision of %s are not converted",
               GAMES[has_portable_assets(to) ? map->game : to].name);
    if (map_failed(map))
        return;
    map->assets = convert_assets(map, &session->options, to);
    map->game = to;
}

void plan_lone_assets(struct session *session, struct plan *plan)
{
    struct map *map = plan->map;
    const struct assets assets =
        map->assets.are_produced ? map->assets : convert_assets(map, &session->options, map->game);

    FOR_EACH (const struct asset *, asset, assets.all)
        LIST_PUSH(map->heap, plan->items, ((struct output_item){asset->name, asset->produce, asset->subject}));
    plan->holds_assets = true;
    if (plan->items.count == 1 && plan->path && !plan->is_folder && *path_extension(plan->path) &&
        !same_name(path_extension(plan->path), path_extension(plan->items.items[0].path)) && !session->options.force)
        report(map, C_USAGE, place_at(plan->path, 0), "the result is a %s file, which this name does not say",
               path_extension(plan->items.items[0].path));
}
