#include "gltf/images.h"

#include "gltf/png_file.h"

/* A glb starts with the size of each PNG. So many bytes of them are kept until then, and the rest are made twice. */
enum { MOST_KEPT_BYTES = 16 << 20 };

enum { WRAP_U_SHIFT = 8, WRAP_V_SHIFT = 12, WRAP_MASK = 15 };
enum rw_wrap { RW_WRAP_UNSET, RW_WRAP_REPEAT, RW_WRAP_MIRROR, RW_WRAP_CLAMP, RW_WRAP_BORDER };

const struct used_texture *images_use(struct heap *heap, struct scene_images *images,
                                      const struct stored_texture *stored, bool is_additive)
{
    struct used_texture *used =
        slot_value(heap, hash_slot_number(heap, &images->by_texture, (intptr_t)stored), sizeof *used);
    struct used_txd *txd =
        slot_value(heap, hash_slot_number(heap, &images->by_txd, (intptr_t)stored->file), sizeof *txd);

    if (!txd->file)
        LIST_PUSH(heap, images->txds, txd);
    if (!used->stored)
        LIST_PUSH(heap, txd->textures, used);
    txd->file = stored->file;
    used->only_glows = is_additive && (used->only_glows || !used->stored);
    used->stored = stored;
    return used;
}

static enum gl_wrap wrap_of(uint32_t mode)
{
    if (mode == RW_WRAP_CLAMP || mode == RW_WRAP_BORDER)
        return GL_WRAP_CLAMP;
    return mode == RW_WRAP_MIRROR ? GL_WRAP_MIRROR : GL_WRAP_REPEAT;
}

/* glTF cannot add colours. The nearest thing is to let the dark parts show what lies behind. */
static void make_dark_clear(const struct image *image)
{
    for (struct rgba *pixel = image->pixels; pixel < image_pixel(image, 0, image->height); pixel++) {
        const unsigned warmer = pixel->red > pixel->green ? pixel->red : pixel->green;
        pixel->alpha = (uint8_t)(pixel->alpha * (warmer > pixel->blue ? warmer : pixel->blue) / UINT8_MAX);
    }
}

struct encoded {
    struct span png; /* a block of the heap; start is NULL if the texture's format is unknown */
    enum transparency transparency;
};

static struct encoded encode(struct heap *heap, const struct texture *texture, bool glows)
{
    struct encoded encoded = {0};
    struct image image;

    if (!image_decode(heap, texture, &image))
        return encoded;
    if (glows)
        make_dark_clear(&image);
    encoded.transparency = image_transparency(&image);
    encoded.png = png_encode(heap, &image, encoded.transparency != TRANSPARENCY_NONE);
    heap_release(heap, image.pixels);
    return encoded;
}

static struct scene_image *add_image(struct heap *heap, struct scene_images *images, const struct used_texture *used,
                                     const struct texture *texture)
{
    const uint32_t u = texture->sampling >> WRAP_U_SHIFT & WRAP_MASK, v = texture->sampling >> WRAP_V_SHIFT & WRAP_MASK;
    const struct encoded encoded = encode(heap, texture, used->only_glows);
    struct scene_image image = {images->all.count,
                                used,
                                {wrap_of(u), wrap_of(v == RW_WRAP_UNSET ? u : v)},
                                encoded.transparency,
                                encoded.png.length};

    if (!encoded.png.start)
        return NULL;
    images->size += glb_padded(image.size);
    if (images->size <= MOST_KEPT_BYTES)
        image.png = encoded.png.start;
    else
        heap_release(heap, (void *)encoded.png.start);
    LIST_PUSH(heap, images->all, arena_clone(heap, &image, sizeof image));
    return images->all.items[image.position];
}

static void measure_texture(struct map *map, struct scene_images *images, struct used_texture *used,
                            const struct texture *texture)
{
    const uint64_t digest = texture_digest(texture) ^ used->only_glows;
    void **slot = hash_slot_number(map->heap, &images->by_digest, (int64_t)(digest & INT64_MAX));

    *slot = *slot ? *slot : add_image(map->heap, images, used, texture);
    used->image = *slot;
    if (!used->image)
        report(map, C_TEXTURE_MISSING, place_at(asset_shown(map->heap, used->stored->file->asset), 0),
               "the texture %s has an unknown format, so its faces are bare", used->stored->name);
}

void report_changed_file(struct map *map, const char *name)
{
    if (!map_failed(map))
        report(map, C_READ_FAILED, place_at(name, 0), "it changed while it was being read; run the command again");
}

/* False after an error; asset_close() must follow either way. */
static bool reopen(struct map *map, const struct stored_txd *file, struct opened_asset *opened, struct txd *txd)
{
    const size_t last = file->textures.items[file->textures.count - 1]->position;

    if (asset_open(map, file->asset, opened) || txd_read(&opened->heap, opened->bytes, txd) ||
        last >= txd->textures.count) {
        report_changed_file(map, asset_shown(map->heap, file->asset));
        return false;
    }
    return !map_failed(map);
}

static void measure_txd(struct map *map, struct scene_images *images, struct used_txd *used)
{
    struct opened_asset opened;
    struct txd txd = {0};

    if (reopen(map, used->file, &opened, &txd))
        FOR_EACH (struct used_texture *, texture, used->textures) {
            measure_texture(map, images, texture, &txd.textures.items[texture->stored->position]);
            used->has_unkept_images |= texture->image && texture->image->source == texture && !texture->image->png;
        }
    asset_close(&opened);
}

void images_measure(struct map *map, const struct io *io, struct scene_images *images, uint64_t most_bytes)
{
    FOR_EACH (struct used_txd *, txd, images->txds)
        if (!map_failed(map) && images->size <= most_bytes &&
            io_progress(map, io, txd->file->asset->name, txd_at, images->txds.count))
            measure_txd(map, images, txd);
}

static void put_png(struct buffer *out, struct span png)
{
    put_span(out, png);
    put_zeros(out, (size_t)(glb_padded(png.length) - png.length));
}

static void write_again(struct map *map, const struct scene_image *image, const struct txd *txd, struct buffer *out)
{
    const struct stored_texture *stored = image->source->stored;
    const struct span png = encode(map->heap, &txd->textures.items[stored->position], image->source->only_glows).png;

    if (png.length == image->size)
        put_png(out, png);
    else
        report_changed_file(map, asset_shown(map->heap, stored->file->asset));
    heap_release(map->heap, (void *)png.start);
}

/* `txd` is needed only for the images that were not kept. */
static void write_txd(struct map *map, const struct used_txd *used, const struct txd *txd, struct buffer *out)
{
    FOR_EACH (const struct used_texture *, texture, used->textures) {
        const struct scene_image *image = texture->image;
        if (image && image->source == texture && image->png)
            put_png(out, (struct span){image->png, (size_t)image->size});
        else if (image && image->source == texture)
            write_again(map, image, txd, out);
    }
}

void images_write(struct map *map, const struct scene_images *images, struct buffer *out)
{
    for (size_t i = 0; i < images->txds.count && !map_failed(map); i++) {
        const struct used_txd *used = images->txds.items[i];
        struct opened_asset opened;
        struct txd txd = {0};
        if (!used->has_unkept_images || reopen(map, used->file, &opened, &txd))
            write_txd(map, used, &txd, out);
        if (used->has_unkept_images)
            asset_close(&opened);
    }
}
