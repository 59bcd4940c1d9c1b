#include "load/asset_game.h"

#include "assets/archive.h"
#include "assets/col.h"
#include "assets/dff.h"
#include "assets/opened.h"
#include "assets/txd.h"

/* A file that cannot be read suits every game, so that its damage is what is reported. */
static bool suits(struct opened_asset *opened, enum asset_kind kind, enum game game)
{
    struct span rest = opened->bytes;
    struct col_entry entry;
    struct dff dff;
    struct txd txd;

    if (kind == ASSET_MODEL)
        return dff_read(&opened->heap, rest, &dff) || dff.version <= ASSET_FACTS[game].newest_version;
    if (kind == ASSET_TEXTURES)
        return txd_read(&opened->heap, rest, &txd) || txd.version <= ASSET_FACTS[game].newest_version;
    return !col_next(&rest, &entry) || entry.version <= ASSET_FACTS[game].newest_col_version;
}

/* The games that could have the asset, by the kind of its archive. */
static unsigned games_holding(struct map *map, const struct asset *asset)
{
    const unsigned version = asset->origin == ASSET_PACKED ? archive_version(map, asset->source, asset->path) : 0;
    unsigned games = 0;

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        if (has_portable_assets(game) && (version == 0 || ASSET_FACTS[game].img_version == version))
            games |= 1U << game;
    return games;
}

/* The first of the games, from `game` on, or GAME_COUNT. */
static enum game first_among(unsigned games, enum game game)
{
    while (game < GAME_COUNT && !game_in(game, games))
        game++;
    return game;
}

static enum game oldest_to_load(struct map *map, const struct asset *asset, unsigned games, enum game game)
{
    struct opened_asset opened;

    if (!asset_open(map, asset, &opened))
        while (first_among(games, game + 1) < GAME_COUNT && !suits(&opened, asset->kind, game))
            game = first_among(games, game + 1);
    asset_close(&opened);
    return game;
}

enum game assets_tell_game(struct map *map)
{
    enum game game = FIRST_GAME;
    const char *path = NULL;
    unsigned games = 0;

    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (!asset->source || asset->kind >= ASSET_PLACEMENTS)
            continue;
        games = asset->path == path ? games : games_holding(map, asset);
        path = asset->path;
        game = first_among(games, game) < GAME_COUNT ? first_among(games, game) : game;
        if (first_among(games, game + 1) < GAME_COUNT)
            game = oldest_to_load(map, asset, games, game);
    }
    return game;
}
