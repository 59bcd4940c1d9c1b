/* TXDs. A texture points into the bytes that it was read from. */
#ifndef IDE_TXD_H
#define IDE_TXD_H

#include "assets/chunks.h"
#include "assets/notes.h"
#include "dialects/asset_facts.h"

/* The formats of texels, as RenderWare and as Direct3D 9 number them. */
enum { RASTER_1555 = 0x100, RASTER_565 = 0x200, RASTER_4444 = 0x300, RASTER_8888 = 0x500, RASTER_888 = 0x600 };
enum { D3D_8888 = 21, D3D_888 = 22 };

enum { TEXTURE_NAME_SIZE = 32, TXD_MAX_TEXTURES = 65535 };

enum raster_flag {
    RASTER_FORMAT_MASK = 0xF00,
    RASTER_AUTOMATIC_LEVELS = 0x1000,
    RASTER_PALETTE_256 = 0x2000,
    RASTER_PALETTE_32 = 0x4000,
    RASTER_HAS_LEVELS = 0x8000
};

enum d3d9_flag { D3D9_ALPHA = 1, D3D9_CUBE_MAP = 2, D3D9_AUTOMATIC_LEVELS = 4, D3D9_COMPRESSED = 8 };

/* A way to store texels without compression. */
struct texel_format {
    const char *name;
    uint32_t d3d_format;
    uint32_t raster_format; /* 0 if a D3D8 header cannot name it */
    uint8_t size;
    int8_t channels[4]; /* without a raster format: the bytes that hold blue, green, red and alpha; -1 for full */
};

struct texture {
    const char *name, *mask;
    enum texture_platform platform;
    uint32_t sampling, raster;
    uint32_t d3d_format; /* 0 in a D3D8 header */
    uint16_t width, height;
    uint8_t depth, type;
    uint8_t dxt; /* 1 to 5, or 0 */
    bool has_alpha;
    const struct texel_format *format; /* of the texels or the palette; NULL if compressed or unknown */
    struct span palette;
    uint8_t level_count; /* as far as the first one of a wrong size; at least 1 */
    bool has_broken_levels;
    struct span bytes;  /* all of the above, as texture_read() takes them */
    struct span levels; /* those that count, each a u32 size and its texels */
};

struct txd {
    uint32_t version;
    uint16_t device;
    LIST(struct texture) textures;
};

/* Returns why the file is unusable, or NULL. It reads no texel. */
const char *txd_read(struct heap *heap, struct span bytes, struct txd *txd);

/* The same for one texture. */
const char *texture_read(struct heap *heap, struct span bytes, struct texture *texture);

/* Why the game cannot load the TXD as it is, or NULL. */
const char *txd_fault(struct heap *heap, const struct txd *txd, enum game game);

/* The width or height of a mip level. */
uint32_t side_at(uint32_t side, unsigned level);

/* Such as "DXT1", "8888" or "palette". */
const char *texture_format_name(const struct texture *texture);

/*
 * Tells textures apart after their bytes are gone. It covers the size, format, palette and every texel, but not the
 * name, and is the same under a D3D8 and a D3D9 header. Compute it only for names that clash: it reads every texel.
 */
uint64_t texture_digest(const struct texture *texture);

/* Converting. The results are for rw_size() and rw_write(). */

/* `name` may be NULL to keep its own. NULL, with a note, if the game cannot be given the texture. */
struct rw_chunk *texture_convert(struct heap *heap, const struct texture *texture, const char *name, enum game to,
                                 struct asset_notes *notes);

struct texture_pick {
    const struct texture *texture;
    const char *name; /* or NULL */
};

/* One TXD of textures from any others, in their order. Those past TXD_MAX_TEXTURES are noted as lost. */
const struct rw_chunk *txd_build(struct heap *heap, const struct texture_pick *picks, size_t count, enum game to,
                                 struct asset_notes *notes);
const struct rw_chunk *txd_convert(struct heap *heap, const struct txd *txd, enum game to, struct asset_notes *notes);

/*
 * To merge TXDs with only one of them in memory, write the start, each converted texture, and the end.
 * `textures_size` is the sum of their rw_size().
 */
uint64_t txd_size(uint64_t textures_size);
void txd_write_start(struct buffer *out, uint16_t count, uint64_t textures_size, enum game to);
void txd_write_end(struct buffer *out, enum game to);

#endif
