#include "gltf/objects.h"

#include "gltf/placements.h"

enum { COPY_NUMBER_DIGITS = 3 };

struct walk {
    const struct glb_file *file;
    const struct gltf_outline *outline;
    struct heap *heap;
    bool *is_reached; /* by node */
    object_list *objects;
};

const char *without_copy_number(struct heap *heap, const char *name)
{
    const char *dot = strrchr(name, '.');
    const size_t digits = dot ? strspn(dot + 1, "0123456789") : 0;

    return digits >= COPY_NUMBER_DIGITS && dot[1 + digits] == '\0' ? arena_copy(heap, name, (size_t)(dot - name))
                                                                   : name;
}

static const char *key_of(struct heap *heap, const struct gltf_node *node)
{
    const char *name = node->key ? NULL : without_copy_number(heap, node->name);

    return name && looks_like_key(name) ? name : node->key;
}

/* With one parent each, the nodes are a tree, and are visited once. */
static bool reach(const struct walk *walk, struct index_list nodes)
{
    for (size_t i = 0; i < nodes.count; i++) {
        const unsigned index = nodes.items[i];
        if (index >= walk->outline->nodes.count)
            return glb_fail(walk->file, "its scene holds node %u, which it lacks", index);

        const uint32_t mesh = walk->outline->nodes.items[index].mesh;
        if (walk->is_reached[index])
            return glb_fail(walk->file, "nodes[%u] has two parents, or is its own", index);
        if (mesh != NO_INDEX && mesh >= walk->outline->meshes.count)
            return glb_fail(walk->file, "nodes[%u] has mesh %u, which the file lacks", index, (unsigned)mesh);
        walk->is_reached[index] = true;
    }
    return true;
}

/* three.js moves the primitives of a mesh into children of the node. */
static void take_pieces(const struct walk *walk, const struct gltf_node *node, struct scene_object *object)
{
    const bool has_own = node->mesh != NO_INDEX;
    struct mesh_piece *pieces = arena_take(walk->heap, (has_own ? 1 : node->children.count) * sizeof *pieces);

    object->pieces = pieces;
    if (has_own)
        pieces[object->piece_count++] = (struct mesh_piece){node->mesh, &NO_TRANSFORM};
    for (size_t i = 0; i < node->children.count && !has_own; i++) {
        const struct gltf_node *child = &walk->outline->nodes.items[node->children.items[i]];
        if (child->mesh != NO_INDEX && !key_of(walk->heap, child))
            pieces[object->piece_count++] = (struct mesh_piece){child->mesh, &child->transform};
    }
}

static void add_object(const struct walk *walk, uint32_t index, const char *key, const struct node_transform *world)
{
    const struct gltf_node *node = &walk->outline->nodes.items[index];
    struct scene_object object = {*node->name ? node->name : arena_format(walk->heap, "nodes[%u]", (unsigned)index),
                                  key, without_copy_number(walk->heap, node->name) != node->name};

    object.distortion = transform_pose(world, &object.pose);
    take_pieces(walk, node, &object);
    LIST_PUSH(walk->heap, *walk->objects, object);
}

/* What a node passes on to its children. */
struct ancestry {
    struct node_transform world;
    unsigned depth;
    bool takes_meshes; /* of those without a key */
};

static void visit(const struct walk *walk, uint32_t index, const struct ancestry *parent)
{
    struct map *map = walk->file->map;
    const struct gltf_node *node = &walk->outline->nodes.items[index];
    const char *key = key_of(walk->heap, node);
    const struct ancestry own = {transform_within(&parent->world, &node->transform), parent->depth + 1,
                                 key && node->mesh == NO_INDEX};

    if (own.depth > MAX_NODE_DEPTH)
        report(map, C_TOO_LARGE, place_at(walk->file->document->name, 0), "its nodes are nested more than %d deep",
               MAX_NODE_DEPTH);
    else if (!transform_fits_floats(&own.world))
        glb_fail(walk->file, "nodes[%u] has a position or a size that no game can hold", (unsigned)index);
    else if (reach(walk, node->children) && (key || (node->mesh != NO_INDEX && !parent->takes_meshes)))
        add_object(walk, index, key, &own.world);
    for (size_t i = 0; i < node->children.count && !map_failed(map); i++)
        visit(walk, node->children.items[i], &own);
}

bool objects_find(const struct glb_file *file, const struct gltf_outline *outline, object_list *objects)
{
    struct heap *heap = file->map->heap;
    const struct walk walk = {file, outline, heap, heap_zeroed(heap, outline->nodes.count, sizeof(bool)), objects};
    const struct index_list roots = outline->scenes.items[outline->scene];

    reach(&walk, roots);
    for (size_t i = 0; i < roots.count && !map_failed(file->map); i++)
        visit(&walk, roots.items[i], &(struct ancestry){NO_TRANSFORM});
    return !map_failed(file->map);
}
