/* A model that is accepted converts to one that reads back without a flaw. */
#include "assets.h"

#include "assets/dff_convert.h"

static void try_port(struct heap *heap, const struct dff *dff, bool has_sound_indices, const struct dff_port *port)
{
    struct dff_result result;
    struct dff back;

    if (dff_convert(heap, dff, port, &result))
        return;
    must_hold(!(has_sound_indices ? dff_read_checked
                                  : dff_read)(heap, measured_and_written(heap, result.file, port->to), &back));
    must_hold(!back.flaw && !back.effect_flaw && rw_version_suits(back.version, port->to));
    if (port->keeps_frames)
        return;
    must_hold(back.atomics.count == result.row.mesh_count + result.row.is_damageable);
    for (size_t i = 0; i < back.atomics.count; i++)
        must_hold(dff_slot(back.atomics.items[i].name, port->to) == i);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct mesh_row ROWS[] = {{0}, {1, {50}, true}, {2, {50, 50}}, {3, {20, 70, 30}, true}};
    struct dff_port port = {game_picked(size), game_picked(size / 3), "model", ROWS[size / 9 % COUNT_OF(ROWS)]};
    struct heap heap = {0};
    struct dff dff;

    const struct span bytes = {(const char *)data, size};
    const bool has_sound_indices = !dff_read_checked(&heap, bytes, &dff);
    if (!dff_read(&heap, bytes, &dff)) {
        const struct extent extent = dff_extent(&heap, &dff, size % 2);
        must_hold(reals_are_finite(extent.center, 3) && reals_are_finite(&extent.radius, 1));
        try_port(&heap, &dff, has_sound_indices, &port);
        port.keeps_frames = true;
        try_port(&heap, &dff, has_sound_indices, &port);
    }
    heap_destroy(&heap);
    return 0;
}
