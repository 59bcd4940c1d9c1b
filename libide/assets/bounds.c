#include "assets/bounds.h"

#include "assets/col.h"
#include "assets/opened.h"
#include "dialects/asset_facts.h"
#include "io/unreadable.h"
#include "support/numbers.h"

enum { BOUNDS_END = 72 };

/* Less is too narrow for a player to fall through. */
static const float LEAST_OVERHANG = 0.6F;

static bool is_cut_short(const struct col_entry *entry)
{
    return entry->is_cut_short || entry->bytes.length < BOUNDS_END;
}

static size_t count_lines_naming(const struct map *map, const char *name)
{
    size_t count = 0;

    for (size_t i = 0; map && i < map->entries.count; i++)
        count += same_name(path_name(map->entries.items[i].argument), name);
    return count;
}

/* The file of the same name that the game loads in this one's place, or NULL. */
static const struct asset *replacement_of(const struct bounds_index *index, size_t which, const struct asset *asset)
{
    const struct map *map = index->maps[which];
    const struct asset *above = which > 0 ? assets_find(index->maps[0], asset->name) : NULL;
    const struct asset *winner =
        above && above->source && above->origin != ASSET_PACKED ? above : assets_find(map, asset->name);

    if (winner == asset || !winner->source)
        return NULL;
    if (winner->origin == ASSET_PACKED)
        return GAMES[map->game].first_archive_wins ? winner : NULL;
    /* Each level line loads its own file. */
    return winner->origin == ASSET_LISTED &&
                   count_lines_naming(index->maps[0], asset->name) + count_lines_naming(index->maps[1], asset->name) > 1
               ? NULL
               : winner;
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

static void add_entry(struct bounds_index *index, size_t which, struct collision entry)
{
    struct heap *heap = index->maps[which]->heap;
    struct collision *added = arena_clone(heap, &entry, sizeof entry);
    const struct collision *known = hash_get(&index->by_name[which], entry.name);

    if (which == 0 && !entry.replaced_by && (entry.damage || entry.fault || entry.overhang > 0))
        LIST_PUSH(heap, index->flawed, added);
    if (*entry.name && !(entry.replaced_by && known && !known->replaced_by))
        *hash_slot(heap, &index->by_name[which], entry.name) = added;
}

/* Exporters round, and the games' own entries are a little off too. */
static double overhang_of(struct heap *heap, const struct col_entry *entry)
{
    const struct col_model model = col_decode(heap, entry);
    const float overhang = col_overhang(&model);

    return overhang > LEAST_OVERHANG ? overhang : 0;
}

static void judge(const struct bounds_index *index, size_t which, struct opened_asset *opened,
                  const struct col_entry *entry, struct collision *collision)
{
    struct map *map = index->maps[which];

    if (!is_cut_short(entry))
        take_bounds(collision, &entry->bounds);
    if (entry->damage || !has_portable_assets(map->game))
        return;
    collision->fault = col_fault(map->heap, entry, map->game);
    if (index->measures_shapes && which == 0)
        collision->overhang = overhang_of(&opened->heap, entry);
}

/* It is an error only in a file that was named itself. */
static void report_damage(const struct bounds_index *index, size_t which, const struct collision *file, const char *why)
{
    struct map *map = index->maps[which];
    const struct log_mark mark = log_mark_of(map);

    report_text(map, file->number > 0 ? C_BAD_BINARY : C_NOT_MAP_DATA,
                place_at(asset_shown(map->heap, &file->part), file->number), why);
    if (!file->part.is_named)
        excuse_unreadable(map, mark);
}

static void leave_out(struct bounds_index *index, size_t which, struct collision file, const char *why)
{
    file.damage = why;
    if (index->is_tolerant)
        add_entry(index, which, file);
    else
        report_damage(index, which, &file, why);
}

/* `file` has what its entries have in common. */
static void read_file(struct bounds_index *index, size_t which, struct collision file, struct opened_asset *opened)
{
    struct map *map = index->maps[which];
    const struct span bytes = opened->bytes;
    struct span rest = bytes;
    struct col_entry entry;

    /* Files from an IMG end in padding, which starts no entry. */
    while (col_next(&rest, &entry)) {
        file.number++;
        struct collision collision = file;
        collision.name = arena_string(map->heap, entry.name);
        collision.damage = entry.damage;
        collision.part.offset += (uint64_t)(entry.bytes.start - bytes.start);
        collision.part.size = entry.bytes.length;
        collision.has_shapes = !entry.damage && (entry.sphere_count > 0 || entry.box_count > 0 || entry.face_count > 0);
        judge(index, which, opened, &entry, &collision);
        add_entry(index, which, collision);
        if (is_cut_short(&entry) && !index->is_tolerant)
            report_damage(index, which, &file, "this collision entry is cut short or damaged");
        if (is_cut_short(&entry))
            return;
    }
    if (file.number == 0 && bytes.length > 0 && bytes.start[0] != '\0')
        leave_out(index, which, file, COL_FOREIGN);
}

static void read_files(struct bounds_index *index, size_t which)
{
    struct map *map = index->maps[which];

    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (asset->kind != ASSET_COLLISION || !asset_has_content(asset))
            continue;
        struct collision file = {*asset, .name = "", .replaced_by = replacement_of(index, which, asset)};
        struct opened_asset opened;
        /* What is there of it may be whole entries. */
        file.part.is_cut_short = false;
        const char *fault = asset_open(map, &file.part, &opened);
        if (fault)
            leave_out(index, which, file, fault);
        else
            read_file(index, which, file, &opened);
        asset_close(&opened);
    }
    if (index->by_name[which].count > 0)
        map->assets.collision_entries = index->by_name[which].count;
}

const struct collision *collision_find(struct bounds_index *index, const char *model)
{
    const struct collision *collision = NULL;

    for (size_t i = 0; i < COUNT_OF(index->maps) && index->maps[i] && (!collision || collision->replaced_by); i++) {
        if (!index->is_read[i])
            read_files(index, i);
        index->is_read[i] = true;
        const struct collision *found = hash_get(&index->by_name[i], model);
        collision = !collision || (found && !found->replaced_by) ? found : collision;
    }
    return collision;
}

const struct bounds *bounds_find(struct bounds_index *index, const char *model)
{
    const struct collision *collision = collision_find(index, model);

    return collision && collision->has_bounds ? &collision->bounds : NULL;
}
