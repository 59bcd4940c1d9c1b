#include "gltf/contents_json.h"

#include "gltf/pose.h"
#include "support/json_text.h"

enum { ROTATION_DECIMALS = 9 };

/* An array of the document. glTF allows no empty one, so its first item opens it. */
struct array {
    struct buffer *out;
    const char *name;
    size_t count;
};

static struct buffer *next_item(struct array *array)
{
    if (array->count++ > 0) {
        buffer_add_text(array->out, ",\n");
        return array->out;
    }
    buffer_add_text(array->out, ",\n\"");
    buffer_add_text(array->out, array->name);
    buffer_add_text(array->out, "\":[\n");
    return array->out;
}

static void close_array(const struct array *array)
{
    if (array->count > 0)
        buffer_add_char(array->out, ']');
}

static void add_count(struct buffer *out, const char *before, uint64_t count)
{
    buffer_add_text(out, before);
    buffer_add_integer(out, (int64_t)count);
}

static void add_string(struct buffer *out, const char *before, const char *text)
{
    buffer_add_text(out, before);
    json_add_string(out, text);
}

static void add_numbers(struct buffer *out, const char *before, const double *numbers, size_t count)
{
    buffer_add_text(out, before);
    for (size_t i = 0; i < count; i++) {
        buffer_add_char(out, i == 0 ? '[' : ',');
        buffer_commit(out, print_exact(buffer_reserve(out, NUMBER_SIZE), numbers[i]));
    }
    buffer_add_char(out, ']');
}

static void add_pose(struct buffer *out, struct pose pose)
{
    to_y_up(pose.position);
    to_y_up(pose.rotation);
    for (size_t i = 0; i < COUNT_OF(pose.rotation); i++)
        pose.rotation[i] = round_to(pose.rotation[i], ROTATION_DECIMALS);
    add_numbers(out, ",\"translation\":", pose.position, COUNT_OF(pose.position));
    if (pose.rotation[0] != 0 || pose.rotation[1] != 0 || pose.rotation[2] != 0)
        add_numbers(out, ",\"rotation\":", pose.rotation, COUNT_OF(pose.rotation));
}

/* Only the name of the row's file, since its folders are the user's own affair. */
static void add_extras(struct buffer *out, const struct placement *placement)
{
    const struct ide_record *record = placement->record;

    add_string(out, ",\"extras\":{\"key\":", placement->key);
    if (record_has(record, F_MODEL_ID)) {
        buffer_add_text(out, ",\"id\":");
        buffer_add_real(out, record_number(record, F_MODEL_ID));
    }
    add_string(out, ",\"model\":", placement->model->name);
    if (record->origin && record->origin->shown) {
        add_string(out, ",\"file\":", path_name(record->origin->shown));
        add_count(out, ",\"line\":", record->line);
    }
    buffer_add_char(out, '}');
}

static void write_nodes(const struct contents *contents, struct buffer *out)
{
    struct array nodes = {out, "nodes"};

    for (size_t i = 0; i < contents->placements.shown; i++)
        add_count(out, i == 0 ? ",\n\"scene\":0,\"scenes\":[{\"nodes\":[" : ",", i);
    buffer_add_text(out, "]}]");
    FOR_EACH_ITEM (const struct placement *, placement, contents->placements.all) {
        if (!placement->model)
            continue;
        const struct scene_mesh *mesh = &contents->meshes.items[placement->model->position];
        add_string(next_item(&nodes), "{\"name\":", node_name(out->heap, placement->key));
        if (mesh->primitives.count > 0)
            add_count(out, ",\"mesh\":", mesh->position);
        add_pose(out, pose_shown(placement->record, contents->game));
        add_extras(out, placement);
        buffer_add_char(out, '}');
    }
    close_array(&nodes);
}

/* Each primitive has an accessor for each attribute that it has, and then one for its indices. */
static void add_primitive(struct buffer *out, const struct primitive *primitive, size_t *accessor)
{
    for (enum attribute attribute = ATTRIBUTE_POSITION; attribute < ATTRIBUTE_COUNT; attribute++)
        if (primitive->has[attribute]) {
            add_string(out, attribute == ATTRIBUTE_POSITION ? "{\"attributes\":{" : ",", ATTRIBUTES[attribute].name);
            add_count(out, ":", (*accessor)++);
        }
    add_count(out, "},\"indices\":", (*accessor)++);
    add_count(out, ",\"material\":", primitive->material);
    buffer_add_char(out, '}');
}

static void write_meshes(const struct contents *contents, struct buffer *out)
{
    struct array meshes = {out, "meshes"};
    size_t accessor = 0;

    FOR_EACH_ITEM (const struct scene_mesh *, mesh, contents->meshes) {
        if (mesh->primitives.count == 0)
            continue;
        add_string(next_item(&meshes), "{\"name\":", mesh->model->name);
        for (size_t i = 0; i < mesh->primitives.count; i++) {
            buffer_add_text(out, i == 0 ? ",\"primitives\":[" : ",");
            add_primitive(out, &mesh->primitives.items[i], &accessor);
        }
        buffer_add_text(out, "]}");
    }
    close_array(&meshes);
}

static void open_accessor(struct array *accessors, size_t view, const struct attribute_layout *layout, uint32_t count)
{
    struct buffer *out = next_item(accessors);

    add_count(out, "{\"bufferView\":", view);
    add_count(out, ",\"componentType\":", layout->component);
    add_count(out, ",\"count\":", count);
    add_string(out, ",\"type\":", layout->type);
}

static void add_accessors(struct array *accessors, const struct primitive *primitive, size_t view)
{
    static const struct attribute_layout INDEX = {NULL, "SCALAR", GL_U16};
    const float *min = primitive->min, *max = primitive->max;
    struct buffer *out = accessors->out;
    size_t offset = 0;

    for (enum attribute attribute = ATTRIBUTE_POSITION; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (!primitive->has[attribute])
            continue;
        open_accessor(accessors, view, &ATTRIBUTES[attribute], primitive->vertex_count);
        if (attribute == ATTRIBUTE_POSITION) {
            add_numbers(out, ",\"min\":", (const double[]){min[0], min[1], min[2]}, 3);
            add_numbers(out, ",\"max\":", (const double[]){max[0], max[1], max[2]}, 3);
        } else {
            add_count(out, ",\"byteOffset\":", offset);
        }
        buffer_add_text(out, ATTRIBUTES[attribute].component == GL_F32 ? "}" : ",\"normalized\":true}");
        offset += ATTRIBUTES[attribute].size;
    }
    open_accessor(accessors, view + 1, &INDEX, primitive->corner_count);
    buffer_add_char(out, '}');
}

/* Each primitive has two views. Returns how many there are. */
static size_t write_accessors(const struct contents *contents, struct buffer *out)
{
    struct array accessors = {out, "accessors"};
    size_t view = 0;

    FOR_EACH_ITEM (const struct scene_mesh *, mesh, contents->meshes)
        FOR_EACH_ITEM (const struct primitive *, primitive, mesh->primitives) {
            add_accessors(&accessors, primitive, view);
            view += 2;
        }
    close_array(&accessors);
    return view;
}

/* The last two are left out if they are 0. */
static void add_view(struct array *views, uint64_t offset, uint64_t size, uint32_t target, uint32_t stride)
{
    struct buffer *out = next_item(views);

    add_count(out, "{\"buffer\":0,\"byteOffset\":", offset);
    add_count(out, ",\"byteLength\":", size);
    if (target)
        add_count(out, ",\"target\":", target);
    if (stride)
        add_count(out, ",\"byteStride\":", stride);
    buffer_add_char(out, '}');
}

static void write_views(const struct contents *contents, struct buffer *out)
{
    struct array views = {out, "bufferViews"};
    uint64_t offset = 0;

    FOR_EACH_ITEM (const struct scene_mesh *, mesh, contents->meshes)
        FOR_EACH_ITEM (const struct primitive *, primitive, mesh->primitives) {
            add_view(&views, offset, vertices_size(primitive), GL_VERTICES, primitive->stride);
            add_view(&views, offset + vertices_size(primitive), indices_size(primitive), GL_INDICES, 0);
            offset += primitive_size(primitive);
        }
    FOR_EACH (const struct scene_image *, image, contents->images.all) {
        add_view(&views, offset, image->size, 0, 0);
        offset += glb_padded(image->size);
    }
    close_array(&views);
    if (offset > 0) {
        add_count(out, ",\n\"buffers\":[{\"byteLength\":", offset);
        buffer_add_text(out, "}]");
    }
}

static void write_materials(const struct scene_materials *materials, struct buffer *out)
{
    struct array array = {out, "materials"};
    bool has_unlit = false;

    FOR_EACH (const struct scene_material *, material, materials->all) {
        material_write(material, next_item(&array));
        has_unlit |= material->has_prelight;
    }
    close_array(&array);
    if (has_unlit)
        buffer_add_text(out, ",\n\"extensionsUsed\":[\"" UNLIT_EXTENSION "\"]");
}

/* The position of the image's sampler, which is added if it is the first to wrap so. */
static size_t use_sampler(struct array *samplers, struct hash *known, const struct scene_image *image)
{
    struct buffer *out = samplers->out;
    void **slot = hash_slot_number(out->heap, known, (int64_t)image->wrap[0] << 32 | image->wrap[1]);

    if (!*slot) {
        *slot = arena_clone(out->heap, &samplers->count, sizeof samplers->count);
        add_count(next_item(samplers), "{\"magFilter\":", GL_SMOOTH);
        add_count(out, ",\"minFilter\":", GL_SMOOTH_WITH_LEVELS);
        add_count(out, ",\"wrapS\":", image->wrap[0]);
        add_count(out, ",\"wrapT\":", image->wrap[1]);
        buffer_add_char(out, '}');
    }
    return *(const size_t *)*slot;
}

static void write_textures(const struct scene_images *all, size_t first_view, struct buffer *out)
{
    struct array samplers = {out, "samplers"}, textures = {out, "textures"}, images = {out, "images"};
    struct hash known = {0};

    FOR_EACH (const struct scene_image *, image, all->all)
        use_sampler(&samplers, &known, image);
    close_array(&samplers);
    FOR_EACH (const struct scene_image *, image, all->all) {
        add_count(next_item(&textures), "{\"source\":", image->position);
        add_count(out, ",\"sampler\":", use_sampler(&samplers, &known, image));
        buffer_add_char(out, '}');
    }
    close_array(&textures);
    FOR_EACH (const struct scene_image *, image, all->all) {
        add_string(next_item(&images), "{\"name\":", image->source->stored->name);
        add_count(out, ",\"mimeType\":\"image/png\",\"bufferView\":", first_view + image->position);
        buffer_add_char(out, '}');
    }
    close_array(&images);
}

void contents_write_json(const struct contents *contents, struct buffer *out)
{
    buffer_add_text(out, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"gtamap\"}");
    write_nodes(contents, out);
    write_meshes(contents, out);
    write_materials(&contents->materials, out);
    write_textures(&contents->images, write_accessors(contents, out), out);
    write_views(contents, out);
    buffer_add_char(out, '}');
}
