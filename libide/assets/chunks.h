/*
 * RenderWare's chunks. The games ignore the size of a container and read the children that they expect, so there is
 * no reader for a whole tree: dff_read() and txd_read() take one chunk after another, and their grammar bounds the
 * depth. A tree points into its input, which must outlive it.
 */
#ifndef IDE_CHUNKS_H
#define IDE_CHUNKS_H

#include "assets/bytes.h"
#include "dialects/games.h"

enum { RW_HEADER_SIZE = 12 };

enum rw_id {
    RW_STRUCT = 0x01,
    RW_STRING = 0x02,
    RW_EXTENSION = 0x03,
    RW_CAMERA = 0x05,
    RW_TEXTURE = 0x06,
    RW_MATERIAL = 0x07,
    RW_MATERIAL_LIST = 0x08,
    RW_FRAME_LIST = 0x0E,
    RW_GEOMETRY = 0x0F,
    RW_CLUMP = 0x10,
    RW_LIGHT = 0x12,
    RW_ATOMIC = 0x14,
    RW_NATIVE_TEXTURE = 0x15,
    RW_DICTIONARY = 0x16,
    RW_GEOMETRY_LIST = 0x1A,
    RW_UV_ANIMATIONS = 0x2B
};

/* Adds what it makes of `source`, which must come to the size that was promised. */
typedef void rw_filter(struct buffer *out, struct span source, const void *context);

/* Written as its header, its data, and then its children. */
struct rw_chunk {
    uint32_t id;
    uint32_t version; /* as it was read */
    bool is_bare;     /* it has no header, and is only a piece of its parent */
    struct span data;
    rw_filter *filter; /* runs only when the chunk is written, so that measuring is cheap */
    const void *context;
    uint64_t filtered_size;
    struct rw_chunk *first, *last, *next;
};

/* 0x1803FFFF gives 0x36003, whose text is "3.6.0.3". */
uint32_t rw_version(uint32_t stamp);
const char *rw_version_text(struct heap *heap, uint32_t version);
bool rw_version_suits(uint32_t version, enum game game);

/*
 * Reading. As the games do, each searches for its chunk, and skips any others on the way. After a failure they give
 * empty chunks, never NULL.
 */

/* Whether that search would find it. */
bool rw_leads_to(struct span bytes, enum rw_id id);

/* Skips to the first chunk that has either id, if there is one. */
void rw_skip_to(struct byte_reader *reader, enum rw_id id, enum rw_id other);

bool rw_next_is(const struct byte_reader *reader, enum rw_id id);

/* Takes only the header, and leaves the children to the caller. */
struct rw_chunk *rw_take_container(struct heap *heap, struct byte_reader *reader, enum rw_id id);
struct rw_chunk *rw_take_leaf(struct heap *heap, struct byte_reader *reader, enum rw_id id);

/*
 * The games read the fields that they expect of a struct, whatever its size says. "Locked" files have a false one, to
 * stop other programs.
 */
struct rw_struct {
    struct byte_reader fields; /* they go on to the end of the file */
    uint32_t size, version;    /* as its header has them */
};

/* Once the fields are taken, closing moves the reader past them, and gives their bytes. */
struct rw_struct rw_open_struct(struct heap *heap, struct byte_reader *reader);
struct span rw_close_struct(struct byte_reader *reader, const struct rw_struct *opened);

/* Both, for one whose fields take `size` bytes. */
struct span rw_take_struct(struct heap *heap, struct byte_reader *reader, size_t size);

/* Whether one of RenderWare's own chunks starts at `offset`. */
bool rw_starts_at(struct span bytes, size_t offset);

/* A chunk whose children are leaves of any kind, such as an extension. The last may reach beyond its size. */
struct rw_chunk *rw_take_list(struct heap *heap, struct byte_reader *reader, enum rw_id id);

/* Turns the chunk's data into such leaves. False, with the chunk unchanged, if they do not fill it exactly. */
bool rw_split(struct heap *heap, struct rw_chunk *chunk);

/* The first child with the id, or NULL. */
const struct rw_chunk *rw_find(const struct rw_chunk *parent, uint32_t id);

/* Building. Each adds a last child to `parent`, which may be NULL, and returns the child. */

struct rw_chunk *rw_append(struct rw_chunk *parent, struct rw_chunk *child);
struct rw_chunk *rw_add(struct heap *heap, struct rw_chunk *parent, uint32_t id);
struct rw_chunk *rw_add_leaf(struct heap *heap, struct rw_chunk *parent, uint32_t id, struct span data);
struct rw_chunk *rw_add_bytes(struct heap *heap, struct rw_chunk *parent, struct span data);
struct rw_chunk *rw_add_filtered(struct heap *heap, struct rw_chunk *parent, struct span source, rw_filter *filter,
                                 const void *context, uint64_t size);

/* Little-endian words, as the data of a new chunk. */
struct span rw_words(struct heap *heap, const uint32_t *words, size_t count);

/* Writing */

/* What rw_write() adds. It reads none of the data. */
uint64_t rw_size(const struct rw_chunk *chunk);

/* With true sizes, and the game's stamp on every header. */
void rw_write(struct buffer *out, const struct rw_chunk *chunk, enum game game);
void rw_write_header(struct buffer *out, uint32_t id, uint64_t size, enum game game);

#endif
