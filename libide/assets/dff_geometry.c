#include "assets/dff_geometry.h"

#include "dialects/asset_facts.h"

enum { REAL_ONE = 0x3F800000 };

#define SIGN_BIT UINT32_C(0x80000000)

/*
 * How far the vertices of a back lie after those of its front. A back needs its own only to turn the normals round,
 * and shares the front's if there is no room for more.
 */
static uint32_t back_offset(const struct dff_geometry *geometry)
{
    const bool needs_own = geometry->normals.length > 0 && geometry->morph_count == 1;

    return needs_own && geometry->vertex_count <= DFF_MAX_VERTICES / 2 ? geometry->vertex_count : 0;
}

static void put_opposite_normals(struct buffer *out, struct span normals, const void *context)
{
    (void)context;
    for (const char *at = normals.start; at < span_end(normals); at += 4)
        put_u32(out, read_u32(at) ^ SIGN_BIT);
}

/* A triangle is stored as b, a, material, c. */
static void put_back_triangles(struct buffer *out, struct span triangles, const void *geometry)
{
    const uint32_t offset = back_offset(geometry);

    for (const char *at = triangles.start; at < span_end(triangles); at += DFF_TRIANGLE_SIZE) {
        char *back = buffer_reserve(out, DFF_TRIANGLE_SIZE);
        write_u16(back, read_u16(at + 2) + offset);
        write_u16(back + 2, read_u16(at) + offset);
        write_u16(back + 4, read_u16(at + 4));
        write_u16(back + 6, read_u16(at + 6) + offset);
        buffer_commit(out, back + DFF_TRIANGLE_SIZE);
    }
}

/* Read from its end, a list has every triangle turned over. */
static void put_back_list(struct buffer *out, struct span indices, const void *geometry)
{
    const uint32_t offset = back_offset(geometry);

    for (const char *at = span_end(indices); at > indices.start; at -= 4)
        put_u32(out, read_u32(at - 4) + offset);
}

/* A strip's triangles face alternate ways, so a copy that starts at an odd place is turned over. */
static uint32_t strip_joint_length(struct span indices)
{
    return indices.length / 4 % 2 == 1 ? 2 : 3;
}

/* Repeated indices join it to the front by triangles without area. */
static void put_back_strip(struct buffer *out, struct span indices, const void *geometry)
{
    const uint32_t offset = back_offset(geometry);

    put_u32(out, read_u32(span_end(indices) - 4));
    for (uint32_t i = 1; i < strip_joint_length(indices); i++)
        put_u32(out, read_u32(indices.start) + offset);
    for (const char *at = indices.start; at < span_end(indices); at += 4)
        put_u32(out, read_u32(at) + offset);
}

static void add_twice(struct heap *heap, struct rw_chunk *parent, struct span bytes)
{
    rw_add_bytes(heap, parent, bytes);
    rw_add_bytes(heap, parent, bytes);
}

/* All that follows the colours. */
static void add_doubled_body(struct heap *heap, struct rw_chunk *fields, const struct dff_geometry *geometry)
{
    const struct span triangles = geometry->triangles;
    const size_t uv_set_size = 8 * (size_t)geometry->vertex_count;

    if (back_offset(geometry) == 0) {
        rw_add_bytes(heap, fields, span_between(span_end(geometry->colours), span_end(triangles)));
        rw_add_filtered(heap, fields, triangles, put_back_triangles, geometry, triangles.length);
        rw_add_bytes(heap, fields, span_between(span_end(triangles), span_end(geometry->body)));
        return;
    }
    for (size_t set = 0; set < geometry->uv_set_count; set++)
        add_twice(heap, fields, (struct span){geometry->uvs.start + set * uv_set_size, uv_set_size});
    rw_add_bytes(heap, fields, triangles);
    rw_add_filtered(heap, fields, triangles, put_back_triangles, geometry, triangles.length);
    rw_add_bytes(heap, fields, geometry->morph_header);
    add_twice(heap, fields, geometry->positions);
    rw_add_bytes(heap, fields, geometry->normals);
    rw_add_filtered(heap, fields, geometry->normals, put_opposite_normals, NULL, geometry->normals.length);
}

static unsigned vertex_copies(const struct dff_geometry *geometry, bool doubles_faces)
{
    return doubles_faces && back_offset(geometry) > 0 ? 2 : 1;
}

/* `table` is NULL to copy them as they are. */
static void add_colours(struct heap *heap, struct rw_chunk *parent, struct span colours,
                        const struct colour_table *table, unsigned copies)
{
    for (unsigned i = 0; i < copies; i++) {
        if (table)
            add_relit_colours(heap, parent, colours, table);
        else
            rw_add_bytes(heap, parent, colours);
    }
}

void add_geometry_struct(struct heap *heap, struct rw_chunk *parent, const struct dff_geometry *geometry,
                         uint32_t version, bool doubles_faces, const struct relighting *relighting)
{
    static const uint32_t FULL_LIGHTING[] = {REAL_ONE, REAL_ONE, REAL_ONE};
    const uint32_t counts[] = {
        geometry->flags | geometry->uv_set_count << 16, geometry->triangle_count * (doubles_faces ? 2 : 1),
        geometry->vertex_count + (doubles_faces ? back_offset(geometry) : 0), geometry->morph_count};
    struct rw_chunk *fields = rw_add_leaf(heap, parent, RW_STRUCT, rw_words(heap, counts, COUNT_OF(counts)));

    if (version < DFF_FIRST_WITHOUT_LIGHTING)
        rw_add_bytes(heap, fields, geometry->lighting.length ? geometry->lighting : rw_words(heap, FULL_LIGHTING, 3));
    add_colours(heap, fields, geometry->colours, relighting ? &relighting->day : NULL,
                vertex_copies(geometry, doubles_faces));
    if (doubles_faces)
        add_doubled_body(heap, fields, geometry);
    else
        rw_add_bytes(heap, fields, span_between(span_end(geometry->colours), span_end(geometry->body)));
}

void add_night_colours(struct heap *heap, struct rw_chunk *extension, const struct dff_geometry *geometry,
                       bool doubles_faces, const struct relighting *relighting)
{
    const uint32_t is_present = 1;
    const struct rw_chunk *own = rw_find(geometry->extension, PLUGIN_NIGHT_COLOURS);
    const size_t size = 4 * (size_t)geometry->vertex_count;

    if (!relighting && !(own && own->data.length >= sizeof is_present + size && read_u32(own->data.start) != 0))
        return;
    add_colours(heap, rw_add_leaf(heap, extension, PLUGIN_NIGHT_COLOURS, rw_words(heap, &is_present, 1)),
                relighting ? geometry->colours : (struct span){own->data.start + sizeof is_present, size},
                relighting ? &relighting->night : NULL, vertex_copies(geometry, doubles_faces));
}

/* Returns the number of indices. */
static uint32_t add_doubled_mesh(struct heap *heap, struct rw_chunk *plugin, const struct dff_geometry *geometry,
                                 const struct dff_mesh *mesh)
{
    struct span front = mesh->indices;

    if (!geometry->has_strips)
        front.length -= front.length % 12;
    const bool is_strip = geometry->has_strips && front.length > 0;
    const size_t back_size = front.length + (is_strip ? 4 * (size_t)strip_joint_length(front) : 0);
    const uint32_t header[] = {(uint32_t)((front.length + back_size) / 4), mesh->material};

    rw_add_bytes(heap, plugin, rw_words(heap, header, COUNT_OF(header)));
    rw_add_bytes(heap, plugin, front);
    rw_add_filtered(heap, plugin, front, is_strip ? put_back_strip : put_back_list, geometry, back_size);
    return header[0];
}

void add_doubled_meshes(struct heap *heap, struct rw_chunk *extension, const struct dff_geometry *geometry)
{
    struct rw_chunk *plugin = rw_add(heap, extension, PLUGIN_MESH);
    uint32_t header[] = {geometry->has_strips, (uint32_t)geometry->meshes.count, 0};

    for (size_t i = 0; i < geometry->meshes.count; i++)
        header[2] += add_doubled_mesh(heap, plugin, geometry, &geometry->meshes.items[i]);
    plugin->data = rw_words(heap, header, COUNT_OF(header));
}
