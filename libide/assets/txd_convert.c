#include "assets/txd.h"

enum { DICTIONARY_STRUCT_SIZE = RW_HEADER_SIZE + 4 };

/* How the target's header describes the texels. */
struct texel_plan {
    uint32_t raster_format, d3d_format;
    uint8_t depth;
    bool is_expanded; /* to four bytes for each texel */
};

static void expand_palette(char colours[256][4], const struct texture *texture)
{
    const bool is_opaque = texture->format->raster_format == RASTER_888;

    for (size_t i = 0; i < texture->palette.length / 4; i++) {
        const char *entry = texture->palette.start + 4 * i;
        const char colour[] = {entry[2], entry[1], entry[0], (char)(is_opaque ? '\xFF' : entry[3])};
        memcpy(colours[i], colour, sizeof colour);
    }
}

static void reorder_channels(char *out, const char *texels, size_t count, const struct texel_format *format)
{
    for (size_t i = 0; i < count; i++, texels += format->size)
        for (size_t channel = 0; channel < 4; channel++)
            *out++ = (char)(format->channels[channel] < 0 ? '\xFF' : texels[format->channels[channel]]);
}

static void put_expanded_row(struct buffer *out, const struct texture *texture, char colours[256][4], const char *row,
                             size_t width)
{
    char *expanded = buffer_reserve(out, 4 * width);

    if (texture->palette.length == 0)
        reorder_channels(expanded, row, width, texture->format);
    else
        for (size_t i = 0; i < width; i++)
            memcpy(expanded + 4 * i, colours[(unsigned char)row[i]], 4);
    buffer_commit(out, expanded + 4 * width);
}

static void put_expanded_levels(struct buffer *out, struct span levels, const void *context)
{
    const struct texture *texture = context;
    const char *at = levels.start;
    char colours[256][4] = {{0}};

    expand_palette(colours, texture);
    for (unsigned level = 0; level < texture->level_count; level++) {
        const uint32_t width = side_at(texture->width, level), height = side_at(texture->height, level);
        const uint32_t pitch = read_u32(at) / height;
        put_u32(out, 4 * width * height);
        at += 4;
        for (uint32_t row = 0; row < height; row++, at += pitch)
            put_expanded_row(out, texture, colours, at, width);
    }
}

static uint64_t expanded_size(const struct texture *texture)
{
    uint64_t size = 0;

    for (unsigned level = 0; level < texture->level_count; level++)
        size += 4 + 4 * (uint64_t)side_at(texture->width, level) * side_at(texture->height, level);
    return size;
}

static struct texel_plan plan_compressed(const struct texture *texture)
{
    struct texel_plan plan = {texture->raster & RASTER_FORMAT_MASK, read_u32(texture_format_name(texture)),
                              texture->depth};

    if (plan.raster_format == 0 && texture->dxt > 1)
        plan.raster_format = RASTER_4444;
    else if (plan.raster_format == 0)
        plan.raster_format = texture->has_alpha ? RASTER_1555 : RASTER_565;
    return plan;
}

/* False if the target's header cannot describe the texels, and they cannot be expanded either. */
static bool plan_texels(const struct texture *texture, const struct asset_facts *target, struct texel_plan *plan)
{
    static const struct texel_plan OPAQUE = {RASTER_888, D3D_888, 32, true}, CLEAR = {RASTER_8888, D3D_8888, 32, true};
    const struct texel_format *format = texture->format;
    const bool stays_d3d9 = texture->platform == PLATFORM_D3D9 && target->texture_platform == PLATFORM_D3D9;

    *plan = (struct texel_plan){texture->raster & RASTER_FORMAT_MASK, texture->d3d_format, texture->depth};
    if (texture->dxt)
        *plan = plan_compressed(texture);
    else if (!format)
        return stays_d3d9;
    else if (texture->palette.length > 0 && !target->reads_palettes)
        *plan = format->raster_format == RASTER_888 ? OPAQUE : CLEAR;
    else if (texture->palette.length > 0)
        plan->raster_format = format->raster_format;
    else if (format->raster_format != 0)
        *plan = (struct texel_plan){format->raster_format, format->d3d_format, (uint8_t)(8 * format->size)};
    else if (!stays_d3d9 || format->channels[3] < 0)
        *plan = format->channels[3] < 0 ? OPAQUE : CLEAR;
    return true;
}

static uint32_t raster_of(const struct texture *texture, const struct texel_plan *plan)
{
    uint32_t raster = (texture->raster & ~(uint32_t)RASTER_FORMAT_MASK) | plan->raster_format;

    if (plan->is_expanded)
        raster &= ~(uint32_t)(RASTER_PALETTE_256 | RASTER_PALETTE_32);
    if (texture->level_count > 1)
        raster |= RASTER_HAS_LEVELS;
    else if (texture->has_broken_levels)
        raster &= ~(uint32_t)(RASTER_HAS_LEVELS | RASTER_AUTOMATIC_LEVELS);
    return raster;
}

static struct span texture_header(struct heap *heap, const struct texture *texture, const char *name,
                                  const struct texel_plan *plan, enum texture_platform platform)
{
    const uint32_t raster = raster_of(texture, plan);
    const unsigned d3d9_flags = (texture->has_alpha ? D3D9_ALPHA : 0U) | (texture->dxt ? D3D9_COMPRESSED : 0U) |
                                (raster & RASTER_AUTOMATIC_LEVELS ? D3D9_AUTOMATIC_LEVELS : 0U);
    const uint8_t tail[] = {plan->depth, texture->level_count, texture->type,
                            (uint8_t)(platform == PLATFORM_D3D9 ? d3d9_flags : texture->dxt)};
    struct buffer out = {.heap = heap};

    put_u32(&out, platform);
    put_u32(&out, texture->sampling);
    put_field(&out, name, TEXTURE_NAME_SIZE);
    put_field(&out, texture->mask, TEXTURE_NAME_SIZE);
    put_u32(&out, raster);
    put_u32(&out, platform == PLATFORM_D3D9 ? plan->d3d_format : texture->has_alpha);
    put_u16(&out, texture->width);
    put_u16(&out, texture->height);
    buffer_add(&out, tail, sizeof tail);
    return buffer_span(&out);
}

struct rw_chunk *texture_convert(struct heap *heap, const struct texture *texture, const char *name, enum game to,
                                 struct asset_notes *notes)
{
    const struct asset_facts *target = &ASSET_FACTS[to];
    struct texel_plan plan;

    if (!plan_texels(texture, target, &plan)) {
        add_asset_note(heap, notes, ASSET_LOSS, "its texture %s is left out: its format is unknown", texture->name);
        return NULL;
    }
    struct rw_chunk *chunk = rw_add(heap, NULL, RW_NATIVE_TEXTURE);
    struct rw_chunk *fields = rw_add(heap, chunk, RW_STRUCT);
    fields->data = texture_header(heap, texture, name ? name : texture->name, &plan, target->texture_platform);
    if (plan.is_expanded) {
        rw_add_filtered(heap, fields, texture->levels, put_expanded_levels, texture, expanded_size(texture));
    } else {
        rw_add_bytes(heap, fields, texture->palette);
        rw_add_bytes(heap, fields, texture->levels);
    }
    rw_add(heap, chunk, RW_EXTENSION);
    return chunk;
}

static uint32_t count_and_device(uint32_t count, enum game game)
{
    return count | (uint32_t)ASSET_FACTS[game].texture_device << 16;
}

const struct rw_chunk *txd_build(struct heap *heap, const struct texture_pick *picks, size_t count, enum game to,
                                 struct asset_notes *notes)
{
    struct rw_chunk *dictionary = rw_add(heap, NULL, RW_DICTIONARY);
    struct rw_chunk *fields = rw_add(heap, dictionary, RW_STRUCT);
    uint32_t kept = 0;

    if (count > TXD_MAX_TEXTURES) {
        add_asset_note(heap, notes, ASSET_LOSS, "only its first %d textures are kept", TXD_MAX_TEXTURES);
        count = TXD_MAX_TEXTURES;
    }
    for (size_t i = 0; i < count; i++) {
        struct rw_chunk *texture = texture_convert(heap, picks[i].texture, picks[i].name, to, notes);
        if (texture) {
            rw_append(dictionary, texture);
            kept++;
        }
    }
    const uint32_t word = count_and_device(kept, to);
    fields->data = rw_words(heap, &word, 1);
    rw_add(heap, dictionary, RW_EXTENSION);
    return dictionary;
}

const struct rw_chunk *txd_convert(struct heap *heap, const struct txd *txd, enum game to, struct asset_notes *notes)
{
    struct texture_pick *picks = heap_zeroed(heap, txd->textures.count, sizeof *picks);

    for (size_t i = 0; i < txd->textures.count; i++)
        picks[i].texture = &txd->textures.items[i];
    return txd_build(heap, picks, txd->textures.count, to, notes);
}

uint64_t txd_size(uint64_t textures_size)
{
    return RW_HEADER_SIZE + DICTIONARY_STRUCT_SIZE + textures_size + RW_HEADER_SIZE;
}

void txd_write_start(struct buffer *out, uint16_t count, uint64_t textures_size, enum game to)
{
    rw_write_header(out, RW_DICTIONARY, txd_size(textures_size) - RW_HEADER_SIZE, to);
    rw_write_header(out, RW_STRUCT, 4, to);
    put_u32(out, count_and_device(count, to));
}

void txd_write_end(struct buffer *out, enum game to)
{
    rw_write_header(out, RW_EXTENSION, 0, to);
}
