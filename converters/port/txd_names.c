#include "port/txd_names.h"

#include "assets/new_names.h"
#include "dialects/taken_names.h"

/* The names in its rows and among its files. `map` may be NULL. */
static struct hash txds_used_by(const struct map *map)
{
    struct hash names = {0};

    if (!map)
        return names;
    hash_add(map->heap, &names, BUILT_IN_TXD);
    for (enum section_id section = S_OBJS; section <= S_TXDP; section++)
        FOR_EACH_IN_SECTION (record, map, section)
            for (enum field_id field = F_TXD; field <= F_PARENT_TXD; field++)
                if (record_has(record, field))
                    hash_add(map->heap, &names, record_text(record, field));
    FOR_EACH (const struct asset *, asset, map->assets.all)
        if (asset->kind == ASSET_TEXTURES)
            hash_add(map->heap, &names, path_stem(map->heap, asset->name));
    return names;
}

/* Within one game, a mod may use the game's TXDs. Without any of its files, only --with can tell which. */
void find_installed_txds(const struct map *map, const struct map *context, const struct target *target,
                         struct mappings *mappings)
{
    const struct hash installed = txds_used_by(target->map);
    const struct hash in_context = txds_used_by(context);
    const bool has_files = map->assets.all.count > 0;

    FOR_EACH (struct txd_mapping *, txd, mappings->txds)
        txd->is_installed = !assets_find(map, arena_format(map->heap, "%s.txd", txd->name)) &&
                            (same_name(txd->name, BUILT_IN_TXD) ||
                             (hash_get(&installed, txd->name) && (has_files || hash_get(&in_context, txd->name))));
}

void rename_txds(struct map *map, struct route route, const struct target *target, struct mappings *mappings)
{
    struct heap *heap = map->heap;
    const char *prefix = GAMES[route.from].rename_prefix;
    struct hash installed = txds_used_by(target->map);
    struct hash own = {0};
    struct hash renamed = {0}; /* those that the id table merges stay together */

    FOR_EACH (const struct txd_mapping *, txd, mappings->txds)
        hash_add(heap, &own, txd->new_name);
    FOR_EACH (struct txd_mapping *, txd, mappings->txds) {
        const bool clashes = hash_get(&installed, txd->new_name) || is_taken_txd_name(txd->new_name);
        if (txd->is_installed || (!clashes && (name_suits_archive(txd->new_name) || !GAMES[route.to].has_ids)))
            continue;
        const char *name = hash_get(&renamed, txd->new_name);
        for (unsigned attempt = 0; !name; attempt = attempt == 0 ? (unsigned)(txd_at > 0 ? txd_at : 1) : attempt + 1) {
            name = arena_format(heap, "%s%s", prefix,
                                name_stem(heap, span_of(txd->new_name), IMG_MAX_STEM - strlen(prefix), attempt));
            name = !hash_get(&installed, name) && hash_add(heap, &own, name) ? name : NULL;
        }
        *hash_slot(heap, &renamed, txd->new_name) = (void *)name;
        report(map, C_RENAMED, place_of(txd->first_use, F_TXD), "the txd %s is now %s, because %s", txd->name, name,
               clashes ? "the target has one of that name" : "an archive cannot hold that name");
        txd->new_name = name;
    }
}

void report_name_clashes(struct map *map, const struct target *target, const struct mappings *mappings)
{
    const struct hash txds = txds_used_by(target->map);

    FOR_EACH (const struct model_mapping *, mapping, mappings->models) {
        if (!mapping->is_own || !target->map)
            continue;
        const struct ide_record *definition = mapping->model->definition;
        const char *txd = mapping->txd->new_name;
        const bool txd_clashes =
            !same_name(txd, "null") && !mapping->txd->is_installed && (hash_get(&txds, txd) || is_taken_txd_name(txd));
        if (model_named(&target->models, mapping->new_name) || is_taken_model_name(mapping->new_name))
            report(map, C_NAME_CLASH, place_of(definition, F_MODEL),
                   "the target already has a model %s%s%s; leave out --no-rename, or add --reuse", mapping->new_name,
                   txd_clashes ? " and a txd " : "", txd_clashes ? txd : "");
        else if (txd_clashes)
            report(map, C_NAME_CLASH, place_of(definition, F_TXD),
                   "the target already has a txd %s; leave out --no-rename", txd);
    }
}
