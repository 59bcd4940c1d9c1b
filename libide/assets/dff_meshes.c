#include "assets/dff_meshes.h"

#include "dialects/asset_facts.h"

#include <math.h>

/* A model's meshes as the source game sees them: detail levels first, then damaged ones. */
struct slots {
    size_t count, whole_count;
    const struct dff_atomic *atomics[MAX_ROW_MESHES];
    double distances[MAX_ROW_MESHES];
};

static bool names_damage(enum game game)
{
    return ASSET_FACTS[game].mesh_naming == MESH_WHOLE_OR_DAMAGED;
}

static struct slots slots_of_row(const struct dff_port *port)
{
    const struct mesh_row *row = &port->row;
    struct slots slots = {.count = row->mesh_count < MAX_ROW_MESHES ? row->mesh_count : MAX_ROW_MESHES};

    if (names_damage(port->from))
        return (struct slots){2, 1, .distances = {row->distances[0], row->distances[0]}};
    if (slots.count == 0)
        return (struct slots){MAX_ROW_MESHES, MAX_ROW_MESHES};
    memcpy(slots.distances, row->distances, sizeof slots.distances);
    /* The first distance that does not rise marks the damaged mesh. */
    slots.whole_count = 1;
    while (slots.whole_count < slots.count && row->distances[slots.whole_count] > row->distances[slots.whole_count - 1])
        slots.whole_count++;
    return slots;
}

/* Without the slots that the file leaves empty. The last detail level is still drawn as far as before. */
static struct slots filled_slots(struct heap *heap, const struct dff *dff, const struct dff_port *port,
                                 struct asset_notes *notes)
{
    const struct slots row = slots_of_row(port);
    const double farthest = row.distances[row.whole_count - 1];
    struct slots filled = {0};

    for (size_t slot = 0; slot < row.count; slot++) {
        const struct dff_atomic *atomic = dff_atomic_in_slot(dff, port->from, slot);
        if (!atomic && slot == 0) {
            atomic = &dff->atomics.items[0];
            add_asset_note(heap, notes, ASSET_GUESS, "it has no main mesh, so %s is taken for that", atomic->name);
        }
        if (!atomic && port->row.mesh_count > slot && !names_damage(port->from))
            add_asset_note(heap, notes, ASSET_GUESS, "its row counts a mesh that it lacks, and is shortened");
        if (!atomic)
            continue;
        filled.atomics[filled.count] = atomic;
        filled.distances[filled.count++] = row.distances[slot];
        filled.whole_count += slot < row.whole_count;
    }
    filled.distances[filled.whole_count - 1] = farthest;
    if (filled.count > filled.whole_count)
        filled.distances[filled.whole_count] = fmin(filled.distances[filled.whole_count], farthest);
    if (filled.count < dff->atomics.count)
        add_asset_note(heap, notes, port->row.mesh_count > 0 ? ASSET_UNUSED : ASSET_LOSS,
                       "%zu of its %zu atomics are left out: a static model has no place for them",
                       dff->atomics.count - filled.count, dff->atomics.count);
    return filled;
}

static void keep_one_level(struct heap *heap, struct slots *slots, struct asset_notes *notes)
{
    const size_t damaged = slots->whole_count;

    if (slots->whole_count > 1 || slots->count > damaged + 1)
        add_asset_note(heap, notes, ASSET_LOSS,
                       "its simpler meshes are left out: the full one is drawn at any distance");
    slots->distances[0] = slots->distances[damaged - 1];
    if (slots->count > damaged)
        slots->atomics[1] = slots->atomics[damaged];
    slots->count = slots->count > damaged ? 2 : 1;
    slots->whole_count = 1;
}

static const char *frame_name(struct heap *heap, const struct dff_port *port, size_t slot)
{
    static const char *const NUMBERED[MAX_ROW_MESHES] = {"_L0", "_L1", "_L2"};
    const char *suffix = NUMBERED[slot];

    if (names_damage(port->to) && slot > 0)
        suffix = "_dam";
    /* The bare name serves, unless the game would take it for the damaged mesh. */
    else if (names_damage(port->to) &&
             dff_slot(arena_format(heap, "%.*s", DFF_MAX_FRAME_NAME, port->name), port->to) == 0)
        suffix = "";
    return arena_format(heap, "%.*s%s", DFF_MAX_FRAME_NAME - (int)strlen(suffix), port->name, suffix);
}

struct mesh_choice choose_meshes(struct heap *heap, const struct dff *dff, const struct dff_port *port,
                                 struct dff_result *result)
{
    struct slots slots = filled_slots(heap, dff, port, &result->notes);
    struct mesh_choice choice = {0};

    if (port->drops_damaged && slots.count > slots.whole_count) {
        add_asset_note(heap, &result->notes, ASSET_LOSS, "its damaged mesh is left out: %s", port->drops_damaged);
        slots.count = slots.whole_count;
    }
    if (names_damage(port->to))
        keep_one_level(heap, &slots, &result->notes);
    for (; choice.count < slots.count; choice.count++) {
        choice.atomics[choice.count] = slots.atomics[choice.count];
        choice.names[choice.count] = frame_name(heap, port, choice.count);
    }
    result->row.is_damageable = names_damage(port->to) && slots.count > 1;
    result->row.mesh_count = names_damage(port->to) ? 1 : slots.count;
    for (size_t i = 0; i < MAX_ROW_MESHES; i++)
        result->row.distances[i] = i < result->row.mesh_count ? slots.distances[i] : 0;
    return choice;
}
