#include "repack/model_files.h"

#include "dialects/flags.h"
#include "repack/origins.h"
#include "support/numbers.h"

#include <math.h>

/* The converted model, which lasts until asset_close(). Returns why there is none, or NULL. */
static const char *convert_model(struct map *map, const struct model_file *file, struct opened_asset *opened,
                                 struct dff *dff, struct dff_result *result)
{
    const char *fault = asset_open(map, file->asset, opened);

    fault = fault ? fault : dff_read_checked(&opened->heap, opened->bytes, dff);
    return fault ? fault : dff_convert(&opened->heap, dff, &file->request, result);
}

struct dff_port model_request(enum game from, enum game to, const struct server_facts *server,
                              const struct model_mapping *mapping)
{
    const struct ide_record *definition = mapping->model->definition;
    const bool is_static =
        definition->section == S_OBJS || definition->section == S_TOBJ ||
        (model_is_scenery(mapping->model) && (server || !game_in(to, section_games(definition->section))));
    struct dff_port request = {from, to, mapping->new_name, .keeps_frames = !is_static};

    for (unsigned i = 0; is_static && i < MAX_ROW_MESHES && record_has(definition, F_DRAW_DISTANCE + i); i++)
        request.row.distances[request.row.mesh_count++] = fabs(record_number(definition, F_DRAW_DISTANCE + i));
    request.row.is_two_sided = (bits_of(record_number(definition, F_OBJECT_FLAGS)) & GAMES[from].two_sided_flag) != 0;
    request.is_unlit = (bits_of(record_number(definition, F_OBJECT_FLAGS)) & OBJECT_UNLIT) != 0;
    if (GAMES[to].damage_flag && definition->section != S_OBJS)
        request.drops_damaged = "only an objs row can have one";
    request.lacks_flags = server && !server->has_flags;
    if (request.lacks_flags)
        request.drops_damaged = "the server's models have one mesh";
    return request;
}

static void keep_result(struct map *map, struct model_mapping *mapping, struct model_file *file,
                        const struct dff_result *result)
{
    struct heap *heap = map->heap;

    file->size = rw_size(result->file);
    file->row = result->row;
    file->is_relit = result->is_relit;
    FOR_EACH (const char *, texture, result->textures)
        LIST_PUSH(heap, file->textures, arena_string(heap, texture));
    for (size_t i = 0; i < result->effects.count; i++) {
        struct effect effect = result->effects.items[i];
        if (effect.type == EFFECT_LIGHT) {
            effect.light.corona_texture = arena_string(heap, effect.light.corona_texture);
            effect.light.shadow_texture = arena_string(heap, effect.light.shadow_texture);
        }
        LIST_PUSH(heap, file->effects, effect);
    }
    for (size_t i = 0; i < result->notes.list.count; i++)
        report_model(map, mapping, asset_note_code(result->notes.list.items[i].kind), "%s",
                     result->notes.list.items[i].text);
}

struct model_file *plan_model_file(struct map *map, struct model_mapping *mapping, const struct asset *asset,
                                   struct dff_port request, bool wants_extent)
{
    struct model_file *file = arena_take(map->heap, sizeof *file);
    const struct ide_record *definition = mapping->model->definition;
    struct opened_asset opened;
    struct dff dff;
    struct dff_result result;

    *file = (struct model_file){asset, request};
    file->request.texture_names = &file->texture_names;

    const char *fault = convert_model(map, file, &opened, &dff, &result);
    if (fault) {
        report_model(map, mapping, C_MODEL_DROPPED, "it is left out, because %s is unusable: %s",
                     asset_shown(map->heap, asset), fault);
    } else {
        keep_result(map, mapping, file, &result);
        if (wants_extent)
            file->extent = dff_extent(&opened.heap, &dff, request.keeps_frames);
    }
    asset_close(&opened);
    if (!fault && definition->section == S_ANIM && file->request.keeps_frames &&
        !same_name(record_text(definition, F_ANIM_FILE), "null"))
        report_model(map, mapping, C_NOT_UPDATED,
                     "its animation file, %s.ifp, is not packed; copy it unless the game has it",
                     record_text(definition, F_ANIM_FILE));
    return fault ? NULL : file;
}

void measure_model_file(struct map *map, struct model_file *file)
{
    struct opened_asset opened;
    struct dff dff;
    struct dff_result result;
    const bool is_converted = !convert_model(map, file, &opened, &dff, &result);

    require_unchanged(map, file->asset, is_converted);
    if (is_converted)
        file->size = rw_size(result.file);
    asset_close(&opened);
}

void drop_damaged_mesh(struct map *map, struct model_mapping *mapping)
{
    struct model_file *file = mapping->file;
    struct asset *asset = hash_get(&map->assets.by_name, arena_format(map->heap, "%s.dff", mapping->new_name));
    double *flags = &record_value(mapping->model->definition, F_OBJECT_FLAGS)->number;

    file->request.drops_damaged =
        "the target has no room for more without a limit adjuster; --limit damageable=N keeps it";
    file->row.is_damageable = false;
    measure_model_file(map, file);
    asset->size = file->size;
    *flags = bits_of(*flags) & ~GAMES[map->game].damage_flag;
    report_model(map, mapping, C_ASSET_CHANGED, "its damaged mesh is left out: %s", file->request.drops_damaged);
}

void write_model_file(struct map *map, const void *subject, struct buffer *out)
{
    const struct model_file *file = subject;
    struct opened_asset opened;
    struct dff dff;
    struct dff_result result;
    const bool agrees = !convert_model(map, file, &opened, &dff, &result) && rw_size(result.file) == file->size;

    require_unchanged(map, file->asset, agrees);
    if (agrees)
        rw_write(out, result.file, file->request.to);
    asset_close(&opened);
}
