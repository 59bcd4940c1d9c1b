#include "assets/dff.h"

#include "dialects/asset_facts.h"
#include "support/numbers.h"

enum {
    OLDEST_VERSION = 0x31000,
    MATERIAL_SIZE = 28,
    MATERIAL_TEXTURED_AT = 12,
    FRAME_PARENT_AT = 48,
    SPHERE_SIZE = 16
};

enum material_effect { NO_EFFECT = 0, BUMP_MAP = 1, ENVIRONMENT_MAP = 2, DUAL_TEXTURE = 4, UV_TRANSFORM = 5 };

static const char NOT_FOR_PC[] = "it is a model for a console or a phone";

static struct byte_reader take_words(struct heap *heap, struct byte_reader *in, size_t count)
{
    return reader_of_part(in, rw_take_struct(heap, in, 4 * count));
}

/* A struct with a count and so many items. It gives the struct's bytes. */
static struct span take_table(struct heap *heap, struct byte_reader *in, size_t item_size, struct span *items)
{
    struct rw_struct opened = rw_open_struct(heap, in);

    *items = take_items(&opened.fields, take_u32(&opened.fields), item_size);
    return rw_close_struct(in, &opened);
}

static void read_frames(struct heap *heap, struct byte_reader *in, struct dff *dff)
{
    struct span records;

    rw_take_container(heap, in, RW_FRAME_LIST);
    take_table(heap, in, DFF_FRAME_SIZE, &records);
    for (size_t i = 0; i < records.length / DFF_FRAME_SIZE && reader_ok(in); i++) {
        struct dff_frame frame = {.record = records.start + i * DFF_FRAME_SIZE};
        frame.parent = signed_bits(read_u32(frame.record + FRAME_PARENT_AT));
        frame.extension = rw_take_list(heap, in, RW_EXTENSION);
        const struct rw_chunk *name = rw_find(frame.extension, PLUGIN_FRAME_NAME);
        frame.name = name ? field_text(heap, name->data) : "";
        if (frame.parent < -1 || frame.parent >= (int64_t)i)
            reader_fail(in, "a frame in it comes before its parent");
        if (name && name->data.length > DFF_MAX_FRAME_NAME)
            dff->flaw = "a frame's name is longer than 23 bytes";
        LIST_PUSH(heap, dff->frames, frame);
    }
}

static struct rw_chunk *read_texture(struct heap *heap, struct byte_reader *in, text_list *names)
{
    struct rw_chunk *texture = rw_take_container(heap, in, RW_TEXTURE);

    rw_add_leaf(heap, texture, RW_STRUCT, rw_take_struct(heap, in, 4));
    const char *name = field_text(heap, rw_append(texture, rw_take_leaf(heap, in, RW_STRING))->data);
    rw_append(texture, rw_take_leaf(heap, in, RW_STRING));
    rw_append(texture, rw_take_list(heap, in, RW_EXTENSION));
    if (name[0] != '\0')
        LIST_PUSH(heap, *names, name);
    return texture;
}

/* Some words, the last of which says whether a texture follows. */
static void read_effect_texture(struct heap *heap, struct byte_reader *in, uint32_t word_count, struct rw_chunk *plugin,
                                text_list *names)
{
    const struct span words = rw_add_bytes(heap, plugin, take_items(in, word_count, 4))->data;

    if (words.length > 0 && read_u32(span_end(words) - 4) != 0)
        rw_append(plugin, read_texture(heap, in, names));
}

/* Its textures have headers and names of their own. One that cannot be read is left without children. */
static void split_material_effect(struct heap *heap, struct rw_chunk *plugin, text_list *names)
{
    const char *failure = NULL;
    struct byte_reader in = {plugin->data, &failure};
    struct rw_chunk split = {.id = plugin->id, .data = take_items(&in, 1, 4), .next = plugin->next};
    const size_t name_count = names->count;

    for (int pass = 0; pass < 2 && !failure && in.rest.length > 0; pass++) {
        const struct span word = rw_add_bytes(heap, &split, take_items(&in, 1, 4))->data;
        const uint32_t effect = word.length > 0 ? read_u32(word.start) : NO_EFFECT;
        if (effect == BUMP_MAP) {
            read_effect_texture(heap, &in, 2, &split, names);
            read_effect_texture(heap, &in, 1, &split, names);
        } else if (effect == ENVIRONMENT_MAP || effect == DUAL_TEXTURE) {
            read_effect_texture(heap, &in, 3, &split, names);
        } else if (effect != NO_EFFECT && effect != UV_TRANSFORM) {
            reader_fail(&in, "unknown effect");
        }
    }
    if (failure)
        names->count = name_count;
    else
        *plugin = split;
}

static struct rw_chunk *read_material(struct heap *heap, struct byte_reader *in, text_list *names)
{
    struct rw_chunk *material = rw_take_container(heap, in, RW_MATERIAL);
    const struct span fields = rw_add_leaf(heap, material, RW_STRUCT, rw_take_struct(heap, in, MATERIAL_SIZE))->data;

    if (reader_ok(in) && read_u32(fields.start + MATERIAL_TEXTURED_AT) != 0)
        rw_append(material, read_texture(heap, in, names));
    const struct rw_chunk *extension = rw_append(material, rw_take_list(heap, in, RW_EXTENSION));
    for (struct rw_chunk *plugin = extension->first; plugin; plugin = plugin->next) {
        if (plugin->id == PLUGIN_MATERIAL_EFFECT)
            split_material_effect(heap, plugin, names);
        else if (plugin->id == PLUGIN_UV_ANIMATION)
            rw_split(heap, plugin);
    }
    return material;
}

static void read_materials(struct heap *heap, struct byte_reader *in, struct dff_geometry *geometry)
{
    struct rw_chunk *list = rw_take_container(heap, in, RW_MATERIAL_LIST);
    struct span slots;

    rw_add_leaf(heap, list, RW_STRUCT, take_table(heap, in, 4, &slots));
    geometry->materials = list;
    geometry->material_count = (uint32_t)(slots.length / 4);
    for (uint32_t i = 0; i < geometry->material_count && reader_ok(in); i++) {
        const int32_t repeated = signed_bits(read_u32(slots.start + 4 * (size_t)i));
        if (repeated < 0)
            rw_append(list, read_material(heap, in, &geometry->textures));
        else if ((uint32_t)repeated >= i)
            reader_fail(in, "a material in it repeats a later one");
    }
}

static uint32_t uv_set_count(uint32_t flags)
{
    if (flags >> 16 & 0xFF)
        return flags >> 16 & 0xFF;
    return flags & GEOMETRY_TWO_UV_SETS ? 2 : (flags & GEOMETRY_ONE_UV_SET) != 0;
}

static void read_morph_targets(struct byte_reader *fields, struct dff_geometry *geometry)
{
    for (uint32_t i = 0; i < geometry->morph_count; i++) {
        const struct span header = take_items(fields, 1, SPHERE_SIZE + 8);
        if (header.length == 0)
            return;
        const uint32_t position_count = read_u32(header.start + SPHERE_SIZE) ? geometry->vertex_count : 0;
        const uint32_t normal_count = read_u32(header.start + SPHERE_SIZE + 4) ? geometry->vertex_count : 0;
        const struct span positions = take_items(fields, position_count, DFF_VECTOR_SIZE);
        const struct span normals = take_items(fields, normal_count, DFF_VECTOR_SIZE);
        if (i == 0) {
            geometry->morph_header = header;
            geometry->positions = positions;
            geometry->normals = normals;
        }
    }
    if (geometry->morph_count == 0 || geometry->positions.length / DFF_VECTOR_SIZE != geometry->vertex_count)
        reader_fail(fields, "a mesh in it has no positions");
}

static void read_vertex_data(struct heap *heap, struct byte_reader *in, struct dff_geometry *geometry)
{
    struct rw_struct opened = rw_open_struct(heap, in);
    struct byte_reader *fields = &opened.fields;

    geometry->flags = take_u32(fields);
    geometry->triangle_count = take_u32(fields);
    geometry->vertex_count = take_u32(fields);
    geometry->morph_count = take_u32(fields);
    geometry->uv_set_count = uv_set_count(geometry->flags);
    if (geometry->flags & GEOMETRY_NATIVE)
        reader_fail(in, NOT_FOR_PC);
    if (geometry->vertex_count > DFF_MAX_VERTICES)
        reader_fail(in, "a mesh in it has more than 65535 vertices");
    geometry->lighting = take_items(fields, opened.version < DFF_FIRST_WITHOUT_LIGHTING ? 3 : 0, 4);
    const char *body = fields->rest.start;
    geometry->colours = take_items(fields, geometry->flags & GEOMETRY_PRELIT ? geometry->vertex_count : 0, 4);
    geometry->uvs = take_items(fields, geometry->vertex_count, 8 * (size_t)geometry->uv_set_count);
    geometry->triangles = take_items(fields, geometry->triangle_count, DFF_TRIANGLE_SIZE);
    read_morph_targets(fields, geometry);
    geometry->body = span_between(body, fields->rest.start);
    rw_close_struct(in, &opened);
}

static void read_meshes(struct heap *heap, struct byte_reader plugin, struct dff_geometry *geometry)
{
    geometry->has_strips = (take_u32(&plugin) & 1) != 0;
    const uint32_t count = take_u32(&plugin);
    take_u32(&plugin);
    for (uint32_t i = 0; i < count && reader_ok(&plugin); i++) {
        const uint32_t index_count = take_u32(&plugin);
        struct dff_mesh mesh = {.material = take_u32(&plugin)};
        mesh.indices = take_items(&plugin, index_count, 4);
        if (mesh.material >= geometry->material_count)
            reader_fail(&plugin, "a mesh in it uses a material that it lacks");
        LIST_PUSH(heap, geometry->meshes, mesh);
    }
}

static void read_geometry(struct heap *heap, struct byte_reader *in, struct dff *dff)
{
    struct dff_geometry geometry = {0};

    rw_take_container(heap, in, RW_GEOMETRY);
    read_vertex_data(heap, in, &geometry);
    read_materials(heap, in, &geometry);
    geometry.extension = rw_take_list(heap, in, RW_EXTENSION);
    if (rw_find(geometry.extension, PLUGIN_NATIVE_DATA))
        reader_fail(in, NOT_FOR_PC);
    const struct rw_chunk *meshes = rw_find(geometry.extension, PLUGIN_MESH);
    if (meshes)
        read_meshes(heap, reader_of_part(in, meshes->data), &geometry);
    const struct rw_chunk *effects = rw_find(geometry.extension, PLUGIN_EFFECTS);
    const char *flaw = effects ? effects_read_plugin(heap, effects->data, &geometry.effects) : NULL;
    if (flaw)
        dff->effect_flaw = flaw;
    LIST_PUSH(heap, dff->geometries, geometry);
}

static void read_atomic(struct heap *heap, struct byte_reader *in, struct dff *dff)
{
    struct dff_atomic atomic = {0};

    rw_take_container(heap, in, RW_ATOMIC);
    struct byte_reader fields = take_words(heap, in, 4);
    atomic.frame = take_u32(&fields);
    atomic.geometry = take_u32(&fields);
    atomic.flags = take_u32(&fields);
    atomic.extension = rw_take_list(heap, in, RW_EXTENSION);
    if (atomic.frame >= dff->frames.count || atomic.geometry >= dff->geometries.count) {
        reader_fail(in, "an atomic in it names a frame or a geometry that it lacks");
        return;
    }
    atomic.name = dff->frames.items[atomic.frame].name;
    LIST_PUSH(heap, dff->atomics, atomic);
}

/* No game uses them, and real files hold more than they count. Returns how many there were. */
static uint64_t skip_lights_and_cameras(struct heap *heap, struct byte_reader *in)
{
    uint64_t count = 0;

    for (rw_skip_to(in, RW_STRUCT, RW_EXTENSION); rw_next_is(in, RW_STRUCT); count++) {
        take_words(heap, in, 1);
        rw_take_container(heap, in, rw_next_is(in, RW_CAMERA) ? RW_CAMERA : RW_LIGHT);
        rw_take_leaf(heap, in, RW_STRUCT);
        rw_take_leaf(heap, in, RW_EXTENSION);
        rw_skip_to(in, RW_STRUCT, RW_EXTENSION);
    }
    return count;
}

/* Of the atomics and, in later versions, of the lights and the cameras. */
static struct byte_reader take_counts(struct heap *heap, struct byte_reader *in, struct dff *dff)
{
    enum { EARLY_SIZE = 4, LATE_SIZE = 12 };
    const size_t expected = dff->version > DFF_LAST_WITHOUT_LIGHT_COUNT ? LATE_SIZE : EARLY_SIZE;
    struct rw_struct opened = rw_open_struct(heap, in);

    take_items(&opened.fields, 1, rw_starts_at(in->rest, EARLY_SIZE) ? EARLY_SIZE : expected);

    const struct span counts = rw_close_struct(in, &opened);
    if (counts.length != expected)
        dff->flaw = "its clump has the layout of another version";
    return reader_of_part(in, counts);
}

static void read_clump(struct heap *heap, struct byte_reader *in, struct dff *dff)
{
    dff->version = rw_take_container(heap, in, RW_CLUMP)->version;
    if (reader_ok(in) && dff->version < OLDEST_VERSION)
        reader_fail(in,
                    arena_format(heap, "its RenderWare version, %s, is too old", rw_version_text(heap, dff->version)));
    struct byte_reader fields = take_counts(heap, in, dff);
    const uint32_t atomic_count = take_u32(&fields);
    uint64_t attached_count = 0;

    if (fields.rest.length >= 8)
        attached_count = (uint64_t)read_u32(fields.rest.start) + read_u32(fields.rest.start + 4);
    read_frames(heap, in, dff);
    rw_take_container(heap, in, RW_GEOMETRY_LIST);
    fields = take_words(heap, in, 1);
    for (uint32_t left = take_u32(&fields); left > 0 && reader_ok(in); left--)
        read_geometry(heap, in, dff);
    for (uint32_t left = atomic_count; left > 0 && reader_ok(in); left--)
        read_atomic(heap, in, dff);
    if (skip_lights_and_cameras(heap, in) < attached_count)
        dff->flaw = "it has fewer lights or cameras than it counts";
    dff->extension = rw_take_list(heap, in, RW_EXTENSION);
}

const char *dff_read(struct heap *heap, struct span bytes, struct dff *dff)
{
    const char *failure = NULL;
    struct byte_reader in = {bytes, &failure};

    *dff = (struct dff){0};
    if (!rw_leads_to(bytes, RW_CLUMP))
        return "it does not start as a model does";
    rw_skip_to(&in, RW_UV_ANIMATIONS, RW_CLUMP);
    if (rw_next_is(&in, RW_UV_ANIMATIONS))
        dff->uv_animations = rw_take_list(heap, &in, RW_UV_ANIMATIONS);
    read_clump(heap, &in, dff);
    return failure;
}
