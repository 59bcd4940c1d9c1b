/* Brings a collision entry within what another game can load. */
#include "assets/col.h"

#include "dialects/asset_facts.h"

enum { FULL_LIGHT = 255 };

struct surface_port {
    enum game from, to;
    bool is_known[256];
    uint8_t types[256];
    bool loses_light;
};

static void port_surface(struct surface_port *port, struct col_surface *surface)
{
    if (!port->is_known[surface->type]) {
        port->is_known[surface->type] = true;
        port->types[surface->type] = surface_in(port->to, port->from, surface->type);
    }
    surface->type = port->types[surface->type];
    if (ASSET_FACTS[port->from].col_has_light == ASSET_FACTS[port->to].col_has_light)
        return;
    /* A game without the light byte leaves it 0, which is the darkest. */
    if (ASSET_FACTS[port->from].col_has_light && surface->light != 0 && surface->light != FULL_LIGHT)
        port->loses_light = true;
    surface->light = ASSET_FACTS[port->to].col_has_light ? FULL_LIGHT : 0;
    surface->unused = 0;
}

static void port_surfaces(struct heap *heap, struct col_model *model, enum game from, enum game to,
                          struct asset_notes *notes)
{
    struct surface_port port = {from, to};

    for (size_t i = 0; i < model->spheres.count; i++)
        port_surface(&port, &model->spheres.items[i].surface);
    for (size_t i = 0; i < model->boxes.count; i++)
        port_surface(&port, &model->boxes.items[i].surface);
    for (size_t i = 0; i < model->faces.count; i++)
        port_surface(&port, &model->faces.items[i].surface);
    if (port.loses_light)
        add_asset_note(heap, notes, ASSET_LOSS, "its collision no longer shades peds and cars");
}

struct col_model col_translate(struct heap *heap, const struct col_entry *entry, enum game from, enum game to,
                               struct asset_notes *notes)
{
    struct col_model model = col_decode(heap, entry);

    model.version = ASSET_FACTS[to].col_version;
    port_surfaces(heap, &model, from, to, notes);
    if (entry->shadow_face_count > 0)
        add_asset_note(heap, notes, ASSET_LOSS, "it loses the mesh that casts its shadow");
    return model;
}

struct col_model col_convert(struct heap *heap, const struct col_entry *entry, enum game from, enum game to,
                             struct asset_notes *notes)
{
    if (from == to && !col_fault(heap, entry, to))
        return (struct col_model){entry->version, arena_string(heap, entry->name), entry->id,
                                  span_between(entry->bytes.start + COL_BODY_AT, span_end(entry->bytes)),
                                  entry->bounds};

    const struct col_model model = col_translate(heap, entry, from, to, notes);
    const col_share_list shares = col_divide(heap, &model, to, notes);
    if (shares.count > 1)
        add_asset_note(heap, notes, ASSET_LOSS,
                       "its collision is too large for one entry of %s, and only the first of %zu parts stays; a port "
                       "of a map that places it keeps all",
                       GAMES[to].title, shares.count);
    return shares.items[0].model;
}
