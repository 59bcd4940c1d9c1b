#include "assets/col.h"

#include "dialects/asset_facts.h"

#include <math.h>

/* Some tools count an entry's size from the wrong place, or forget its padding. */
enum { LINE_SIZE = 24, BOUNDS_REALS = 10, SIZE_SLACK = 8 };

static unsigned version_of(struct span bytes)
{
    static const char *const TAGS[] = {"COLL", "COL2", "COL3", "COL4"};

    for (unsigned i = 0; i < COUNT_OF(TAGS); i++)
        if (span_starts(bytes, TAGS[i]))
            return i + 1;
    return 0;
}

bool col_starts(struct span bytes)
{
    return version_of(bytes) != 0;
}

static void read_bounds(struct byte_reader *in, struct col_entry *entry)
{
    const struct span bytes = take_items(in, BOUNDS_REALS, 4);
    const bool is_first = entry->version == 1;
    float reals[BOUNDS_REALS] = {0};

    read_reals(reals, bytes.start, bytes.length / 4);
    if (!reals_are_finite(reals, BOUNDS_REALS))
        reader_fail(in, "its bounds are not numbers");
    memcpy(entry->bounds.min, reals + (is_first ? 4 : 0), sizeof entry->bounds.min);
    memcpy(entry->bounds.max, reals + (is_first ? 7 : 3), sizeof entry->bounds.max);
    memcpy(entry->bounds.center, reals + (is_first ? 1 : 6), sizeof entry->bounds.center);
    entry->bounds.radius = reals[is_first ? 0 : 9];
}

static struct col_surface read_surface(const char *at)
{
    return (struct col_surface){(uint8_t)at[0], (uint8_t)at[1], (uint8_t)at[2], (uint8_t)at[3]};
}

static struct col_face face_at(const struct col_entry *entry, size_t index)
{
    const char *at = entry->faces.start + index * (entry->version == 1 ? 16 : 8);

    if (entry->version == 1)
        return (struct col_face){{read_u32(at), read_u32(at + 4), read_u32(at + 8)}, read_surface(at + 12)};
    return (struct col_face){{read_u16(at), read_u16(at + 2), read_u16(at + 4)},
                             {.type = (uint8_t)at[6], .light = (uint8_t)at[7]}};
}

static struct col_vertex vertex_at(const struct col_entry *entry, size_t index)
{
    struct col_vertex vertex;

    for (size_t axis = 0; axis < 3; axis++)
        vertex.at[axis] = entry->version == 1
                              ? read_f32(entry->vertices.start + 12 * index + 4 * axis)
                              : (float)read_i16(entry->vertices.start + 6 * index + 2 * axis) / COL_STEPS_PER_UNIT;
    return vertex;
}

static uint64_t vertices_needed(const struct col_entry *entry)
{
    uint64_t count = 0;

    for (size_t i = 0; i < entry->face_count; i++) {
        const struct col_face face = face_at(entry, i);
        for (size_t corner = 0; corner < 3; corner++)
            if (face.corners[corner] >= count)
                count = (uint64_t)face.corners[corner] + 1;
    }
    return count;
}

static struct span take_counted(struct byte_reader *in, uint32_t *count, size_t item_size)
{
    *count = take_u32(in);
    return take_items(in, *count, item_size);
}

static void read_counted_parts(struct byte_reader *in, struct col_entry *entry)
{
    uint32_t line_count = 0;

    entry->spheres = take_counted(in, &entry->sphere_count, COL_SPHERE_SIZE);
    take_counted(in, &line_count, LINE_SIZE);
    entry->boxes = take_counted(in, &entry->box_count, COL_BOX_SIZE);
    entry->vertices = take_counted(in, &entry->vertex_count, 12);
    entry->faces = take_counted(in, &entry->face_count, 16);
    if (reader_ok(in) && vertices_needed(entry) > entry->vertex_count)
        reader_fail(in, "a face in it names a vertex that it lacks");
}

/* Offsets count from the end of the tag. */
static struct span part_at(const struct byte_reader *in, const struct col_entry *entry, uint32_t offset, uint32_t count,
                           size_t item_size)
{
    struct byte_reader part =
        reader_of_part(in, span_between(entry->bytes.start + COL_TAG_SIZE, span_end(entry->bytes)));

    if (count > 0 && offset < (size_t)(in->rest.start - part.rest.start))
        reader_fail(&part, "an offset in it points into its header");
    take_items(&part, count > 0 ? offset : 0, 1);
    return take_items(&part, count, item_size);
}

static void read_located_parts(struct byte_reader *in, struct col_entry *entry)
{
    enum { SPHERES, BOXES, LINES, VERTICES, FACES, PLANES, OFFSET_COUNT };
    uint32_t offsets[OFFSET_COUNT];

    entry->sphere_count = take_u16(in);
    entry->box_count = take_u16(in);
    entry->face_count = take_u16(in);
    take_items(in, 1, 6); /* the count of lines, and flags that follow from the rest */
    for (size_t i = 0; i < OFFSET_COUNT; i++)
        offsets[i] = take_u32(in);
    if (entry->version >= 3) {
        entry->shadow_face_count = take_u32(in);
        take_u32(in);
        const uint32_t shadow_offset = take_u32(in);
        take_items(in, entry->version == 3 ? 0 : 1, 4);
        /* Nothing else here looks at them, but they come last, and so show an entry that is cut short. */
        if (entry->is_size_false)
            part_at(in, entry, shadow_offset, entry->shadow_face_count, 8);
    }
    entry->spheres = part_at(in, entry, offsets[SPHERES], entry->sphere_count, COL_SPHERE_SIZE);
    entry->boxes = part_at(in, entry, offsets[BOXES], entry->box_count, COL_BOX_SIZE);
    entry->faces = part_at(in, entry, offsets[FACES], entry->face_count, 8);
    entry->vertex_count = reader_ok(in) ? (uint32_t)vertices_needed(entry) : 0;
    entry->vertices = part_at(in, entry, offsets[VERTICES], entry->vertex_count, 6);
}

static struct col_entry read_entry(struct span bytes, bool is_size_false)
{
    struct col_entry entry = {.bytes = bytes, .version = version_of(bytes), .is_size_false = is_size_false};
    struct byte_reader in = {bytes, &entry.damage};

    take_items(&in, 1, COL_PREFIX_SIZE);
    const struct span name = take_items(&in, 1, COL_NAME_SIZE);
    memcpy(entry.name, name.start, name.length);
    entry.id = (uint16_t)take_u16(&in);
    read_bounds(&in, &entry);
    if (entry.version == 1)
        read_counted_parts(&in, &entry);
    else
        read_located_parts(&in, &entry);
    return entry;
}

/* Where the next entry starts or the file ends, at the stated size or near it. 0 if neither does. */
static size_t find_end(struct span rest, uint64_t stated)
{
    for (uint64_t distance = 0; distance <= SIZE_SLACK && stated != rest.length; distance++) {
        const uint64_t ends[] = {stated - distance, stated + distance};
        for (size_t i = 0; i < COUNT_OF(ends); i++)
            if (ends[i] >= COL_BODY_AT && ends[i] < rest.length &&
                col_starts(span_between(rest.start + ends[i], span_end(rest))))
                return (size_t)ends[i];
    }
    return stated > rest.length && stated - rest.length <= SIZE_SLACK ? rest.length : 0;
}

bool col_next(struct span *rest, struct col_entry *entry)
{
    *entry = (struct col_entry){NULL};
    if (!col_starts(*rest))
        return false;

    const uint64_t stated =
        COL_PREFIX_SIZE + (uint64_t)(rest->length < COL_PREFIX_SIZE ? 0 : read_u32(rest->start + COL_TAG_SIZE));
    const size_t end = find_end(*rest, stated);
    const size_t size = end > 0 ? end : (size_t)(stated < rest->length ? stated : rest->length);

    *entry = read_entry((struct span){rest->start, size}, size != stated);
    /* A last entry may go on a little after its stated end. */
    for (size_t more = 1; entry->damage && end == 0 && more <= SIZE_SLACK && size + more <= rest->length; more++) {
        const struct col_entry longer = read_entry((struct span){rest->start, size + more}, true);
        *entry = longer.damage ? *entry : longer;
    }
    entry->is_cut_short = stated > rest->length && (entry->damage || end == 0);
    if (entry->is_cut_short)
        entry->damage = "it runs past the end of the file";
    *rest = span_between(span_end(entry->bytes), span_end(*rest));
    entry->hides_next = entry->is_size_false && col_starts(*rest);
    return true;
}

static bool is_within(const struct col_entry *entry, float range)
{
    for (size_t i = 0; i < entry->vertex_count; i++) {
        const struct col_vertex vertex = vertex_at(entry, i);
        if (!(fabsf(vertex.at[0]) <= range && fabsf(vertex.at[1]) <= range && fabsf(vertex.at[2]) <= range))
            return false;
    }
    return true;
}

const char *col_fault(struct heap *heap, const struct col_entry *entry, enum game game)
{
    const struct asset_facts *facts = &ASSET_FACTS[game];
    const unsigned most = facts->col_max_count;

    if (entry->version > facts->newest_col_version)
        return arena_format(heap, "it is in version %u of the format", entry->version);
    if (facts->col_max_bytes != 0 && entry->bytes.length - COL_PREFIX_SIZE > facts->col_max_bytes)
        return arena_format(heap, "it takes %zu bytes, and the game has room for %u",
                            entry->bytes.length - COL_PREFIX_SIZE, facts->col_max_bytes);
    if (entry->sphere_count > most || entry->box_count > most || entry->face_count > most)
        return arena_format(heap, "it has more than %u spheres, boxes or faces", most);
    if (entry->hides_next)
        return "its size is wrong, so the game does not find the entries after it";
    /* Later versions cannot hold such a vertex. */
    if (entry->version == 1 && facts->col_range > 0 && !is_within(entry, facts->col_range))
        return "a vertex in it lies 256 units or more from its origin";
    return NULL;
}

struct col_model col_decode(struct heap *heap, const struct col_entry *entry)
{
    struct col_model model = {entry->version == 1 ? 1 : 3, arena_string(heap, entry->name), entry->id,
                              .bounds = entry->bounds};
    const bool is_first = entry->version == 1;

    for (const char *at = entry->spheres.start; at < span_end(entry->spheres); at += COL_SPHERE_SIZE) {
        struct col_sphere sphere = {.radius = read_f32(at + (is_first ? 0 : 12)), .surface = read_surface(at + 16)};
        read_reals(sphere.center, at + (is_first ? 4 : 0), 3);
        LIST_PUSH(heap, model.spheres, sphere);
    }
    for (const char *at = entry->boxes.start; at < span_end(entry->boxes); at += COL_BOX_SIZE) {
        struct col_box box = {.surface = read_surface(at + 24)};
        read_reals(box.min, at, 3);
        read_reals(box.max, at + 12, 3);
        LIST_PUSH(heap, model.boxes, box);
    }
    for (size_t i = 0; i < entry->vertex_count; i++)
        LIST_PUSH(heap, model.vertices, vertex_at(entry, i));
    for (size_t i = 0; i < entry->face_count; i++)
        LIST_PUSH(heap, model.faces, face_at(entry, i));
    return model;
}

/* How far a ball reaches out of the bounds' box or their sphere; negative if it lies inside both. */
static float reach_beyond(const struct extent *bounds, const float center[3], float radius)
{
    float farthest = -INFINITY;
    float squared = 0;

    for (size_t axis = 0; axis < 3; axis++) {
        farthest = fmaxf(farthest, fmaxf(bounds->min[axis] - center[axis], center[axis] - bounds->max[axis]));
        squared += (center[axis] - bounds->center[axis]) * (center[axis] - bounds->center[axis]);
    }
    return radius + fmaxf(farthest, sqrtf(squared) - bounds->radius);
}

float col_overhang(const struct col_model *model)
{
    float farthest = 0;

    FOR_EACH_ITEM (const struct col_sphere *, sphere, model->spheres)
        farthest = fmaxf(farthest, reach_beyond(&model->bounds, sphere->center, sphere->radius));
    FOR_EACH_ITEM (const struct col_box *, box, model->boxes)
        farthest = fmaxf(farthest,
                         fmaxf(reach_beyond(&model->bounds, box->min, 0), reach_beyond(&model->bounds, box->max, 0)));
    FOR_EACH_ITEM (const struct col_face *, face, model->faces)
        for (size_t corner = 0; corner < 3; corner++)
            farthest =
                fmaxf(farthest, reach_beyond(&model->bounds, model->vertices.items[face->corners[corner]].at, 0));
    return farthest;
}
