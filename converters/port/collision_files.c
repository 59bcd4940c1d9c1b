/* Each model's collision entry, and the files that hold them. */
#include "port/asset_port.h"

#include "assets/col.h"

/* A streamed file is in memory whenever the player is near any of its models. */
enum { STREAMED_FILE_BYTES = 4 << 20 };

struct collision_file {
    LIST(struct model_file *) models;
    uint64_t size;
};

/* Converts the entry and, unless `out` is NULL, writes it. Returns its size, or 0 if it cannot be read. */
static uint64_t convert_entry(const struct model_file *file, struct buffer *out)
{
    const struct port *port = file->port;
    const uint16_t id = (uint16_t)file->mapping->new_id;
    struct asset_notes notes = {0};
    struct opened_asset opened;
    struct col_entry entry;
    uint64_t size = 0;

    if (!file->collision) {
        const struct col_model model = col_of_bounds(file->mapping->new_name, id, &file->extent, port->to);
        if (out)
            col_write(port->map->heap, out, &model);
        return col_size(&model);
    }

    const bool is_read = !asset_open(port->map, &file->collision->part, &opened);
    if (is_read && col_next(&(struct span){opened.bytes.start, opened.bytes.length}, &entry) && !entry.damage) {
        struct col_model model = col_convert(&opened.heap, &entry, port->from, port->to, &notes);
        model.name = file->mapping->new_name;
        model.id = id;
        size = col_size(&model);
        if (out)
            col_write(&opened.heap, out, &model);
    }
    for (size_t i = 0; !out && i < notes.list.count; i++)
        report_model(port, file->mapping, asset_note_code(notes.list.items[i].kind), "%s", notes.list.items[i].text);
    asset_close(&opened);
    return size;
}

static const struct collision *find_entry(struct port *port, const struct model_mapping *mapping)
{
    const struct collision *entry = collision_find(&port->bounds, mapping->name);
    /* The day and night versions of a timed object share one entry. */
    const char *twin =
        mapping->model->definition->section == S_TOBJ ? day_night_twin(port->map->heap, mapping->name) : NULL;

    entry = entry || !twin ? entry : collision_find(&port->bounds, twin);
    return entry || port->changes_game ? entry : collision_find(&port->target_bounds, mapping->name);
}

void plan_collision(struct port *port, struct model_file *file, struct heap *scratch, const struct dff *dff)
{
    struct model_mapping *mapping = file->mapping;

    if (!model_is_scenery(mapping->model))
        return;

    const struct collision *entry = find_entry(port, mapping);
    if (entry && entry->damage)
        report_model(port, mapping, C_ASSET_CHANGED,
                     "nothing collides with it, because its entry in %s is unusable: %s",
                     asset_shown(port->map->heap, &entry->part), entry->damage);
    else if (!entry)
        report_model(
            port, mapping, C_BOUNDS_GUESSED,
            "no collision file has it, so its bounds are taken from its vertices, and nothing collides with it");
    file->collision = entry && !entry->damage ? entry : NULL;
    if (!file->collision)
        file->extent = dff_extent(scratch, dff, file->request.keeps_frames);
    file->collision_size = convert_entry(file, NULL);
}

static void write_collision_file(struct map *map, const void *subject, struct buffer *out)
{
    const struct collision_file *collision = subject;

    FOR_EACH (const struct model_file *, file, collision->models)
        if (!map_failed(map) && convert_entry(file, out) != file->collision_size)
            require_unchanged(map, &file->collision->part, false);
}

static uint64_t most_file_bytes(const struct port *port)
{
    const size_t room = assets_room(port, STORE_COL_FILES);
    uint64_t total = 0;

    if (!ASSET_FACTS[port->to].col_goes_in_archive)
        return UINT64_MAX;
    FOR_EACH (const struct model_mapping *, mapping, port->mappings)
        total += is_in_result(mapping) ? mapping->file->collision_size : 0;
    total = total / (room > 0 ? room : 1) + 1;
    return total > STREAMED_FILE_BYTES ? total : STREAMED_FILE_BYTES;
}

void add_collision_outputs(struct port *port)
{
    struct heap *heap = port->map->heap;
    const uint64_t most_bytes = most_file_bytes(port);
    LIST(struct collision_file *) files = {0};
    struct collision_file *last = NULL;

    FOR_EACH (const struct model_mapping *, mapping, port->mappings) {
        if (!is_in_result(mapping) || mapping->file->collision_size == 0)
            continue;
        if (!last || last->size >= most_bytes)
            LIST_PUSH(heap, files, last = arena_zeroed(heap, sizeof *last));
        LIST_PUSH(heap, last->models, mapping->file);
        last->size += mapping->file->collision_size;
        port->map->assets.collision_entries++;
    }
    FOR_EACH (const struct collision_file *, file, files)
        add_asset_output(port,
                         file_at == 0 ? arena_format(heap, "%s.col", port->assets->name)
                                      : arena_format(heap, "%s_%zu.col", port->assets->name, file_at + 1),
                         file->size, write_collision_file, file);
}
