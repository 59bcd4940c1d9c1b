/* Builds the target's clump out of pieces of the source's. */
#include "assets/dff_convert.h"

#include "assets/dff_geometry.h"
#include "assets/dff_meshes.h"
#include "dialects/asset_facts.h"
#include "dialects/servers.h"

enum { LAST_STILL_EFFECT = 4 }; /* the material effects after it move the texture */

struct converter {
    struct heap *heap;
    const struct dff *dff;
    const struct dff_port *port;
    struct dff_result *result;
    uint32_t version;
    bool doubles_faces;
    bool relights;
    struct hash textures_seen;
};

static void copy_chunk(struct converter *converter, struct rw_chunk *parent, const struct rw_chunk *chunk);

static bool game_reads(enum game game, uint32_t plugin)
{
    const struct plugin_facts *facts = plugin_facts(plugin);

    return facts && game_in(game, facts->games);
}

static uint32_t first_word(const struct rw_chunk *plugin)
{
    return plugin->data.length >= 4 ? read_u32(plugin->data.start) : 0;
}

/* What no table knows may depend on the version, or hold headers of its own. */
static bool plugin_id_crosses(const struct converter *converter, uint32_t id)
{
    const struct dff_port *port = converter->port;

    if (!port->keeps_frames && (id == PLUGIN_SKIN || id == PLUGIN_BONES))
        return false;
    /* A model of a map has its collision in an entry of its own. */
    if (id == PLUGIN_SERVER_COLLISION && port->row.mesh_count > 0)
        return false;
    return game_reads(port->to, id) || (port->from == port->to && converter->dff->version == converter->version);
}

static bool plugin_crosses(const struct converter *converter, const struct rw_chunk *plugin, uint32_t owner)
{
    /* It names the plugin whose pipeline draws its owner. */
    if (plugin->id == PLUGIN_RIGHTS)
        return plugin_id_crosses(converter, first_word(plugin));
    if (plugin->id == PLUGIN_MATERIAL_EFFECT && owner == RW_MATERIAL)
        return plugin->first &&
               (first_word(plugin) <= LAST_STILL_EFFECT || game_reads(converter->port->to, PLUGIN_UV_ANIMATION));
    return plugin_id_crosses(converter, plugin->id);
}

static void note_dropped_plugin(struct converter *converter, const struct rw_chunk *plugin)
{
    const struct plugin_facts *facts = plugin_facts(plugin->id);
    struct asset_notes *notes = &converter->result->notes;

    if (plugin->id == PLUGIN_SKIN && converter->port->keeps_frames)
        add_asset_note(converter->heap, notes, ASSET_LOSS, "it loses its skin, and no longer bends with its bones");
    else if (plugin->id == PLUGIN_MATERIAL_EFFECT && !plugin->first && first_word(plugin) != 0)
        add_asset_note(converter->heap, notes, ASSET_LOSS, "it loses a material effect that cannot be read");
    else if (facts && facts->shows && game_in(converter->port->from, facts->games) &&
             (!facts->can_be_idle || first_word(plugin) != 0))
        add_asset_note(converter->heap, notes, ASSET_LOSS, "it loses its %s, which %s cannot show", facts->shows,
                       GAMES[converter->port->to].title);
}

static bool doubles_night_colours(const struct converter *converter)
{
    return converter->doubles_faces && !converter->relights && game_reads(converter->port->to, PLUGIN_NIGHT_COLOURS);
}

/* Leaves out the plugins that the caller writes anew. */
static struct rw_chunk *copy_extension(struct converter *converter, struct rw_chunk *owner,
                                       const struct rw_chunk *extension)
{
    struct rw_chunk *copy = rw_add(converter->heap, owner, RW_EXTENSION);

    for (const struct rw_chunk *plugin = extension->first; plugin; plugin = plugin->next) {
        if (plugin->id == PLUGIN_FRAME_NAME || plugin->id == PLUGIN_EFFECTS ||
            (plugin->id == PLUGIN_MESH && converter->doubles_faces) ||
            (plugin->id == PLUGIN_NIGHT_COLOURS && (converter->relights || doubles_night_colours(converter))))
            continue;
        if (!plugin_crosses(converter, plugin, owner->id))
            note_dropped_plugin(converter, plugin);
        else if (plugin->first)
            copy_chunk(converter, copy, plugin);
        else
            rw_add_leaf(converter->heap, copy, plugin->id, plugin->data);
    }
    return copy;
}

static struct span texture_name(struct converter *converter, struct span field)
{
    const char *name = field_text(converter->heap, field);
    const struct hash *names = converter->port->texture_names;
    const char *new_name = names ? hash_get(names, name) : NULL;

    if (name[0] != '\0' && hash_add(converter->heap, &converter->textures_seen, name))
        LIST_PUSH(converter->heap, converter->result->textures, name);
    if (!new_name)
        return field;
    const size_t length = strlen(new_name), size = length / 4 * 4 + 4;
    return (struct span){memcpy(arena_zeroed(converter->heap, size), new_name, length), size};
}

static void copy_chunk(struct converter *converter, struct rw_chunk *parent, const struct rw_chunk *chunk)
{
    struct rw_chunk *copy = rw_add_leaf(converter->heap, parent, chunk->id, chunk->data);
    const struct rw_chunk *name = chunk->id == RW_TEXTURE ? rw_find(chunk, RW_STRING) : NULL;

    copy->is_bare = chunk->is_bare;
    for (const struct rw_chunk *child = chunk->first; child; child = child->next) {
        if (child == name)
            rw_add_leaf(converter->heap, copy, RW_STRING, texture_name(converter, child->data));
        else if (child->id == RW_EXTENSION && child->data.length == 0)
            copy_extension(converter, copy, child);
        else
            copy_chunk(converter, copy, child);
    }
}

static void move_effects_to_rows(struct converter *converter, const plugin_effect_list *entries)
{
    struct dff_result *result = converter->result;
    struct effect row;

    for (size_t i = 0; i < entries->count; i++) {
        if (!effect_from_plugin(converter->heap, &entries->items[i], converter->port->to, &row, &result->notes))
            continue;
        if (result->effects.count < MAX_MODEL_EFFECTS)
            LIST_PUSH(converter->heap, result->effects, row);
        else
            add_asset_note(converter->heap, &result->notes, ASSET_LOSS, "only its first %d effects are kept",
                           MAX_MODEL_EFFECTS);
    }
}

/* Rows replace a plugin that the source game never read. */
static void add_effects(struct converter *converter, struct rw_chunk *extension, const struct dff_geometry *geometry,
                        bool takes_rows)
{
    const struct dff_port *port = converter->port;
    struct asset_notes *notes = &converter->result->notes;
    const bool source_reads_plugin = GAMES[port->from].effects_in_models;
    const bool uses_rows = !source_reads_plugin && port->effects.count > 0;
    plugin_effect_list made = {0};
    struct plugin_effect entry;

    if (!GAMES[port->to].effects_in_models) {
        if (source_reads_plugin)
            move_effects_to_rows(converter, &geometry->effects);
        return;
    }
    for (size_t i = 0; uses_rows && takes_rows && i < port->effects.count; i++)
        if (effect_to_plugin(converter->heap, &port->effects.items[i], port->from, port->to, &entry, notes))
            LIST_PUSH(converter->heap, made, entry);
    const struct span plugin = effects_write_plugin(converter->heap, uses_rows ? &made : &geometry->effects, notes);
    if (plugin.length > 0)
        rw_add_leaf(converter->heap, extension, PLUGIN_EFFECTS, plugin);
}

/* Returns its extension. */
static struct rw_chunk *add_geometry(struct converter *converter, struct rw_chunk *list,
                                     const struct dff_geometry *geometry)
{
    struct rw_chunk *chunk = rw_add(converter->heap, list, RW_GEOMETRY);
    const struct dff_port *port = converter->port;
    const struct relighting *relighting =
        converter->relights && geometry->colours.length > 0
            ? relighting_for(converter->heap, port->from, port->to, geometry->flags & GEOMETRY_LIT && !port->is_unlit)
            : NULL;

    add_geometry_struct(converter->heap, chunk, geometry, converter->version, converter->doubles_faces, relighting);
    copy_chunk(converter, chunk, geometry->materials);
    struct rw_chunk *extension = copy_extension(converter, chunk, geometry->extension);
    if (converter->doubles_faces && geometry->meshes.count > 0)
        add_doubled_meshes(converter->heap, extension, geometry);
    if (relighting || doubles_night_colours(converter))
        add_night_colours(converter->heap, extension, geometry, converter->doubles_faces, relighting);
    converter->result->is_relit |= relighting != NULL;
    return extension;
}

/* A list whose struct starts with its count. */
static struct rw_chunk *add_list(struct heap *heap, struct rw_chunk *parent, enum rw_id id, size_t count)
{
    struct rw_chunk *list = rw_add(heap, parent, id);
    const uint32_t word = (uint32_t)count;

    rw_add_leaf(heap, list, RW_STRUCT, rw_words(heap, &word, 1));
    return list;
}

static void add_frame_name(struct heap *heap, struct rw_chunk *extension, const char *name)
{
    const size_t length = strlen(name) < DFF_MAX_FRAME_NAME ? strlen(name) : DFF_MAX_FRAME_NAME;

    if (length > 0)
        rw_add_leaf(heap, extension, PLUGIN_FRAME_NAME, (struct span){name, length});
}

/* The games discard the matrices of a static model, so a plain one shows in a viewer what they would show. */
static void add_plain_frame(struct heap *heap, struct rw_chunk *list, const char *name, int32_t parent)
{
    static const float IDENTITY[] = {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
    struct buffer record = {.heap = heap};

    put_reals(&record, IDENTITY, COUNT_OF(IDENTITY));
    put_u32(&record, (uint32_t)parent);
    put_u32(&record, 0);
    rw_add_bytes(heap, list->first, buffer_span(&record));
    add_frame_name(heap, rw_add(heap, list, RW_EXTENSION), name);
}

static void add_atomic(struct converter *converter, struct rw_chunk *clump, const struct dff_atomic *atomic,
                       size_t frame, size_t geometry)
{
    struct rw_chunk *chunk = rw_add(converter->heap, clump, RW_ATOMIC);
    const uint32_t fields[] = {(uint32_t)frame, (uint32_t)geometry, atomic->flags, 0};

    rw_add_leaf(converter->heap, chunk, RW_STRUCT, rw_words(converter->heap, fields, COUNT_OF(fields)));
    copy_extension(converter, chunk, atomic->extension);
}

static struct rw_chunk *add_clump(struct converter *converter, struct rw_chunk *file, size_t atomic_count)
{
    static const uint32_t NO_LIGHTS_OR_CAMERAS[] = {0, 0};
    struct rw_chunk *clump = add_list(converter->heap, file, RW_CLUMP, atomic_count);

    if (converter->version > DFF_LAST_WITHOUT_LIGHT_COUNT)
        rw_add_bytes(converter->heap, clump->first, rw_words(converter->heap, NO_LIGHTS_OR_CAMERAS, 2));
    return clump;
}

static struct rw_chunk *add_static_clump(struct converter *converter, struct rw_chunk *file)
{
    struct heap *heap = converter->heap;
    const struct mesh_choice choice = choose_meshes(heap, converter->dff, converter->port, converter->result);
    const size_t root_count = choice.count > 1;
    struct rw_chunk *clump = add_clump(converter, file, choice.count);
    struct rw_chunk *frames = add_list(heap, clump, RW_FRAME_LIST, root_count + choice.count);
    struct rw_chunk *geometries = add_list(heap, clump, RW_GEOMETRY_LIST, choice.count);

    if (root_count > 0)
        add_plain_frame(heap, frames, "", -1);
    for (size_t slot = 0; slot < choice.count; slot++) {
        const struct dff_geometry *geometry = &converter->dff->geometries.items[choice.atomics[slot]->geometry];
        struct rw_chunk *extension = add_geometry(converter, geometries, geometry);
        if (slot == 0 || GAMES[converter->port->to].effects_in_models)
            add_effects(converter, extension, geometry, slot == 0);
        else if (geometry->effects.count > 0 && GAMES[converter->port->from].effects_in_models)
            add_asset_note(heap, &converter->result->notes, ASSET_LOSS, "the effects of its damaged mesh are left out");
        add_plain_frame(heap, frames, choice.names[slot], root_count > 0 ? 0 : -1);
        add_atomic(converter, clump, choice.atomics[slot], root_count + slot, slot);
    }
    return clump;
}

static struct rw_chunk *add_animated_clump(struct converter *converter, struct rw_chunk *file)
{
    struct heap *heap = converter->heap;
    const struct dff *dff = converter->dff;
    struct rw_chunk *clump = add_clump(converter, file, dff->atomics.count);
    struct rw_chunk *frames = add_list(heap, clump, RW_FRAME_LIST, dff->frames.count);
    struct rw_chunk *geometries = add_list(heap, clump, RW_GEOMETRY_LIST, dff->geometries.count);

    for (size_t i = 0; i < dff->frames.count; i++) {
        const struct dff_frame *frame = &dff->frames.items[i];
        rw_add_bytes(heap, frames->first, (struct span){frame->record, DFF_FRAME_SIZE});
        add_frame_name(heap, copy_extension(converter, frames, frame->extension), frame->name);
    }
    for (size_t i = 0; i < dff->geometries.count; i++) {
        const struct dff_geometry *geometry = &dff->geometries.items[i];
        add_effects(converter, add_geometry(converter, geometries, geometry), geometry,
                    i == dff->atomics.items[0].geometry);
    }
    for (size_t i = 0; i < dff->atomics.count; i++) {
        const struct dff_atomic *atomic = &dff->atomics.items[i];
        add_atomic(converter, clump, atomic, atomic->frame, atomic->geometry);
    }
    return clump;
}

static void plan_back_faces(struct converter *converter)
{
    const struct dff_port *port = converter->port;
    const enum back_faces source = ASSET_FACTS[port->from].back_faces;
    const enum back_faces target = port->lacks_flags ? BACK_FACES_CULLED : ASSET_FACTS[port->to].back_faces;
    const bool were_drawn = source == BACK_FACES_DRAWN || (source == BACK_FACES_BY_FLAG && port->row.is_two_sided);

    converter->result->row.is_two_sided = were_drawn && target == BACK_FACES_BY_FLAG;
    converter->doubles_faces = were_drawn && target == BACK_FACES_CULLED;
}

const char *dff_convert(struct heap *heap, const struct dff *dff, const struct dff_port *port,
                        struct dff_result *result)
{
    struct converter converter = {heap, dff, port, result, rw_version(ASSET_FACTS[port->to].stamp)};
    struct rw_chunk *file = rw_add_bytes(heap, NULL, span_of(""));

    *result = (struct dff_result){.file = file, .row = port->row};
    result->row.is_damageable = false;
    if (dff->atomics.count == 0)
        return "it has no mesh";
    plan_back_faces(&converter);
    converter.relights = !port->keeps_colours && needs_relighting(port->from, port->to);
    if (dff->uv_animations && game_reads(port->to, PLUGIN_UV_ANIMATION))
        copy_chunk(&converter, file, dff->uv_animations);
    struct rw_chunk *clump =
        port->keeps_frames ? add_animated_clump(&converter, file) : add_static_clump(&converter, file);
    copy_extension(&converter, clump, dff->extension);
    return NULL;
}
