#include "server/own_collision.h"

#include "assets/col.h"
#include "assets/dff.h"
#include "assets/opened.h"

/* SA-MP's own tool declares so many bytes more than it writes. */
enum { OVERSTATED_BYTES = 4 };

struct renamed_entry {
    struct asset file;
    const char *name;
    bool drops_shapes;
};

/* Empty if there is none. */
static struct span first_entry(struct opened_asset *opened, enum asset_kind kind)
{
    struct dff dff;

    if (kind == ASSET_COLLISION)
        return opened->bytes;
    const struct rw_chunk *plugin =
        dff_read(&opened->heap, opened->bytes, &dff) ? NULL : rw_find(dff.extension, PLUGIN_SERVER_COLLISION);
    return plugin ? plugin->data : span_of("");
}

/* A damaged entry stays so, for whoever reads it to report. */
static void add_renamed(struct buffer *out, struct span bytes, const char *name)
{
    if (bytes.length < COL_BODY_AT || !col_starts(bytes)) {
        buffer_add(out, bytes.start, bytes.length);
        return;
    }
    const uint64_t declared = (uint64_t)COL_PREFIX_SIZE + read_u32(bytes.start + COL_TAG_SIZE);
    const size_t size = declared >= COL_BODY_AT && declared < bytes.length ? (size_t)declared : bytes.length;
    buffer_add(out, bytes.start, COL_PREFIX_SIZE);
    put_field(out, name, COL_NAME_SIZE);
    buffer_add(out, bytes.start + COL_PREFIX_SIZE + COL_NAME_SIZE, size - COL_PREFIX_SIZE - COL_NAME_SIZE);
    if (declared == size + OVERSTATED_BYTES)
        put_zeros(out, OVERSTATED_BYTES);
}

/* True if it has shapes. */
static bool add_entry(struct map *map, const struct renamed_entry *renamed, struct buffer *out)
{
    struct opened_asset opened;
    const bool is_open = !asset_open(map, &renamed->file, &opened);
    struct buffer bytes = {&opened.heap};
    struct col_entry entry;

    add_renamed(&bytes, is_open ? first_entry(&opened, renamed->file.kind) : span_of(""), renamed->name);

    struct span rest = buffer_span(&bytes);
    const bool is_sound = col_next(&rest, &entry) && !entry.damage;
    if (is_sound && renamed->drops_shapes) {
        const struct col_model bounds = col_of_bounds(renamed->name, 0, &entry.bounds, MULTIPLAYER_GAME);
        col_write(&opened.heap, out, &bounds);
    } else {
        buffer_add(out, bytes.data, bytes.size);
    }
    asset_close(&opened);
    return is_sound && !renamed->drops_shapes && entry.sphere_count + entry.box_count + entry.face_count > 0;
}

static void produce_entry(struct map *map, const void *subject, struct buffer *out)
{
    add_entry(map, subject, out);
}

void add_own_collision(struct map *map, struct own_model *model, const char *name)
{
    const struct renamed_entry renamed = {model->collision, name, model->is_hollow};
    struct buffer entry = {map->heap};

    model->is_hollow = !add_entry(map, &renamed, &entry);
    if (entry.size > 0)
        assets_add(map, (struct asset){arena_format(map->heap, "%s.col", name), ASSET_COLLISION, ASSET_LOOSE,
                                       .path = asset_shown(map->heap, &renamed.file), .size = entry.size,
                                       .produce = produce_entry,
                                       .subject = arena_clone(map->heap, &renamed, sizeof renamed)});
    buffer_release(&entry);
}
