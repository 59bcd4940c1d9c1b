#include "info/asset_survey.h"

#include "assets/col.h"
#include "assets/dff.h"
#include "assets/opened.h"
#include "assets/txd.h"

#define FIGURES(...) ((struct figures){{__VA_ARGS__}})

/* Each returns why the file is unusable, or NULL. */
typedef const char *surveyor(struct heap *heap, struct opened_asset *opened, struct asset_survey *survey);

static const char *survey_model(struct heap *heap, struct opened_asset *opened, struct asset_survey *survey)
{
    struct dff dff;
    const char *fault = dff_read_checked(&opened->heap, opened->bytes, &dff);

    if (fault)
        return fault;

    const text_list textures = dff_textures(&opened->heap, &dff);
    struct buffer names = {heap};
    FOR_EACH (const char *, texture, textures)
        buffer_add_item(&names, " ", texture);
    survey->figures = FIGURES({"kind", "model"}, {"version", rw_version_text(heap, dff.version)},
                              {"frames", NULL, dff.frames.count}, {"textures", buffer_finish(&names)});
    survey->parts_name = "atomics";
    for (size_t i = 0; i < dff.atomics.count; i++) {
        const struct dff_geometry *geometry = &dff.geometries.items[dff.atomics.items[i].geometry];
        LIST_PUSH(heap, survey->parts,
                  FIGURES({"name", arena_string(heap, dff.atomics.items[i].name)},
                          {"vertices", NULL, geometry->vertex_count}, {"faces", NULL, geometry->triangle_count},
                          {"materials", NULL, geometry->material_count}, {"effects", NULL, geometry->effects.count}));
    }
    return NULL;
}

static const char *survey_txd(struct heap *heap, struct opened_asset *opened, struct asset_survey *survey)
{
    struct txd txd;
    const char *fault = txd_read(&opened->heap, opened->bytes, &txd);

    if (fault)
        return fault;
    survey->figures =
        FIGURES({"kind", "texture dictionary", .word = "TXD"}, {"version", rw_version_text(heap, txd.version)});
    survey->parts_name = "textures";
    for (size_t i = 0; i < txd.textures.count; i++) {
        const struct texture *texture = &txd.textures.items[i];
        LIST_PUSH(heap, survey->parts,
                  FIGURES({"name", arena_string(heap, texture->name)}, {"width", NULL, texture->width},
                          {"height", NULL, texture->height},
                          {"format", arena_string(heap, texture_format_name(texture))},
                          {"levels", NULL, texture->level_count}, {"direct3d", NULL, texture->platform}));
    }
    return NULL;
}

static const char *survey_collision(struct heap *heap, struct opened_asset *opened, struct asset_survey *survey)
{
    struct span rest = opened->bytes;
    struct col_entry entry;

    survey->figures = FIGURES({"kind", "collision"});
    survey->parts_name = "entries";
    while (col_next(&rest, &entry)) {
        if (entry.damage)
            return arena_format(heap, "its entry %s is damaged: %s", entry.name, entry.damage);
        LIST_PUSH(heap, survey->parts,
                  FIGURES({"name", arena_string(heap, entry.name)}, {"version", NULL, entry.version},
                          {"spheres", NULL, entry.sphere_count}, {"boxes", NULL, entry.box_count},
                          {"faces", NULL, entry.face_count}, {"bytes", NULL, entry.bytes.length}));
    }
    return survey->parts.count > 0 ? NULL : COL_FOREIGN;
}

static void survey_file(struct map *map, const struct asset *asset, struct asset_survey *survey)
{
    static surveyor *const SURVEYORS[] = {
        [ASSET_MODEL] = survey_model, [ASSET_TEXTURES] = survey_txd, [ASSET_COLLISION] = survey_collision};
    struct opened_asset opened;
    const char *fault = asset_open(map, asset, &opened);

    fault = fault ? fault : SURVEYORS[asset->kind](map->heap, &opened, survey);
    if (fault)
        report(map, C_BAD_ASSET, place_at(asset->path, 0), "%s", fault);
    asset_close(&opened);
}

static void add_entry(struct heap *heap, const struct asset *asset, struct asset_survey *archive)
{
    if (archive->parts.count == 0)
        archive->figures = FIGURES({"kind", "archive"}, [1 + ASSET_MODEL] = {"models"},
                                   [1 + ASSET_TEXTURES] = {"dictionaries", .word = "TXDs"},
                                   [1 + ASSET_COLLISION] = {"collision_files", .word = "collision files"});
    archive->parts_name = "entries";
    if (asset->kind < ASSET_PLACEMENTS)
        archive->figures.items[1 + asset->kind].number++;
    LIST_PUSH(heap, archive->parts, FIGURES({"name", asset->name}, {"bytes", NULL, asset->size}));
}

asset_survey_list survey_assets(struct map *map)
{
    asset_survey_list list = {0};
    struct asset_survey *last = NULL;

    if (map->level || map_has_kind(map, KIND_IDE))
        return list;
    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (asset->origin != ASSET_PACKED && !asset->source)
            continue;
        if (!last || strcmp(last->path, asset->path) != 0)
            LIST_PUSH(map->heap, list, last = arena_zeroed(map->heap, sizeof *last));
        last->path = asset->path;
        if (asset->origin == ASSET_PACKED)
            add_entry(map->heap, asset, last);
        else
            survey_file(map, asset, last);
    }
    return list;
}
