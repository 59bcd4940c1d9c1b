#include "load/asset_game.h"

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

enum game assets_tell_game(struct map *map)
{
    enum game game = 0;

    FOR_EACH (const struct asset *, asset, map->assets.all) {
        struct opened_asset opened;
        if (!asset->source)
            continue;
        if (!asset_open(map, asset, &opened))
            for (enum game later = game; !suits(&opened, asset->kind, game) && ++later < GAME_COUNT;)
                game = has_portable_assets(later) ? later : game;
        asset_close(&opened);
        /* An archive is made for one game. */
        if (asset->origin == ASSET_PACKED && asset->kind == ASSET_MODEL)
            break;
    }
    return game;
}
