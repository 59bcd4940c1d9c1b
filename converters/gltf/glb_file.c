#include "gltf/glb_file.h"

#include "gltf/glb.h"
#include "support/little_endian.h"

/* Meshes can share their bytes, so a small file could otherwise keep the reader busy for hours. */
enum { FIRST_ALLOWANCE = 64 << 20, ALLOWANCE_PER_BYTE = 32 };

enum { WINDOW_SIZE = 32 << 10, JSON_OFFSET = GLB_HEADER_SIZE + GLB_CHUNK_HEADER_SIZE };

bool glb_fail(const struct glb_file *file, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *message = arena_vformat(file->map->heap, format, arguments);
    va_end(arguments);
    if (!map_failed(file->map))
        report(file->map, C_BAD_GLB, place_at(file->document->name, 0), "%s", message);
    return false;
}

/* A block of the heap with a NUL after it, or NULL after an error. */
static char *read_part(const struct glb_file *file, uint64_t offset, uint64_t size)
{
    const struct document *document = file->document;

    if (!document->bytes.start)
        return source_read_part(file->map, document->source, document->name, offset, size);

    char *bytes = heap_resize(file->map->heap, NULL, (size_t)size + 1, 1);
    memcpy(bytes, document->bytes.start + offset, (size_t)size);
    bytes[size] = '\0';
    return bytes;
}

/* Gives the size that the file claims, or 0 after an error. */
static uint64_t read_header(struct glb_file *file, uint64_t size)
{
    const char *header = read_part(file, 0, size < JSON_OFFSET ? size : JSON_OFFSET);

    if (!header)
        return 0;
    if (*span_trim(without_bom(span_of(header))).start == '{')
        return glb_fail(file, "this is glTF as text; export it again as glTF Binary (.glb)");
    if (strncmp(header, GLB_MAGIC, strlen(GLB_MAGIC)) != 0)
        return glb_fail(file, "it does not start as a glTF binary does");
    if (size < JSON_OFFSET || size < read_u32(header + 8))
        return glb_fail(file, "it is cut short");
    if (read_u32(header + 4) != GLB_VERSION)
        return glb_fail(file, "it is glTF %u, and only version %d is read", (unsigned)read_u32(header + 4),
                        GLB_VERSION);
    file->json.length = read_u32(header + GLB_HEADER_SIZE);
    if (memcmp(header + GLB_HEADER_SIZE + 4, GLB_JSON, 4) != 0 ||
        JSON_OFFSET + (uint64_t)file->json.length > read_u32(header + 8))
        return glb_fail(file, "its first chunk is no JSON, or goes past its end");
    return read_u32(header + 8);
}

static bool find_binary_chunk(struct glb_file *file, uint64_t size)
{
    const uint64_t offset = JSON_OFFSET + (uint64_t)file->json.length;
    const char *header = offset + GLB_CHUNK_HEADER_SIZE <= size ? read_part(file, offset, GLB_CHUNK_HEADER_SIZE) : NULL;

    if (!header || memcmp(header + 4, GLB_BINARY, sizeof GLB_BINARY) != 0)
        return !map_failed(file->map);
    file->binary_offset = offset + GLB_CHUNK_HEADER_SIZE;
    file->binary_size = read_u32(header);
    return file->binary_offset + file->binary_size <= size || glb_fail(file, "its binary chunk goes past its end");
}

bool glb_open(struct map *map, const struct document *document, struct glb_file *file)
{
    *file = (struct glb_file){map, document};

    const uint64_t size =
        read_header(file, document->bytes.start ? document->bytes.length
                                                : source_examine(map, document->source, document->name).size);
    if (size == 0 || !find_binary_chunk(file, size))
        return false;
    if (file->json.length > MAX_GLB_JSON_BYTES) {
        report(map, C_TOO_LARGE, place_at(document->name, 0), "its JSON is larger than %d MB; edit the map in parts",
               MAX_GLB_JSON_BYTES >> 20);
        return false;
    }
    file->allowance = FIRST_ALLOWANCE + ALLOWANCE_PER_BYTE * size;
    file->json.start = read_part(file, JSON_OFFSET, file->json.length);
    return file->json.start != NULL;
}

bool glb_spend(struct glb_file *file, uint64_t size)
{
    if (size > file->allowance && !map_failed(file->map))
        report(file->map, C_TOO_LARGE, place_at(file->document->name, 0),
               "its meshes come to more than %d MB plus %d times its size", FIRST_ALLOWANCE >> 20, ALLOWANCE_PER_BYTE);
    file->allowance -= size > file->allowance ? file->allowance : size;
    return !map_failed(file->map);
}

/* Most accessors are small, and follow the one before. */
char *glb_bytes(struct glb_file *file, uint64_t offset, uint64_t size)
{
    struct heap *heap = file->map->heap;
    const uint64_t left = file->binary_size - offset;

    if (!glb_spend(file, size))
        return NULL;
    if (size > WINDOW_SIZE)
        return read_part(file, file->binary_offset + offset, size);
    if (offset < file->window_offset || offset + size > file->window_offset + file->window.length) {
        heap_release(heap, (void *)file->window.start);
        file->window_offset = offset;
        file->window.length = left < WINDOW_SIZE ? (size_t)left : WINDOW_SIZE;
        file->window.start = read_part(file, file->binary_offset + offset, file->window.length);
    }
    if (!file->window.start)
        return NULL;
    return memcpy(heap_resize(heap, NULL, (size_t)size, 1), file->window.start + (offset - file->window_offset),
                  (size_t)size);
}
