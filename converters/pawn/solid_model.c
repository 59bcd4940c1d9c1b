#include "pawn/solid_model.h"

#include "assets/chunks.h"
#include "assets/col.h"
#include "assets/opened.h"

/* The client is known to read these two. The first holds what is too large for the other. */
enum { WIDE_COL_VERSION = 1, USUAL_COL_VERSION = 3 };

static struct span readable_collision(struct opened_asset *opened)
{
    struct span rest = opened->bytes;
    struct buffer bytes = {&opened->heap};
    struct col_entry entry;

    if (!col_next(&rest, &entry) || entry.damage || entry.version == WIDE_COL_VERSION ||
        entry.version == USUAL_COL_VERSION)
        return opened->bytes;

    struct col_model model = col_decode(&opened->heap, &entry);
    model.version = USUAL_COL_VERSION;
    col_write(&opened->heap, &bytes, &model);
    return buffer_span(&bytes);
}

/* A converted file has true sizes, so its chunks can be told apart without their grammar. */
static struct rw_chunk *last_child(struct heap *heap, struct rw_chunk *chunk)
{
    return chunk && rw_split(heap, chunk) ? chunk->last : NULL;
}

void write_solid_model(struct map *map, const void *subject, struct buffer *out)
{
    const struct cargo_model *model = subject;
    struct opened_asset collision;
    struct opened_asset mesh;
    const bool has_collision = !asset_open(map, model->collision, &collision);
    const bool has_mesh = !asset_open(map, model->mesh, &mesh);
    struct rw_chunk *file = rw_add_bytes(&mesh.heap, NULL, mesh.bytes);
    struct rw_chunk *extension = has_mesh ? last_child(&mesh.heap, last_child(&mesh.heap, file)) : NULL;

    if (has_collision && extension) {
        rw_add_leaf(&mesh.heap, extension, PLUGIN_SERVER_COLLISION, readable_collision(&collision));
        rw_write(out, file, MULTIPLAYER_GAME);
    } else if (!map_failed(map)) {
        report(map, C_UNLOADABLE, place_of(model->definition, NO_FIELD), "%s cannot be given its collision",
               model->name);
    }
    asset_close(&mesh);
    asset_close(&collision);
}
