#include "assets/bounds.h"

#include "io/source.h"
#include "support/little_endian.h"
#include "support/numbers.h"

#include <math.h>

enum {
    TAG_SIZE = 4,
    PREFIX_SIZE = 8,
    NAME_SIZE = 22,
    BOUNDS_AT = 32,
    BOUNDS_REALS = 10,
    ENTRY_SIZE = BOUNDS_AT + 4 * BOUNDS_REALS
};

/* Where each version has the parts of the bounds, counted in reals. */
static const struct version {
    const char *tag;
    size_t min, max, center, radius;
} VERSIONS[] = {{"COLL", 4, 7, 1, 0}, {"COL2", 0, 3, 6, 9}, {"COL3", 0, 3, 6, 9}, {"COL4", 0, 3, 6, 9}};

static const struct version *version_of(struct span entry)
{
    for (size_t i = 0; i < COUNT_OF(VERSIONS); i++)
        if (span_starts(entry, VERSIONS[i].tag))
            return &VERSIONS[i];
    return NULL;
}

static void read_entry(struct map *map, struct hash *by_name, const struct version *version, const char *entry)
{
    struct bounds *bounds = arena_take(map->heap, sizeof *bounds);
    double reals[BOUNDS_REALS];

    for (size_t i = 0; i < BOUNDS_REALS; i++) {
        const float real = read_f32(entry + BOUNDS_AT + 4 * i);
        if (!isfinite(real))
            return;
        reals[i] = widen_float(real);
    }
    memcpy(bounds->min, reals + version->min, sizeof bounds->min);
    memcpy(bounds->max, reals + version->max, sizeof bounds->max);
    memcpy(bounds->center, reals + version->center, sizeof bounds->center);
    bounds->radius = reals[version->radius];
    *hash_slot(map->heap, by_name, arena_copy(map->heap, entry + PREFIX_SIZE, NAME_SIZE)) = bounds;
}

static void read_file(struct map *map, struct hash *by_name, const char *name, struct span bytes)
{
    size_t number = 1;

    /* Files from an IMG end in padding, which starts with no tag. */
    for (const struct version *version; (version = version_of(bytes)); number++) {
        const uint64_t size = bytes.length < ENTRY_SIZE ? 0 : (uint64_t)PREFIX_SIZE + read_u32(bytes.start + TAG_SIZE);
        if (size < ENTRY_SIZE || size > bytes.length) {
            report(map, C_BAD_BINARY, place_at(name, number), "this collision entry is cut short or damaged");
            return;
        }
        read_entry(map, by_name, version, bytes.start);
        bytes = span_between(bytes.start + size, span_end(bytes));
    }
    if (number == 1 && bytes.length > 0 && bytes.start[0] != '\0')
        report(map, C_NOT_MAP_DATA, place_at(name, 0),
               "this is not a collision file: it does not start with COLL, COL2, COL3 or COL4");
}

static void read_files(struct map *map, struct hash *by_name)
{
    FOR_EACH (const struct asset *, asset, map->assets.all) {
        if (asset->kind != ASSET_COLLISION || !asset->source)
            continue;
        char *bytes = source_read_part(map, asset->source, asset->path, asset->offset, asset->size);
        if (bytes)
            read_file(map, by_name, asset_shown(map->heap, asset), (struct span){bytes, (size_t)asset->size});
        heap_release(map->heap, bytes);
    }
}

const struct bounds *bounds_find(struct bounds_index *index, const char *model)
{
    const struct bounds *bounds = NULL;

    for (size_t i = 0; i < COUNT_OF(index->maps) && index->maps[i] && !bounds; i++) {
        if (!index->is_read[i])
            read_files(index->maps[i], &index->by_name[i]);
        index->is_read[i] = true;
        bounds = hash_get(&index->by_name[i], model);
    }
    return bounds;
}
