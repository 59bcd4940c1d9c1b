#include "assets/txd.h"

enum { LAST_DXT = 5, D3D_PACKED_888 = 20 };

static const struct texel_format FORMATS[] = {
    {"8888", D3D_8888, RASTER_8888, 4},
    {"888", D3D_888, RASTER_888, 4},
    {"565", 23, RASTER_565, 2},
    {"555", 24, 0xA00, 2},
    {"1555", 25, RASTER_1555, 2},
    {"4444", 26, RASTER_4444, 2},
    {"grey", 50, 0x400, 1},
    {"packed 888", D3D_PACKED_888, 0, 3, {0, 1, 2, -1}},
    {"alpha", 28, 0, 1, {-1, -1, -1, 0}},
    {"8888, red first", 32, 0, 4, {2, 1, 0, 3}},
    {"888, red first", 33, 0, 4, {2, 1, 0, -1}},
    {"grey and alpha", 51, 0, 2, {0, 0, 0, 1}},
};

static const struct texel_format *format_of_d3d(uint32_t d3d_format)
{
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i].d3d_format == d3d_format)
            return &FORMATS[i];
    return NULL;
}

static const struct texel_format *format_of(const struct texture *texture)
{
    const uint32_t raster_format = texture->raster & RASTER_FORMAT_MASK;

    if (texture->dxt)
        return NULL;
    if (texture->palette.length > 0)
        return format_of_d3d(raster_format == RASTER_888 ? D3D_888 : D3D_8888);
    if (texture->platform == PLATFORM_D3D9)
        return format_of_d3d(texture->d3d_format);
    for (size_t i = 0; i < COUNT_OF(FORMATS) && raster_format != 0; i++)
        if (FORMATS[i].raster_format == raster_format)
            return &FORMATS[i];
    return NULL;
}

uint32_t side_at(uint32_t side, unsigned level)
{
    return level < 16 && side >> level ? side >> level : 1;
}

static uint64_t level_size(const struct texture *texture, unsigned level)
{
    const uint64_t width = side_at(texture->width, level);
    const uint64_t height = side_at(texture->height, level);

    if (texture->dxt)
        return (width + 3) / 4 * ((height + 3) / 4) * (texture->dxt == 1 ? 8 : 16);
    if (texture->palette.length > 0)
        return width * height;
    return width * height * (texture->format ? texture->format->size : texture->depth / 8U);
}

/* RenderWare pads each row of plain texels to 4 bytes, which some tools do not. */
static uint64_t padded_level_size(const struct texture *texture, unsigned level)
{
    const uint64_t height = side_at(texture->height, level);

    return texture->dxt ? level_size(texture, level) : (level_size(texture, level) / height + 3) / 4 * 4 * height;
}

static void read_levels(struct byte_reader *fields, struct texture *texture, unsigned count)
{
    texture->levels = (struct span){fields->rest.start, 0};
    for (unsigned level = 0; level < count && fields->rest.length >= 4; level++) {
        const uint32_t size = take_u32(fields);
        /* Some tools store 888 in three bytes. */
        if (level == 0 && texture->format == format_of_d3d(D3D_888) && texture->palette.length == 0 &&
            size == level_size(texture, 0) / 4 * 3)
            texture->format = format_of_d3d(D3D_PACKED_888);
        if (size == 0 || (size != level_size(texture, level) && size != padded_level_size(texture, level)) ||
            size > fields->rest.length || !reader_ok(fields))
            break;
        texture->levels = span_between(texture->levels.start, span_end(take_items(fields, size, 1)));
        texture->level_count++;
    }
    texture->has_broken_levels = texture->level_count < count;
}

static const char *platform_fault(uint32_t platform)
{
    if (platform == PLATFORM_D3D8 || platform == PLATFORM_D3D9)
        return NULL;
    if (platform == read_u32("PS2"))
        return "its textures are for the PlayStation 2";
    return platform == 5 ? "its textures are for the Xbox" : "its textures are not for the PC";
}

/* The two platforms differ in one word and one byte. */
static void read_compression(struct byte_reader *fields, struct texture *texture, uint32_t word, uint32_t byte)
{
    uint32_t dxt = byte;

    texture->has_alpha = word != 0;
    if (texture->platform == PLATFORM_D3D9) {
        dxt = (word & 0xFFFFFF) == read_u32("DXT") ? (word >> 24) - '0' : 0;
        texture->d3d_format = word;
        texture->has_alpha = (byte & D3D9_ALPHA) != 0;
        if (byte & D3D9_CUBE_MAP)
            reader_fail(fields, "it holds a cube map");
    }
    if (dxt > LAST_DXT)
        reader_fail(fields, "a texture in it has an unknown compression");
    texture->dxt = (uint8_t)dxt;
}

static struct texture read_texture(struct heap *heap, struct byte_reader *fields)
{
    struct texture texture = {.bytes = fields->rest};
    const uint32_t platform = take_u32(fields);

    reader_fail(fields, platform_fault(platform));
    texture.platform = platform == PLATFORM_D3D9 ? PLATFORM_D3D9 : PLATFORM_D3D8;
    texture.sampling = take_u32(fields);
    texture.name = field_text(heap, take_items(fields, 1, TEXTURE_NAME_SIZE));
    texture.mask = field_text(heap, take_items(fields, 1, TEXTURE_NAME_SIZE));
    texture.raster = take_u32(fields);
    const uint32_t word = take_u32(fields);
    texture.width = (uint16_t)take_u16(fields);
    texture.height = (uint16_t)take_u16(fields);
    texture.depth = (uint8_t)take_u8(fields);
    const unsigned level_count = take_u8(fields);
    texture.type = (uint8_t)take_u8(fields);
    read_compression(fields, &texture, word, take_u8(fields));
    if (texture.raster & (RASTER_PALETTE_256 | RASTER_PALETTE_32))
        texture.palette = take_items(fields, texture.raster & RASTER_PALETTE_256 ? 256 : 32, 4);
    if (texture.dxt && texture.palette.length > 0)
        reader_fail(fields, "a compressed texture in it has a palette");
    texture.format = format_of(&texture);
    read_levels(fields, &texture, level_count);
    if (reader_ok(fields) && (texture.level_count == 0 || texture.width == 0 || texture.height == 0))
        reader_fail(fields, arena_format(heap, "the texels of %s do not match its size", texture.name));
    return texture;
}

/* The games go by the levels' own sizes. The struct's size counts too, unless no chunk follows it. */
static struct texture take_texture(struct heap *heap, struct byte_reader *in)
{
    const struct rw_struct opened = rw_open_struct(heap, in);

    if (!rw_starts_at(in->rest, opened.size)) {
        const char *failure = NULL;
        struct byte_reader rest = {in->rest, &failure};
        const struct texture texture = read_texture(heap, &rest);
        if (!failure && rw_starts_at(rest.rest, 0)) {
            in->rest = rest.rest;
            return texture;
        }
    }
    struct byte_reader fields = reader_of_part(in, take_items(in, 1, opened.size));
    return read_texture(heap, &fields);
}

const char *txd_read(struct heap *heap, struct span bytes, struct txd *txd)
{
    const char *failure = NULL;
    struct byte_reader in = {bytes, &failure};

    *txd = (struct txd){0};
    if (!rw_leads_to(bytes, RW_DICTIONARY))
        return "it does not start as a TXD does";
    txd->version = rw_take_container(heap, &in, RW_DICTIONARY)->version;
    struct byte_reader fields = reader_of_part(&in, rw_take_struct(heap, &in, 4));
    const uint32_t count = take_u16(&fields);
    txd->device = (uint16_t)take_u16(&fields);
    for (uint32_t i = 0; i < count && !failure; i++) {
        rw_take_container(heap, &in, RW_NATIVE_TEXTURE);
        const struct texture texture = take_texture(heap, &in);
        LIST_PUSH(heap, txd->textures, texture);
        /* Some tools omit it, and no game needs a plugin in it. */
        if (rw_next_is(&in, RW_EXTENSION))
            rw_take_leaf(heap, &in, RW_EXTENSION);
    }
    return failure;
}

const char *texture_read(struct heap *heap, struct span bytes, struct texture *texture)
{
    const char *failure = NULL;

    *texture = read_texture(heap, &(struct byte_reader){bytes, &failure});
    return failure;
}

const char *txd_fault(struct heap *heap, const struct txd *txd, enum game game)
{
    const struct asset_facts *facts = &ASSET_FACTS[game];

    if (!rw_version_suits(txd->version, game))
        return arena_format(heap, "it has RenderWare version %s", rw_version_text(heap, txd->version));
    for (size_t i = 0; i < txd->textures.count; i++) {
        const struct texture *texture = &txd->textures.items[i];
        if (texture->platform > facts->texture_platform)
            return arena_format(heap, "its texture %s is for Direct3D 9", texture->name);
        if (texture->palette.length > 0 && !facts->reads_palettes)
            return arena_format(heap, "its texture %s has a palette", texture->name);
    }
    if (txd->device != 0 && facts->texture_device == 0)
        return "it names a device, which the game takes for part of the count";
    return NULL;
}

const char *texture_format_name(const struct texture *texture)
{
    static const char *const COMPRESSIONS[LAST_DXT] = {"DXT1", "DXT2", "DXT3", "DXT4", "DXT5"};

    if (texture->dxt)
        return COMPRESSIONS[texture->dxt - 1];
    if (texture->palette.length > 0)
        return "palette";
    return texture->format ? texture->format->name : "unknown";
}

static uint64_t mix(uint64_t state, uint64_t word)
{
    state = (state ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return state ^ state >> 29;
}

static uint64_t read_u64(const char *at)
{
    return read_u32(at) | (uint64_t)read_u32(at + 4) << 32;
}

/* In four lanes, so that no multiplication waits for the one before it. */
static uint64_t mix_bytes(uint64_t state, struct span bytes)
{
    uint64_t lanes[] = {1, 2, 3, 4};
    size_t done = 0;

    for (; done + sizeof lanes <= bytes.length; done += sizeof lanes)
        for (size_t i = 0; i < COUNT_OF(lanes); i++)
            lanes[i] = mix(lanes[i], read_u64(bytes.start + done + 8 * i));
    for (; done < bytes.length; done++)
        state = mix(state, (unsigned char)bytes.start[done]);
    for (size_t i = 0; i < COUNT_OF(lanes); i++)
        state = mix(state, lanes[i]);
    return state;
}

uint64_t texture_digest(const struct texture *texture)
{
    uint64_t state = mix(texture->width, (uint64_t)texture->height << 16 | (uint64_t)texture->sampling << 32);

    state = mix(state, (uint64_t)texture->dxt << 1 | texture->has_alpha);
    if (!texture->dxt)
        state = mix(state, texture->format ? texture->format->d3d_format : texture->d3d_format);
    return mix_bytes(mix_bytes(state, texture->palette), texture->levels);
}
