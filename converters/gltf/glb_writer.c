#include "gltf/glb_writer.h"

#include "gltf/contents_json.h"
#include "save/save.h"

struct glb {
    struct contents contents;
    uint64_t json_size;
};

static void count_bytes(void *total, const char *data, size_t size)
{
    (void)data;
    *(uint64_t *)total += size;
}

static uint64_t measure_json(struct heap *heap, const struct contents *contents)
{
    uint64_t size = 0;
    struct buffer counter = {heap, .drain = count_bytes, .context = &size};

    contents_write_json(contents, &counter);
    buffer_flush(&counter);
    buffer_release(&counter);
    return size;
}

static uint64_t file_size(const struct glb *glb)
{
    const uint64_t binary = binary_size(&glb->contents);

    return GLB_HEADER_SIZE + GLB_CHUNK_HEADER_SIZE + glb_padded(glb->json_size) +
           (binary > 0 ? GLB_CHUNK_HEADER_SIZE + binary : 0);
}

static void put_chunk_header(struct buffer *out, uint64_t size, const char tag[4])
{
    put_u32(out, (uint32_t)size);
    buffer_add(out, tag, 4);
}

static void write_glb(struct map *map, const void *subject, struct buffer *out)
{
    const struct glb *glb = subject;

    buffer_add_text(out, GLB_MAGIC);
    put_u32(out, GLB_VERSION);
    put_u32(out, (uint32_t)file_size(glb));
    put_chunk_header(out, glb_padded(glb->json_size), GLB_JSON);
    contents_write_json(&glb->contents, out);
    buffer_add(out, "   ", (size_t)(glb_padded(glb->json_size) - glb->json_size));
    if (binary_size(&glb->contents) > 0) {
        put_chunk_header(out, binary_size(&glb->contents), GLB_BINARY);
        contents_write_binary(map, &glb->contents, out);
    }
}

void glb_plan(struct session *session, struct plan *plan)
{
    struct map *map = session->map;
    const enum section_id section = chosen_section(session);
    struct glb *glb = arena_zeroed(map->heap, sizeof *glb);

    if (section != NO_SECTION && section != S_INST)
        report(map, C_USAGE, NOWHERE, "a glb shows inst, but not %s", session->options.section);
    if (session->options.changed_only)
        report(map, C_USAGE, NOWHERE, "a glb is one file; choose a part of it with --area, and not --changed-only");
    if (!map_failed(map))
        glb->contents = contents_measure(session, UINT32_MAX);
    if (map_failed(map))
        return;
    plan->holds_assets = true;
    if (file_size(glb) <= UINT32_MAX)
        glb->json_size = measure_json(map->heap, &glb->contents);
    if (file_size(glb) > UINT32_MAX)
        report(map, C_TOO_LARGE, NOWHERE, "the glb would pass the format's limit of 4 GiB; export a part, with --area");
    else
        plan_one_file(session, plan, ".glb", write_glb, glb);
    plan->holds_assets = true;
}
