#include "assets/bounds.h"

#include "assets/col.h"
#include "assets/opened.h"
#include "dialects/asset_facts.h"
#include "support/numbers.h"

enum { BOUNDS_END = 72 };

static bool is_cut_short(struct span entry)
{
    return entry.length < BOUNDS_END || (uint64_t)COL_PREFIX_SIZE + read_u32(entry.start + COL_TAG_SIZE) > entry.length;
}

static void take_bounds(struct collision *collision, const struct extent *extent)
{
    collision->has_bounds = reals_are_finite(extent->min, 3) && reals_are_finite(extent->max, 3) &&
                            reals_are_finite(extent->center, 3) && reals_are_finite(&extent->radius, 1);
    for (size_t axis = 0; axis < 3 && collision->has_bounds; axis++) {
        collision->bounds.min[axis] = widen_float(extent->min[axis]);
        collision->bounds.max[axis] = widen_float(extent->max[axis]);
        collision->bounds.center[axis] = widen_float(extent->center[axis]);
    }
    collision->bounds.radius = collision->has_bounds ? widen_float(extent->radius) : 0;
}

static struct collision *add_entry(struct bounds_index *index, size_t which, struct collision entry)
{
    struct heap *heap = index->maps[which]->heap;
    struct collision *added = arena_clone(heap, &entry, sizeof entry);

    if (which == 0 && (entry.damage || entry.fault))
        LIST_PUSH(heap, index->flawed, added);
    if (*entry.name)
        *hash_slot(heap, &index->by_name[which], entry.name) = added;
    return added;
}

static void read_file(struct bounds_index *index, size_t which, const struct asset *asset, struct span bytes)
{
    struct map *map = index->maps[which];
    struct span rest = bytes;
    struct col_entry entry;
    size_t number = 0;

    /* Files from an IMG end in padding, which starts no entry. */
    while (col_next(&rest, &entry)) {
        struct collision *added = add_entry(
            index, which,
            (struct collision){
                *asset, ++number, arena_string(map->heap, entry.name), entry.damage,
                entry.damage || !has_portable_assets(map->game) ? NULL : col_fault(map->heap, &entry, map->game)});
        added->part.offset += (uint64_t)(entry.bytes.start - bytes.start);
        added->part.size = entry.bytes.length;
        if (!is_cut_short(entry.bytes))
            take_bounds(added, &entry.bounds);
        else if (!index->is_tolerant)
            report(map, C_BAD_BINARY, place_at(asset_shown(map->heap, asset), number),
                   "this collision entry is cut short or damaged");
        if (is_cut_short(entry.bytes))
            return;
    }
    if (number > 0 || bytes.length == 0 || bytes.start[0] == '\0')
        return;
    if (index->is_tolerant)
        add_entry(index, which, (struct collision){*asset, 0, "", COL_FOREIGN});
    else
        report_text(map, C_NOT_MAP_DATA, place_at(asset_shown(map->heap, asset), 0), COL_FOREIGN);
}

static void read_files(struct bounds_index *index, size_t which)
{
    struct map *map = index->maps[which];

    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (asset->kind != ASSET_COLLISION || !asset_has_content(asset))
            continue;
        /* What is there of it may be whole entries. */
        struct asset whole = *asset;
        struct opened_asset opened;
        whole.is_cut_short = false;
        if (!asset_open(map, &whole, &opened))
            read_file(index, which, &whole, opened.bytes);
        asset_close(&opened);
    }
    if (index->by_name[which].count > 0)
        map->assets.collision_entries = index->by_name[which].count;
}

const struct collision *collision_find(struct bounds_index *index, const char *model)
{
    const struct collision *collision = NULL;

    for (size_t i = 0; i < COUNT_OF(index->maps) && index->maps[i] && !collision; i++) {
        if (!index->is_read[i])
            read_files(index, i);
        index->is_read[i] = true;
        collision = hash_get(&index->by_name[i], model);
    }
    return collision;
}

const struct bounds *bounds_find(struct bounds_index *index, const char *model)
{
    const struct collision *collision = collision_find(index, model);

    return collision && collision->has_bounds ? &collision->bounds : NULL;
}
