/* Each model's DFF, in step with its row. */
#include "port/asset_port.h"

#include "support/numbers.h"

#include <math.h>

/* The converted model, which lasts until asset_close(). Returns why there is none, or NULL. */
static const char *convert_model(const struct model_file *file, struct opened_asset *opened, struct dff *dff,
                                 struct dff_result *result)
{
    const char *fault = asset_open(file->port->map, file->asset, opened);

    fault = fault ? fault : dff_read_checked(&opened->heap, opened->bytes, dff);
    return fault ? fault : dff_convert(&opened->heap, dff, &file->request, result);
}

static struct dff_port request_for(const struct port *port, const struct model_mapping *mapping)
{
    const struct ide_record *definition = mapping->model->definition;
    const bool is_static = definition->section == S_OBJS || definition->section == S_TOBJ ||
                           (model_is_scenery(mapping->model) && !game_in(port->to, section_games(definition->section)));
    struct dff_port request = {port->from, port->to, mapping->new_name, .keeps_frames = !is_static};

    for (unsigned i = 0; is_static && i < MAX_ROW_MESHES && record_has(definition, F_DRAW_DISTANCE + i); i++)
        request.row.distances[request.row.mesh_count++] = fabs(record_number(definition, F_DRAW_DISTANCE + i));
    request.row.is_two_sided =
        (bits_of(record_number(definition, F_OBJECT_FLAGS)) & GAMES[port->from].two_sided_flag) != 0;
    if (GAMES[port->to].damage_flag && definition->section != S_OBJS)
        request.drops_damaged = "only an objs row can have one";
    else if (GAMES[port->to].damage_flag && assets_room(port, STORE_DAMAGEABLE) == 0)
        request.drops_damaged = "the target has no room for more; a limit adjuster and --limit damageable=N keep it";
    return request;
}

static void keep_result(struct port *port, struct model_file *file, const struct dff_result *result)
{
    struct heap *heap = port->map->heap;

    file->size = rw_size(result->file);
    file->row = result->row;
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
        report_model(port, file->mapping, asset_note_code(result->notes.list.items[i].kind), "%s",
                     result->notes.list.items[i].text);
    port->assets->installed[STORE_DAMAGEABLE].used += result->row.is_damageable;
}

void plan_model_file(struct port *port, struct model_mapping *mapping, const struct asset *asset, effect_list effects)
{
    struct model_file *file = arena_take(port->map->heap, sizeof *file);
    const struct ide_record *definition = mapping->model->definition;
    struct opened_asset opened;
    struct dff dff;
    struct dff_result result;

    *file = (struct model_file){port, mapping, asset, request_for(port, mapping)};
    file->request.effects = effects;
    file->request.texture_names = &file->texture_names;

    const char *fault = convert_model(file, &opened, &dff, &result);
    if (fault) {
        report_model(port, mapping, C_MODEL_DROPPED, "it is left out, because %s is unusable: %s",
                     asset_shown(port->map->heap, asset), fault);
    } else {
        mapping->file = file;
        keep_result(port, file, &result);
        plan_collision(port, file, &opened.heap, &dff);
    }
    asset_close(&opened);
    if (!fault && definition->section == S_ANIM && file->request.keeps_frames &&
        !same_name(record_text(definition, F_ANIM_FILE), "null"))
        report_model(port, mapping, C_NOT_UPDATED,
                     "its animation file, %s.ifp, is not packed; copy it unless the game has it",
                     record_text(definition, F_ANIM_FILE));
}

void measure_model_file(struct model_file *file)
{
    struct opened_asset opened;
    struct dff dff;
    struct dff_result result;
    const bool is_converted = !convert_model(file, &opened, &dff, &result);

    require_unchanged(file->port->map, file->asset, is_converted);
    if (is_converted)
        file->size = rw_size(result.file);
    asset_close(&opened);
}

void write_model_file(struct map *map, const void *subject, struct buffer *out)
{
    const struct model_file *file = subject;
    struct opened_asset opened;
    struct dff dff;
    struct dff_result result;
    const bool agrees = !convert_model(file, &opened, &dff, &result) && rw_size(result.file) == file->size;

    require_unchanged(map, file->asset, agrees);
    if (agrees)
        rw_write(out, result.file, file->port->to);
    asset_close(&opened);
}

static void change_flags(struct row *row, uint32_t cleared, uint32_t set)
{
    row_set_number(row, F_OBJECT_FLAGS, (bits_of(row_number(row, F_OBJECT_FLAGS)) & ~cleared) | set);
}

void assets_take_flags(struct row_port *porting)
{
    const struct game_facts *from = &GAMES[porting->port->from];

    if (porting->mapping->file->request.row.mesh_count > 0)
        change_flags(&porting->row, from->two_sided_flag | from->damage_flag, 0);
}

void assets_adapt_meshes(struct row_port *porting)
{
    const struct model_file *file = porting->mapping->file;
    const struct game_facts *to = &GAMES[porting->port->to];
    struct row *row = &porting->row;
    const double sign = row_number(row, F_DRAW_DISTANCE);
    const uint32_t flags =
        (file->row.is_two_sided ? to->two_sided_flag : 0) | (file->row.is_damageable ? to->damage_flag : 0);

    if (file->request.keeps_frames)
        return;
    for (unsigned i = 0; i < MAX_ROW_MESHES; i++) {
        if (i < file->row.mesh_count)
            row_set_number(row, F_DRAW_DISTANCE + i,
                           i == 0 ? copysign(file->row.distances[i], sign) : file->row.distances[i]);
        else
            row_take(row, F_DRAW_DISTANCE + i);
    }
    if ((bits_of(row_number(row, F_OBJECT_FLAGS)) & (to->two_sided_flag | to->damage_flag)) != flags)
        change_flags(row, to->damage_flag, flags);
}
