#include "place/radar.h"

#include "assets/image_txd.h"
#include "assets/opened.h"
#include "place/superseded.h"
#include "world/world_files.h"

enum { LARGEST_TILE = 2048, MOST_TILES = 144 };

struct tile {
    struct image image; /* without pixels if the tile is absent or unusable */
    const char *why;    /* then */
    const struct asset *asset;
    const char *texture;
    uint32_t sampling;
    bool is_read;
};

struct painter {
    struct map *map;
    const struct radar_job *job;
    box_list land; /* where the paint goes */
    struct box_index index;
    struct tile paints[MOST_TILES]; /* the source's, while a tile of the target needs them */
};

/* For one message about many tiles. */
struct tile_count {
    size_t count;
    const char *first;
    const char *why;
};

static const char *tile_name(struct heap *heap, int number)
{
    return arena_format(heap, "radar%02d.txd", number);
}

static struct box radar_square(enum game game)
{
    return box_of_square((double)WORLD_FACTS[game].radar_side * TILE_UNITS);
}

/* Tiles run from west to east, and then from north to south. */
static struct box tile_box(enum game game, int number)
{
    const int side = WORLD_FACTS[game].radar_side;
    const int row = number / side;
    const double west = radar_square(game).west + number % side * TILE_UNITS;
    const double north = radar_square(game).north - row * TILE_UNITS;

    return (struct box){west, north - TILE_UNITS, west + TILE_UNITS, north};
}

/* The game draws the first texture, whatever its name and size. */
static const char *decode_tile(struct heap *heap, struct opened_asset *opened, struct tile *tile)
{
    struct txd txd;
    const char *why = txd_read(&opened->heap, opened->bytes, &txd);
    const struct texture *texture = !why && txd.textures.count > 0 ? txd.textures.items : NULL;

    if (!texture)
        return why ? arena_string(heap, why) : "it holds no texture";
    if (texture->width > LARGEST_TILE || texture->height > LARGEST_TILE || texture->width * texture->height == 0)
        return arena_format(heap, "its texture has not 1 to %d texels a side", LARGEST_TILE);
    tile->texture = arena_string(heap, texture->name);
    tile->sampling = texture->sampling;
    return image_decode(heap, texture, &tile->image) ? NULL : "its texture's format is unknown";
}

static struct tile read_tile(struct map *map, const struct map *first, const struct map *second, int number)
{
    struct tile tile = {.asset = asset_among(first, second, tile_name(map->heap, number), ""), .is_read = true};
    struct opened_asset opened;

    if (!tile.asset)
        return tile;
    tile.why = asset_open(map, tile.asset, &opened);
    if (!tile.why)
        tile.why = decode_tile(map->heap, &opened, &tile);
    asset_close(&opened);
    if (tile.why)
        tile.image.pixels = NULL;
    return tile;
}

/* The source's radar at the point that has moved there; NULL if it has none. */
static const struct rgba *paint_at(struct painter *painter, double point[2])
{
    struct map *const *sources = painter->job->land.sources;
    const struct box square = radar_square(sources[0]->game);
    const int side = WORLD_FACTS[sources[0]->game].radar_side;

    motion_undo(painter->job->motion, point);

    const double across = (point[0] - square.west) / TILE_UNITS;
    const double down = (square.north - point[1]) / TILE_UNITS;
    if (!(across >= 0 && across < side && down >= 0 && down < side))
        return NULL;

    const int number = (int)down * side + (int)across;
    struct tile *tile = &painter->paints[number];
    if (!tile->is_read)
        *tile = read_tile(painter->map, sources[0], sources[1], number);
    if (!tile->image.pixels)
        return NULL;
    return image_pixel(&tile->image, (uint32_t)((across - floor(across)) * tile->image.width),
                       (uint32_t)((down - floor(down)) * tile->image.height));
}

static uint8_t blended(unsigned paint, unsigned old, unsigned alpha)
{
    return (uint8_t)((paint * alpha + old * (UINT8_MAX - alpha) + UINT8_MAX / 2) / UINT8_MAX);
}

static struct rgba laid_over(struct rgba paint, struct rgba old)
{
    return (struct rgba){blended(paint.red, old.red, paint.alpha), blended(paint.green, old.green, paint.alpha),
                         blended(paint.blue, old.blue, paint.alpha), blended(UINT8_MAX, old.alpha, paint.alpha)};
}

/* Paints the marked texels that the source's radar shows, and unmarks them. True if any are left. */
static bool copy_paint(struct painter *painter, const struct canvas *canvas, bool *is_open)
{
    const struct image *image = &canvas->image;
    bool has_rest = false;

    for (size_t at = 0; at < (size_t)image->width * image->height; at++) {
        double point[2];
        if (!is_open[at])
            continue;
        texel_middle(canvas, (uint32_t)(at % image->width), (uint32_t)(at / image->width), point);
        const struct rgba *paint = paint_at(painter, point);
        if (paint)
            image->pixels[at] = laid_over(*paint, image->pixels[at]);
        is_open[at] = !paint;
        has_rest |= !paint;
    }
    for (struct tile *tile = painter->paints; tile < painter->paints + MOST_TILES; tile++) {
        heap_release(painter->map->heap, tile->image.pixels);
        *tile = (struct tile){.is_read = false};
    }
    return has_rest;
}

static bool *mark_land(const struct painter *painter, const struct canvas *canvas)
{
    const struct image *image = &canvas->image;
    bool *is_land = heap_zeroed(painter->map->heap, (size_t)image->width * image->height, sizeof *is_land);
    struct box_search search = box_search_start(&painter->index, canvas->box);

    for (size_t i = 0; box_search_next(&search, &i);) {
        const struct texels texels = texels_in(canvas, painter->land.items[i]);
        for (uint32_t y = texels.top; y < texels.bottom; y++)
            memset(is_land + (size_t)y * image->width + texels.left, true, texels.right - texels.left);
    }
    return is_land;
}

/* A tile of plain sea may have just a few texels. */
static struct image enlarged(struct heap *heap, const struct image *old)
{
    struct image image = {old->width < TILE_TEXELS ? TILE_TEXELS : old->width,
                          old->height < TILE_TEXELS ? TILE_TEXELS : old->height};

    image.pixels = heap_resize(heap, NULL, (size_t)image.width * image.height, sizeof *image.pixels);
    for (uint32_t y = 0; y < image.height; y++)
        for (uint32_t x = 0; x < image.width; x++)
            *image_pixel(&image, x, y) =
                *image_pixel(old, x * old->width / image.width, y * old->height / image.height);
    return image;
}

/* Adds the tile if it changes. True if models had to be drawn. */
static bool paint_tile(struct painter *painter, int number, const struct tile *tile)
{
    struct map *map = painter->map;
    const struct image before = enlarged(map->heap, &tile->image);
    const struct canvas canvas = {enlarged(map->heap, &tile->image), tile_box(map->game, number)};
    bool *is_open = mark_land(painter, &canvas);
    const bool is_drawn =
        copy_paint(painter, &canvas, is_open) && plan_view_draw(map, &painter->job->land, &canvas, is_open);

    if (memcmp(before.pixels, canvas.image.pixels, (size_t)before.width * before.height * sizeof *before.pixels) != 0) {
        struct buffer out = {map->heap};
        image_write_txd(map->heap, &canvas.image, tile->texture, tile->sampling, map->game, &out);
        world_file_add(map, path_join(map->heap, "radar", tile_name(map->heap, number)), WORLD_TILE, RANK_MADE,
                       buffer_span(&out));
        if (tile->asset->is_in_mod)
            report_superseded(map, asset_shown(map->heap, tile->asset), "radar tile");
    }
    heap_release(map->heap, is_open);
    heap_release(map->heap, before.pixels);
    heap_release(map->heap, canvas.image.pixels);
    return is_drawn;
}

static void count_tile(struct tile_count *tiles, const char *name, const char *why)
{
    if (tiles->count++ == 0)
        *tiles = (struct tile_count){1, name, why};
}

static void paint_tiles(struct painter *painter)
{
    struct map *map = painter->map;
    const int side = WORLD_FACTS[map->game].radar_side;
    struct tile_count lacking = {0};
    struct tile_count drawn = {0};

    for (int number = 0; number < side * side && !map_failed(map); number++) {
        if (!box_index_meets(&painter->index, tile_box(map->game, number)))
            continue;
        const struct tile tile = read_tile(map, painter->job->target, NULL, number);
        if (!tile.image.pixels)
            count_tile(&lacking, tile_name(map->heap, number), tile.why);
        else if (paint_tile(painter, number, &tile))
            count_tile(&drawn, tile_name(map->heap, number), NULL);
        heap_release(map->heap, tile.image.pixels);
    }
    if (lacking.count > 0)
        report(map, C_RADAR_DROPPED, NOWHERE, "the radar does not show the map on %s%s: %s", lacking.first,
               and_more(map->heap, lacking.count - 1),
               lacking.why ? arena_format(map->heap, "the target's tile is unusable, since %s", lacking.why)
                           : "the target lacks the tile to paint on, which is in its models/gta3.img");
    if (drawn.count > 0)
        report(map, C_RADAR_DRAWN, NOWHERE,
               "the source has no radar for the land on %s%s, so its models are drawn from above", drawn.first,
               and_more(map->heap, drawn.count - 1));
}

void radar_paint(struct map *map, const struct radar_job *job)
{
    struct painter *painter = heap_zeroed(map->heap, 1, sizeof *painter);
    const struct box square = radar_square(map->game);

    painter->map = map;
    painter->job = job;
    FOR_EACH_ITEM (const struct footprint *, footprint, *job->land.footprints)
        if (shows_on_radar(footprint))
            LIST_PUSH(map->heap, painter->land, footprint->box);
    FOR_EACH_ITEM (const struct water_shape *, lake, *job->land.lakes)
        if (!shape_is_indoors(lake))
            LIST_PUSH(map->heap, painter->land, lake->box);
    painter->index = box_index_build(map->heap, &painter->land);
    if (!box_holds(square, ground_box(job->land.footprints)))
        report(map, C_RADAR_DROPPED, NOWHERE,
               "the radar ends %.0f units from the middle of the world, and does not show %s", square.east,
               boxes_meet(square, ground_box(job->land.footprints)) ? "the land beyond that" : "the map");
    paint_tiles(painter);
    box_index_release(map->heap, &painter->index);
    heap_release(map->heap, painter->land.items);
    heap_release(map->heap, painter);
}
