#include "gltf/outline.h"

#include "gltf/glb.h"
#include "records/decode.h"
#include "support/patterns.h"

#include <jansson.h>

/* One item of an array of the document. */
struct item {
    const struct glb_file *file;
    struct heap *heap;
    const char *array;
    size_t position;
    const json_t *json;
};

static void refuse(const struct item *item, const char *member, const char *wanted)
{
    glb_fail(item->file, "%s[%zu].%s must be %s", item->array, item->position, member, wanted);
}

static uint32_t as_count(const struct item *item, const json_t *value, const char *member)
{
    const double number = json_is_number(value) ? json_number_value(value) : -1;

    if (number >= 0 && number < NO_INDEX && is_whole(number))
        return (uint32_t)number;
    refuse(item, member, "a whole number that is not negative");
    return 0;
}

static uint32_t count_in(const struct item *item, const json_t *object, const char *member, uint32_t fallback)
{
    const json_t *value = json_object_get(object, member);

    return value ? as_count(item, value, member) : fallback;
}

static const json_t *array_in(const struct item *item, const char *member)
{
    const json_t *array = json_object_get(item->json, member);

    if (array && !json_is_array(array))
        refuse(item, member, "an array");
    return array;
}

static struct index_list indices_in(const struct item *item, const char *member)
{
    const json_t *array = array_in(item, member);
    const size_t count = json_array_size(array);
    uint32_t *indices = arena_take(item->heap, count * sizeof *indices);

    for (size_t i = 0; i < count; i++)
        indices[i] = as_count(item, json_array_get(array, i), member);
    return (struct index_list){indices, count};
}

/* False, with the numbers as they were, if the member is absent. */
static bool numbers_in(const struct item *item, const char *member, double *numbers, size_t count)
{
    const json_t *array = json_object_get(item->json, member);
    bool is_sound = json_array_size(array) == count;

    for (size_t i = 0; i < count && is_sound; i++) {
        numbers[i] = json_number_value(json_array_get(array, i));
        is_sound = json_is_number(json_array_get(array, i));
    }
    if (array && !is_sound)
        refuse(item, member, arena_format(item->heap, "%zu numbers", count));
    return is_sound;
}

static const char *text_in(const struct item *item, const json_t *object, const char *member, const char *fallback)
{
    const char *text = json_string_value(json_object_get(object, member));

    return text ? arena_string(item->heap, text) : fallback;
}

static struct node_transform transform_in(const struct item *item)
{
    double translation[3] = {0}, rotation[4] = {0, 0, 0, 1}, scale[3] = {1, 1, 1}, columns[16];
    struct node_transform transform;

    if (numbers_in(item, "matrix", columns, COUNT_OF(columns))) {
        for (size_t i = 0; i < 12; i++)
            transform.rows[i % 3][i / 3] = columns[i / 3 * 4 + i % 3];
        return transform;
    }
    numbers_in(item, "translation", translation, COUNT_OF(translation));
    numbers_in(item, "scale", scale, COUNT_OF(scale));
    if (numbers_in(item, "rotation", rotation, COUNT_OF(rotation)) && !(vector_length(rotation, 4) > 0.5))
        refuse(item, "rotation", "of unit length");
    return map_failed(item->file->map) ? NO_TRANSFORM : transform_of_parts(translation, rotation, scale);
}

static void add_scene(const struct item *item, struct gltf_outline *outline)
{
    LIST_PUSH(item->heap, outline->scenes, indices_in(item, "nodes"));
}

static void add_node(const struct item *item, struct gltf_outline *outline)
{
    struct gltf_node node = {text_in(item, item->json, "name", "")};

    node.key = text_in(item, json_object_get(item->json, "extras"), "key", NULL);
    node.mesh = count_in(item, item->json, "mesh", NO_INDEX);
    node.children = indices_in(item, "children");
    node.transform = transform_in(item);
    LIST_PUSH(item->heap, outline->nodes, node);
}

static void add_mesh(const struct item *item, struct gltf_outline *outline)
{
    const json_t *array = array_in(item, "primitives");
    const size_t count = json_array_size(array);
    struct gltf_primitive *primitives = arena_take(item->heap, count * sizeof *primitives);

    for (size_t i = 0; i < count; i++) {
        const json_t *primitive = json_array_get(array, i);
        primitives[i].positions = count_in(item, json_object_get(primitive, "attributes"), "POSITION", NO_INDEX);
        primitives[i].indices = count_in(item, primitive, "indices", NO_INDEX);
        primitives[i].mode = count_in(item, primitive, "mode", GL_TRIANGLE_LIST);
    }
    LIST_PUSH(item->heap, outline->meshes,
              ((struct gltf_mesh){text_in(item, item->json, "name", ""), primitives, count}));
}

static void add_accessor(const struct item *item, struct gltf_outline *outline)
{
    const char *type = json_string_value(json_object_get(item->json, "type"));
    struct gltf_accessor accessor = {.is_sparse = json_object_get(item->json, "sparse") != NULL};

    accessor.view = count_in(item, item->json, "bufferView", NO_INDEX);
    accessor.offset = count_in(item, item->json, "byteOffset", 0);
    accessor.component = count_in(item, item->json, "componentType", 0);
    accessor.count = count_in(item, item->json, "count", 0);
    if (type)
        accessor.width = strcmp(type, "VEC3") == 0 ? 3 : strcmp(type, "SCALAR") == 0;
    LIST_PUSH(item->heap, outline->accessors, accessor);
}

static void add_view(const struct item *item, struct gltf_outline *outline)
{
    struct gltf_view view = {count_in(item, item->json, "buffer", NO_INDEX)};

    view.offset = count_in(item, item->json, "byteOffset", 0);
    view.size = count_in(item, item->json, "byteLength", 0);
    view.stride = count_in(item, item->json, "byteStride", 0);
    LIST_PUSH(item->heap, outline->views, view);
}

static const struct array_reader {
    const char *name;
    void (*add)(const struct item *item, struct gltf_outline *outline);
} ARRAYS[] = {
    {"scenes", add_scene},       {"nodes", add_node},       {"meshes", add_mesh},
    {"accessors", add_accessor}, {"bufferViews", add_view},
};

static void read_array(const struct glb_file *file, const struct array_reader *reader, struct cursor *array,
                       struct gltf_outline *outline)
{
    struct item item = {file, file->map->heap, reader->name};
    const char *what = arena_format(item.heap, "an item of %s", reader->name);

    if (!cursor_enter(array, '[', reader->name))
        return;
    for (; !map_failed(file->map) && cursor_next(array); item.position++) {
        item.json = decode_tree(array, what);
        if (!item.json)
            return;
        reader->add(&item, outline);
        heap_pop_cleanup(item.heap);
    }
}

/* These hide a mesh's corners or a node's copies. Any other extension changes only the looks. */
static void refuse_extensions(const struct glb_file *file, struct cursor *array)
{
    static const char *const UNREAD[] = {"*_draco_*", "*_meshopt_*", "*_mesh_quantization", "*_mesh_gpu_instancing"};
    struct buffer name = {file->map->heap};

    if (!cursor_enter(array, '[', "extensionsUsed"))
        return;
    for (; cursor_next(array) && decode_string(array, "an extension's name", &name); name.size = 0)
        for (size_t i = 0; i < COUNT_OF(UNREAD); i++)
            if (pattern_matches(buffer_text(&name), UNREAD[i]))
                glb_fail(file, "it uses %.60s; export it again without compression and GPU instances",
                         buffer_text(&name));
}

static void read_member(const struct glb_file *file, struct span key, struct cursor *value,
                        struct gltf_outline *outline)
{
    double scene = 0;

    for (size_t i = 0; i < COUNT_OF(ARRAYS); i++)
        if (span_is(key, ARRAYS[i].name))
            read_array(file, &ARRAYS[i], value, outline);
    if (span_is(key, "extensionsUsed"))
        refuse_extensions(file, value);
    if (span_is(key, "scene"))
        outline->scene =
            parse_real(cursor_text(value), &scene) && scene >= 0 && fits_32_bits(scene) ? (uint32_t)scene : NO_INDEX;
}

bool outline_read(struct glb_file *file, struct gltf_outline *outline)
{
    struct span text = without_bom(file->json);
    struct span key;
    struct cursor value;

    /* Some exporters pad the chunk with zeros, and not with spaces. */
    while (text.length > 0 && span_end(text)[-1] == '\0')
        text.length--;

    struct cursor document = cursor_over(file->map, file->document->name, text);
    *outline = (struct gltf_outline){0};
    if (cursor_enter(&document, '{', "its first chunk"))
        while (!map_failed(file->map) && cursor_member(&document, &key, &value))
            read_member(file, key, &value, outline);
    if (!map_failed(file->map) && cursor_finish(&document) && outline->scene >= outline->scenes.count)
        glb_fail(file, "it has no scene to show");
    heap_release(file->map->heap, (void *)file->json.start);
    file->json = (struct span){0};
    return !map_failed(file->map);
}
