#include "assets/chunks.h"

#include "dialects/asset_facts.h"

enum { FIRST_VERSION = 0x30000, PAST_LAST_VERSION = 0x38000 };

uint32_t rw_version(uint32_t stamp)
{
    return stamp >> 16 == 0 ? stamp << 8 : FIRST_VERSION + (stamp >> 22 << 8) + (stamp >> 16 & 0x3F);
}

const char *rw_version_text(struct heap *heap, uint32_t version)
{
    return arena_format(heap, "%u.%u.%u.%u", version >> 16, version >> 12 & 0xF, version >> 8 & 0xF, version & 0xFF);
}

bool rw_version_suits(uint32_t version, enum game game)
{
    return ASSET_FACTS[game].oldest_version <= version && version <= ASSET_FACTS[game].newest_version;
}

bool rw_next_is(const struct byte_reader *reader, enum rw_id id)
{
    return reader_ok(reader) && reader->rest.length >= RW_HEADER_SIZE && read_u32(reader->rest.start) == id;
}

static bool is_version(uint32_t version)
{
    return version >= FIRST_VERSION && version < PAST_LAST_VERSION;
}

bool rw_starts_at(struct span bytes, size_t offset)
{
    if (offset > bytes.length || bytes.length - offset < RW_HEADER_SIZE)
        return false;

    const uint32_t id = read_u32(bytes.start + offset);
    return id >= RW_STRUCT && id <= RW_UV_ANIMATIONS && is_version(rw_version(read_u32(bytes.start + offset + 8)));
}

void rw_skip_to(struct byte_reader *reader, enum rw_id id, enum rw_id other)
{
    for (struct span rest = reader->rest; reader_ok(reader) && rest.length >= RW_HEADER_SIZE;) {
        const uint32_t found = read_u32(rest.start);
        const uint32_t size = read_u32(rest.start + 4);
        if (found == id || found == other)
            reader->rest = rest;
        if (found == id || found == other || size > rest.length - RW_HEADER_SIZE)
            return;
        rest = span_between(rest.start + RW_HEADER_SIZE + size, span_end(rest));
    }
}

bool rw_leads_to(struct span bytes, enum rw_id id)
{
    const char *failure = NULL;
    struct byte_reader reader = {bytes, &failure};

    rw_skip_to(&reader, id, id);
    return rw_next_is(&reader, id);
}

static struct rw_chunk *take_header(struct heap *heap, struct byte_reader *reader, enum rw_id id, uint32_t *size)
{
    rw_skip_to(reader, id, id);

    struct rw_chunk *chunk = rw_add(heap, NULL, id);
    const uint32_t found = take_u32(reader);

    *size = take_u32(reader);
    chunk->version = rw_version(take_u32(reader));
    if (!reader_ok(reader))
        return chunk;
    if (found != id)
        reader_fail(reader, arena_format(heap, "it has chunk 0x%X where 0x%X belongs", found, (unsigned)id));
    else if (!is_version(chunk->version))
        reader_fail(reader, "a chunk in it has no RenderWare 3 version");
    return chunk;
}

struct rw_chunk *rw_take_container(struct heap *heap, struct byte_reader *reader, enum rw_id id)
{
    uint32_t ignored = 0;

    return take_header(heap, reader, id, &ignored);
}

struct rw_chunk *rw_take_leaf(struct heap *heap, struct byte_reader *reader, enum rw_id id)
{
    uint32_t size = 0;
    struct rw_chunk *chunk = take_header(heap, reader, id, &size);

    chunk->data = take_items(reader, size, 1);
    return chunk;
}

struct rw_struct rw_open_struct(struct heap *heap, struct byte_reader *reader)
{
    struct rw_struct opened;

    opened.version = take_header(heap, reader, RW_STRUCT, &opened.size)->version;
    opened.fields = *reader;
    return opened;
}

struct span rw_close_struct(struct byte_reader *reader, const struct rw_struct *opened)
{
    const size_t taken = reader->rest.length - opened->fields.rest.length;
    const bool is_size_true = !rw_starts_at(reader->rest, taken) && rw_starts_at(reader->rest, opened->size);

    if (is_size_true && opened->size < taken)
        reader_fail(reader, "a count in it is larger than the chunk that holds it");
    return take_items(reader, 1, is_size_true ? opened->size : taken);
}

struct span rw_take_struct(struct heap *heap, struct byte_reader *reader, size_t size)
{
    struct rw_struct opened = rw_open_struct(heap, reader);

    take_items(&opened.fields, 1, size);
    return rw_close_struct(reader, &opened);
}

/* Adds children until they take up `size` bytes. */
static void take_leaves(struct heap *heap, struct byte_reader *reader, size_t size, struct rw_chunk *parent)
{
    for (const size_t whole = reader->rest.length; reader_ok(reader) && whole - reader->rest.length < size;) {
        struct rw_chunk *child = rw_add(heap, parent, take_u32(reader));
        const uint32_t child_size = take_u32(reader);
        child->version = rw_version(take_u32(reader));
        child->data = take_items(reader, child_size, 1);
    }
}

bool rw_split(struct heap *heap, struct rw_chunk *chunk)
{
    const char *failure = NULL;
    struct rw_chunk split = *chunk;

    take_leaves(heap, &(struct byte_reader){chunk->data, &failure}, chunk->data.length, &split);
    if (failure)
        return false;
    split.data.length = 0;
    *chunk = split;
    return true;
}

struct rw_chunk *rw_take_list(struct heap *heap, struct byte_reader *reader, enum rw_id id)
{
    uint32_t size = 0;
    struct rw_chunk *chunk = take_header(heap, reader, id, &size);

    take_leaves(heap, reader, size, chunk);
    return chunk;
}

const struct rw_chunk *rw_find(const struct rw_chunk *parent, uint32_t id)
{
    const struct rw_chunk *child = parent->first;

    while (child && (child->is_bare || child->id != id))
        child = child->next;
    return child;
}

struct rw_chunk *rw_append(struct rw_chunk *parent, struct rw_chunk *child)
{
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = child;
        parent->last = child;
    }
    return child;
}

struct rw_chunk *rw_add_leaf(struct heap *heap, struct rw_chunk *parent, uint32_t id, struct span data)
{
    struct rw_chunk *chunk = arena_take(heap, sizeof *chunk);

    *chunk = (struct rw_chunk){.id = id, .data = data};
    return rw_append(parent, chunk);
}

struct rw_chunk *rw_add(struct heap *heap, struct rw_chunk *parent, uint32_t id)
{
    return rw_add_leaf(heap, parent, id, (struct span){"", 0});
}

struct rw_chunk *rw_add_bytes(struct heap *heap, struct rw_chunk *parent, struct span data)
{
    struct rw_chunk *chunk = rw_add_leaf(heap, parent, 0, data);

    chunk->is_bare = true;
    return chunk;
}

struct rw_chunk *rw_add_filtered(struct heap *heap, struct rw_chunk *parent, struct span source, rw_filter *filter,
                                 const void *context, uint64_t size)
{
    struct rw_chunk *chunk = rw_add_bytes(heap, parent, source);

    chunk->filter = filter;
    chunk->context = context;
    chunk->filtered_size = size;
    return chunk;
}

struct span rw_words(struct heap *heap, const uint32_t *words, size_t count)
{
    char *bytes = arena_take(heap, 4 * count);

    for (size_t i = 0; i < count; i++)
        write_u32(bytes + 4 * i, words[i]);
    return (struct span){bytes, 4 * count};
}

uint64_t rw_size(const struct rw_chunk *chunk)
{
    uint64_t size = (chunk->is_bare ? 0 : RW_HEADER_SIZE) + (chunk->filter ? chunk->filtered_size : chunk->data.length);

    for (const struct rw_chunk *child = chunk->first; child; child = child->next)
        size += rw_size(child);
    return size;
}

void rw_write_header(struct buffer *out, uint32_t id, uint64_t size, enum game game)
{
    put_u32(out, id);
    put_u32(out, (uint32_t)size);
    put_u32(out, ASSET_FACTS[game].stamp);
}

void rw_write(struct buffer *out, const struct rw_chunk *chunk, enum game game)
{
    if (!chunk->is_bare)
        rw_write_header(out, chunk->id, rw_size(chunk) - RW_HEADER_SIZE, game);
    if (chunk->filter)
        chunk->filter(out, chunk->data, chunk->context);
    else
        put_span(out, chunk->data);
    for (const struct rw_chunk *child = chunk->first; child; child = child->next)
        rw_write(out, child, game);
}
