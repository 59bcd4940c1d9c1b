/* What is inside the models, textures and collision that were given. */
#include "check/rules.h"

#include "assets/dff.h"
#include "assets/opened.h"
#include "assets/textures.h"
#include "dialects/asset_facts.h"
#include "support/numbers.h"

static void refuse(const struct checker *checker, const struct asset *asset, size_t entry, const char *what,
                   const char *fault)
{
    report(checker->map, C_BAD_ASSET, place_at(asset_shown(checker->heap, asset), entry), "%s cannot load %s: %s",
           GAMES[checker->game].name, what, fault);
}

static void check_meshes(const struct checker *checker, const struct model *model, const struct dff *dff)
{
    const struct ide_record *definition = model->definition;
    const uint32_t flag = GAMES[checker->game].damage_flag;
    const bool is_damageable =
        definition->section == S_OBJS && (bits_of(record_number(definition, F_OBJECT_FLAGS)) & flag) != 0;

    for (size_t i = 0; flag && !is_damageable && definition->section <= S_TOBJ && i < dff->atomics.count; i++) {
        if (dff_slot(dff->atomics.items[i].name, checker->game) == 0)
            continue;
        report(checker->map, C_BAD_ASSET, place_of(definition, F_OBJECT_FLAGS),
               "%s.dff has the damaged mesh %s, which stops the game unless this is an objs row with IS_DAMAGABLE",
               model->name, dff->atomics.items[i].name);
        return;
    }
}

static void check_textures(const struct checker *checker, struct texture_index *index, const struct model *model,
                           const text_list *names)
{
    const char *txd = record_text(model->definition, F_TXD);
    const char *first = NULL;
    size_t count = 0;

    FOR_EACH (const char *, name, *names) {
        const char *holder = NULL;
        /* A TXD that is missing or damaged has its own message. */
        if (!texture_find(index, txd, name, &holder) && !holder && count++ == 0)
            first = name;
    }
    if (count > 0)
        report(checker->map, C_TEXTURE_MISSING, place_of(model->definition, F_TXD),
               "%s.dff uses the texture %s%s, which %s.txd lacks", model->name, first,
               and_more(checker->heap, count - 1), txd);
}

static void check_model(const struct checker *checker, struct texture_index *index, const struct asset *asset,
                        const struct model *model)
{
    struct opened_asset opened;
    struct dff dff;
    const char *fault = asset_open(checker->map, asset, &opened);

    fault = fault ? fault : dff_read_checked(&opened.heap, opened.bytes, &dff);
    if (!fault && !rw_version_suits(dff.version, checker->game))
        fault =
            arena_format(&opened.heap, "it is in version %s of RenderWare", rw_version_text(&opened.heap, dff.version));
    if (!fault)
        fault = dff.flaw || !GAMES[checker->game].effects_in_models ? dff.flaw : dff.effect_flaw;
    if (fault) {
        refuse(checker, asset, 0, "this model", fault);
    } else if (model && model_is_scenery(model)) {
        const text_list textures = dff_textures(&opened.heap, &dff);
        check_meshes(checker, model, &dff);
        check_textures(checker, index, model, &textures);
    }
    asset_close(&opened);
}

static void check_txd(const struct checker *checker, struct texture_index *index, struct hash *seen, const char *txd)
{
    for (; txd && hash_add(checker->heap, seen, txd); txd = txd_parent(index, txd)) {
        const stored_txd_list *files = txd_sources(index, txd);
        FOR_EACH (const struct stored_txd *, file, *files)
            if (file->damage || file->fault)
                refuse(checker, file->asset, 0, "this TXD", file->damage ? file->damage : file->fault);
    }
}

static void check_collision_entries(const struct checker *checker)
{
    collision_find(checker->bounds, "");
    /* One without bounds has been reported when it was read. */
    FOR_EACH (const struct collision *, entry, checker->bounds->flawed) {
        if (entry->overhang > 0)
            report(checker->map, C_BOUNDS_MISS, place_at(asset_shown(checker->heap, &entry->part), entry->number),
                   "the collision of %s reaches %.3g units out of its bounds, and a player falls through that part; "
                   "let a collision editor work out the bounds again",
                   entry->name, entry->overhang);
        if (entry->has_bounds && entry->fault)
            refuse(checker, &entry->part, entry->number,
                   arena_format(checker->heap, "the collision of %s", entry->name), entry->fault);
    }
}

void check_asset_contents(const struct checker *checker)
{
    struct map *map = checker->map;
    struct texture_index index = {map, checker->context, checker->game};
    struct hash seen = {0};

    if (map->assets.stays_closed || map->assets.is_unconverted || !has_portable_assets(checker->game))
        return;
    FOR_EACH (const struct model *, model, checker->models.all) {
        const char *txd = record_text(model->definition, F_TXD);
        /* A mod may replace either file of one of the game's models. */
        if (model->in_context && !asset_among(map, NULL, model->name, ".dff") && !asset_among(map, NULL, txd, ".txd"))
            continue;
        const struct asset *asset = asset_among(map, checker->context, model->name, ".dff");
        check_txd(checker, &index, &seen, txd);
        if (asset)
            check_model(checker, &index, asset, model);
    }
    /* The game never opens a file that no row names, but one that is given by itself is meant to be judged. */
    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (map->files.count > 0 || !asset_has_content(asset))
            continue;
        const char *name = path_stem(checker->heap, asset->name);
        if (asset->kind == ASSET_TEXTURES)
            check_txd(checker, &index, &seen, name);
        else if (asset->kind == ASSET_MODEL && !model_named(&checker->models, name))
            check_model(checker, &index, asset, NULL);
    }
    check_collision_entries(checker);
}
