#include "repack/collision_files.h"

#include "assets/col.h"

/* Writes the entry to `out`, or else reports its losses as those of `blamed`. Returns its size, or 0 if it cannot be
 * read. */
static uint64_t convert_entry(struct map *map, const struct collision_entry *planned, struct model_mapping *blamed,
                              struct buffer *out)
{
    const char *name = planned->mapping->new_name;
    const uint16_t id = (uint16_t)planned->mapping->new_id;
    struct asset_notes notes = {0};
    struct opened_asset opened;
    struct col_entry entry;
    uint64_t size = 0;

    if (!planned->source) {
        const struct col_model model = col_of_bounds(name, id, &planned->extent, planned->to);
        if (out)
            col_write(map->heap, out, &model);
        return col_size(&model);
    }
    const bool is_read = !asset_open(map, planned->source, &opened);
    if (is_read && col_next(&(struct span){opened.bytes.start, opened.bytes.length}, &entry) && !entry.damage) {
        struct col_model model = col_convert(&opened.heap, &entry, planned->from, planned->to, &notes);
        model.name = name;
        model.id = id;
        size = col_size(&model);
        if (out)
            col_write(&opened.heap, out, &model);
    }
    for (size_t i = 0; !out && i < notes.list.count; i++)
        report_model(map, blamed, asset_note_code(notes.list.items[i].kind), "%s", notes.list.items[i].text);
    asset_close(&opened);
    return size;
}

static const struct collision *find_entry(const struct asset_origins *origins, const struct model_mapping *mapping)
{
    const struct collision *entry = collision_find(origins->bounds, mapping->name);
    /* The day and night versions of a timed object share one entry. */
    const char *twin =
        mapping->model->definition->section == S_TOBJ ? day_night_twin(origins->map->heap, mapping->name) : NULL;

    entry = entry || !twin ? entry : collision_find(origins->bounds, twin);
    return entry || !origins->target_bounds ? entry : collision_find(origins->target_bounds, mapping->name);
}

const struct asset *find_collision(const struct asset_origins *origins, const struct model_mapping *mapping)
{
    const struct collision *entry = find_entry(origins, mapping);
    const struct collision_share *share = hash_get(origins->shares, mapping->name);

    return share ? &share->entry : entry && !entry->damage ? &entry->part : NULL;
}

struct collision_entry *plan_collision(const struct asset_origins *origins, enum game to, struct model_mapping *mapping,
                                       const struct extent *extent)
{
    struct map *map = origins->map;
    const struct collision *entry = find_entry(origins, mapping);
    const struct collision_share *share = hash_get(origins->shares, mapping->name);
    struct collision_entry planned = {mapping, share ? to : map->game, to, find_collision(origins, mapping), *extent};

    for (size_t i = 0; share && i < share->notes.list.count; i++)
        report_model(map, mapping, asset_note_code(share->notes.list.items[i].kind), "%s",
                     share->notes.list.items[i].text);
    if (entry && entry->damage)
        report_model(map, mapping, C_COLLISION_LOST,
                     "nothing collides with it, because its entry in %s is unusable: %s",
                     asset_shown(map->heap, &entry->part), entry->damage);
    else if (!planned.source)
        report_model(
            map, mapping, C_BOUNDS_GUESSED,
            "no collision file has it, so its bounds are taken from its vertices, and nothing collides with it");
    planned.size = convert_entry(map, &planned, mapping, NULL);
    return planned.size > 0 ? arena_clone(map->heap, &planned, sizeof planned) : NULL;
}

void write_collision_entry(struct map *map, const void *subject, struct buffer *out)
{
    const struct collision_entry *planned = subject;

    if (convert_entry(map, planned, NULL, out) != planned->size)
        require_unchanged(map, planned->source, false);
}
